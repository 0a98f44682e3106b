import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { called, has, hasRule } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { actOf } from "../effects/act.js";
import { perform } from "../effects/deeds.js";
import { dropEffects } from "../effects/lasting.js";
import {
  costObstacle,
  type Held,
  powersOf,
  reactionSpells,
  spring,
  usesObstacle,
} from "../effects/powers.js";
import { type AimedAction, aimAt } from "./aim.js";

export const OPPORTUNITY_ATTACK = "opportunity_attack";

/** Whether the player's words name a power, in whole or by its telling word: "smite", "quickened". */
export function mentions(words: string | undefined, { name }: Held) {
  const said = `_${slug(words ?? "")}_`;
  const own = slug(name).replace(/^metamagic_|_spell$|_attack$|_of_blows$/g, "");
  return (
    said.includes(`_${own}_`) ||
    (own.endsWith("ed") && said.includes(`_${own.slice(0, -2)}`)) ||
    (own.endsWith("_smite") && said.includes("_smite_"))
  );
}

export function setPolicy(creature: Creature, name: string, policy: "next" | "always" | "never") {
  creature.policies = { ...creature.policies, [slug(name)]: policy };
}

/** The triggered powers that go with this action, such as Divine Smite or Metamagic. */
export function extrasAsked(doer: Creature, words: string | undefined, triggers: Held["trigger"][]): Held[] {
  const extras = powersOf(doer).filter(
    (power) => power.trigger && triggers.includes(power.trigger) && mentions(words, power),
  );
  for (const extra of extras) {
    const obstacle = usesObstacle(doer, extra);
    if (obstacle) refuse(obstacle);
  }
  return extras;
}

/** Standing up takes only movement, which is not counted, so everyone does it before acting. */
export function standUp(draft: Draft, creature: Creature) {
  if (has(creature, "prone") && !hasRule(creature, "cannot_move") && !hasRule(creature, "cannot_act"))
    dropEffects(draft, creature, ({ name }) => name === "prone");
}

const POLICY_TEXTS = { next: "at the next chance", always: "at every chance", never: "no more" };

/** Says when a reaction, or another power that waits for a trigger, is to be used. */
export function planReaction(
  state: CampaignState,
  doer: Creature,
  { name, policy, target }: Omit<ChangeOf<"react">, "type">,
): AimedAction {
  const waiting: Held[] = [
    ...powersOf(doer).filter(({ trigger }) => trigger),
    ...reactionSpells(doer),
    { name: "Opportunity Attack" },
  ];
  const power =
    waiting.find((one) => slug(one.name) === slug(name) && !usesObstacle(doer, one)) ??
    waiting.find((one) => slug(one.name) === slug(name)) ??
    waiting.find((one) => mentions(name, one)) ??
    refuse(
      `${called(doer)} has no reaction called "${name}"; there are: ${waiting.map((one) => one.name).join(", ")}`,
    );
  const obstacle = policy !== "never" && usesObstacle(doer, power);
  if (obstacle) refuse(obstacle);
  // Foes' turns are not interrupted, so a player may answer their blow at the start of the next.
  const avenging = policy === "now" && power.trigger === "hurt" && state.encounter;
  if (avenging && !costObstacle(doer, power.cost)) {
    const named = aimAt(state, doer, { ...power, target: "foe" }, { target });
    return (draft) => {
      spring(draft, doer, power);
      return perform(actOf(draft, doer, power, { named, answering: true }), { ...power, target: "foe" });
    };
  }
  const standing = policy === "now" ? "next" : policy;
  return (draft) => {
    setPolicy(doer, power.name, standing);
    draft.tell(`${called(doer)} will use ${power.name} ${POLICY_TEXTS[standing]}.`);
    return undefined;
  };
}
