import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import type { Deed } from "../../tables/mechanics.js";
import { enemiesOf } from "../creatures/roster.js";
import { called, isNpc, woundsOf } from "../creatures/stats.js";
import { actOf, isHostile } from "../effects/act.js";
import { chooseKind } from "../effects/conjure.js";
import { isOpenTo, perform, targetsOf } from "../effects/deeds.js";
import { matches } from "../effects/modifiers.js";
import { costObstacle, type Held, pay, spendUses, usesObstacle } from "../effects/powers.js";
import { advanceClock } from "../time/pass-time.js";
import { type Aim, type AimedAction, admit, aimAt } from "./aim.js";

const onlyHeals = ({ heals, cures, effect, tempHp, damage }: Deed) =>
  heals && !cures && !effect && !tempHp && !damage;

/** A filter on the doer, in words: "!self:rage" is "not in a rage". */
const STATES: Record<string, string> = {
  rage: "in a rage",
  heavy_armor: "in heavy armour",
  shield: "holding a shield",
};
const requirement = (filter: string) =>
  filter
    .split(" ")
    .map((term) =>
      term.replace(
        /(!?)self:(\w+)/g,
        (_, not, word) => `${not && "not "}${STATES[word] ?? word.replaceAll("_", " ")}`,
      ),
    )
    .join(" and ");

/** A feature's power, a monster's action, or what a lingering spell lets its caster do. */
export function planPower(
  state: CampaignState,
  doer: Creature,
  power: Held,
  change: Aim & { with?: string },
): AimedAction {
  const { name, cost, spends } = power;
  const obstacle = costObstacle(doer, cost) || usesObstacle(doer, power);
  if (obstacle) refuse(obstacle);
  if (power.if && !matches(power.if, { self: doer, words: [] }))
    refuse(`${name} works only when ${called(doer)} is ${requirement(power.if)}`);
  if (power.grants?.includes("action") && !state.encounter) refuse("there is no fight");
  if (power.inCrowd && enemiesOf(state, doer).length < 2) refuse(`${name} needs a second foe`);
  const kinds = power.summons ?? power.becomes;
  const option = change.with ?? (power.becomes && power.target !== "foe" ? change.target : undefined);
  if (kinds) chooseKind(kinds, option);

  const aimed = power.target === "friend" || isHostile(power);
  const named = aimed ? aimAt(state, doer, power, change) : [];
  const targets = targetsOf({ doer, named, words: [] }, state, power);
  const open = targets.filter((target) => isOpenTo({ only: power.only }, target));
  if (open.length === 0 && (state.encounter || power.strikes || power.notSelf))
    refuse(`there is nobody for ${name} to work on`);
  const unknown = open.some((target) => isNpc(target) && target.role === "bystander");
  if (onlyHeals(power) && !unknown && open.every((target) => woundsOf(target) === 0))
    refuse("there is nothing to heal");

  return (draft) => {
    pay(doer, cost);
    const wish = Number(/\d+/.exec(option ?? "")?.[0]) || (power.heals && open[0] ? woundsOf(open[0]) : 1);
    const spent = spendUses(doer, power, Math.max(1, wish));
    draft.tell(`${called(doer)} uses ${name}.`);
    if (typeof cost === "number") advanceClock(draft, cost);
    const deed = spends?.[1] === "any" && power.heals ? { ...power, heals: `${spent}` } : power;
    const act = actOf(draft, doer, power, { named, option, christen: power.summons && change.target });
    const landed = admit(draft, named, () => perform(act, deed));
    return power.chance || (isHostile(power) && targets.length > 0) ? landed : undefined;
  };
}
