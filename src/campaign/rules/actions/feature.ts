import { refuse } from "../../errors.js";
import type { CampaignState, Creature } from "../../state.js";
import { findSpell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { blockOf, called, formOf } from "../creatures/stats.js";
import { usesArms } from "../creatures/weapons.js";
import { type Held, powersOf, usesObstacle } from "../effects/powers.js";
import type { AimedAction } from "./aim.js";
import { planAttack } from "./attack.js";
import { planCast } from "./cast.js";
import { COMMON_ACTIONS } from "./common.js";
import { planReaction } from "./extras.js";
import { planPower } from "./use-power.js";

const within = (text: string | undefined, part: string | undefined) =>
  !!text && !!part && `_${slug(text)}_`.includes(`_${slug(part)}_`);

/** The power that a name means: its own name, part of it, or the name of the feature that holds it. */
export function findPower(doer: Creature, name: string, option?: string): Held | undefined {
  const powers = powersOf(doer);
  const exact = powers.filter((power) => slug(power.name) === slug(name));
  const loose = powers.filter(
    (power) => within(power.name, name) || within(name, power.name) || within(power.feature, name),
  );
  const said = slug(`${name} ${option ?? ""}`).split("_");
  const fit = (power: Held) =>
    slug(power.name)
      .split("_")
      .filter((word) => said.includes(word)).length +
    Number(!usesObstacle(doer, power)) / 2 +
    Number(!power.trigger) / 4;
  return (exact.length > 0 && !option ? exact : loose).sort((a, b) => fit(b) - fit(a))[0];
}

export function planFeature(
  state: CampaignState,
  doer: Creature,
  change: Omit<ChangeOf<"feature">, "type">,
): AimedAction {
  const { name, with: option } = change;
  const common = COMMON_ACTIONS.get(slug(name).replace(/_(up|action)$/, ""));
  if (common) return common(state, doer, change);
  const power = findPower(doer, name, option);
  if (power?.becomes && formOf(doer) && /^(end|revert|back|normal|own|drop)/i.test(option ?? "end"))
    return planFeature(state, doer, { name: "end" });
  if (power?.trigger) return planReaction(state, doer, { name: power.name, policy: "next" });
  if (power?.attack && power.cost === "action" && !usesArms(doer) && !power.from)
    return planAttack(state, doer, { ...change, weapon: power.name });
  if (power) return planPower(state, doer, power, change);

  const { features, casting } = blockOf(doer);
  const feature =
    features.find((one) => slug(one.name) === slug(name)) ?? features.find((one) => within(one.name, name));
  if (!feature && findSpell(name)) return planCast(state, doer, { ...change, spell: name });
  if (!feature) refuse(`${called(doer)} does not have "${name}"`);
  const quick = feature.quick?.find((action) => within(option, action));
  if (quick) return planFeature(state, doer, { ...change, name: quick });
  if (option && findPower(doer, option))
    return planFeature(state, doer, { ...change, name: option, with: undefined });
  if (feature.casts) return planCast(state, doer, { ...change, spell: feature.casts });
  const spell = findSpell(option ?? "");
  if (spell && casting?.spells.some(({ id }) => id === spell.id))
    return planCast(state, doer, { ...change, spell: spell.name });
  return (draft) => {
    draft.tell(`${called(doer)} has ${feature.name}, which applies by itself: ${feature.text}`);
    return undefined;
  };
}
