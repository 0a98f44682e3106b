import type { CampaignState } from "../../state.js";
import { findSpell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";
import type { Change } from "../../turn/proposal/changes.js";
import { canAct, has } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { isHostile } from "../effects/act.js";
import { type Held, powersOf } from "../effects/powers.js";
import { mentions } from "./extras.js";
import { findPower } from "./feature.js";

const PLAIN = { slot: 1, above: 0, level: 1, modifier: 0, option: "" };

export const waits = (change: Change) =>
  "when" in change && change.when && slug(change.when) !== "always" ? change.when : undefined;
const orderTo = (change: Change) => ("by" in change ? change.by : undefined);

export const isBlow = (change: Change) =>
  change.type === "attack" || (change.type === "feature" && ["grapple", "shove"].includes(slug(change.name)));

const isAssault = (change: Change) => isBlow(change) || change.type === "improvise";
export const isAimed = (change: Change) =>
  isAssault(change) || (change.type === "cast" && isHostile(findSpell(change.spell)?.deed?.(PLAIN) ?? {}));

/** How many more of the Attack action's blows the same doer means to use. */
export const attacksAfter = (change: Change, rest: Change[]) =>
  rest.filter((other) => isAssault(other) && orderTo(other) === orderTo(change)).length;

/** Blows that were kept for what never came, and an Action Surge with no other use, go on with the last attack. */
export function restOfAttack({ hero, before, state, warnings }: Draft, applied: Change[]) {
  const last = applied.findLast((change) => !orderTo(change) && (isAimed(change) || change.type === "cast"));
  const { attacks = 0, action = 0 } = hero.economy ?? {};
  if (last?.type !== "attack" || last.kind || warnings.length > 0 || !state.encounter || !canAct(hero))
    return undefined;
  const surged = (hero.spent.action_surge ?? 0) > (before.hero.spent.action_surge ?? 0);
  const words = last.with?.match(/non.?lethal|thrown/i)?.[0];
  return attacks > 0 || (surged && action > 0) ? { ...last, with: words } : undefined;
}

/** A feature named among an attack's extras, such as Reckless Attack or Flurry of Blows, becomes a change of its own. */
function withExtras({ hero }: CampaignState, change: Change, all: Change[]): Change[] {
  if (change.type !== "attack" || change.by || !change.with) return [change];
  const { target, when, with: words } = change;
  const isListed = (power: Held) =>
    all.some((other, index) =>
      other.type === "feature"
        ? findPower(hero, other.name)?.name === power.name
        : other.type === "attack" && index < all.indexOf(change) && mentions(other.with, power),
    );
  const extras = powersOf(hero).filter(
    (power) =>
      !power.trigger &&
      power.cost !== "action" &&
      mentions(words, power) &&
      !isListed(power) &&
      !has(hero, slug(power.name)) &&
      !(power.from && power.name === change.weapon),
  );
  const uses = (hostile: boolean) =>
    extras
      .filter((power) => isHostile(power) === hostile)
      .map(({ name }): Change => ({ type: "feature", name, when, ...(hostile && { target }) }));
  return [...uses(false), change, ...uses(true)];
}

const isBriefAid = (change: Change) =>
  change.type === "cast" &&
  !waits(change) &&
  ["guidance", "resistance"].includes(findSpell(change.spell)?.id ?? "");

const TIMED: Change["type"][] = ["rest", "move", "pass_time"];
/** Nothing is moved to before one of these. */
const NEW_SCENE: Change["type"][] = ["start_encounter", ...TIMED];

/**
 * Players name things in the order in which they think of them. A fight begins before its first blow, and what
 * only helps a blow or a spell (Rage, Action Surge, a smite, an ally's help) comes before it.
 */
export function inSensibleOrder(state: CampaignState, proposed: Change[]): Change[] {
  if (!state.flags.creationCompleted) return proposed;
  const changes = proposed.flatMap((change) => withExtras(state, change, proposed));
  const ordered = [...changes];
  const hoist = (isEarly: (change: Change) => boolean, isLate: (change: Change) => boolean) => {
    for (const change of changes.filter((one) => !waits(one) && isEarly(one))) {
      const from = ordered.indexOf(change);
      const scene = ordered.slice(0, from).findLastIndex(({ type }) => NEW_SCENE.includes(type));
      const to = ordered.findIndex((other, index) => index > scene && isLate(other));
      if (to >= 0 && to < from) ordered.splice(to, 0, ...ordered.splice(from, 1));
    }
  };
  if (!state.encounter) hoist(({ type }) => type === "start_encounter", isAimed);
  hoist(
    (change) => {
      const power =
        change.type === "feature" && !change.by && findPower(state.hero, change.name, change.with);
      return !!power && (!!power.trigger || (!isHostile(power) && !power.becomes && power.cost !== "action"));
    },
    (change) => !orderTo(change) && (isAssault(change) || change.type === "cast" || change.type === "check"),
  );
  hoist(
    (change) => change.type === "feature" && !!change.by && slug(change.name) === "help",
    (change) => !orderTo(change) && (isAimed(change) || change.type === "check"),
  );
  // Guidance lasts a minute, so it is cast after the walk to the check that it is for.
  for (const change of changes.filter(isBriefAid)) {
    const from = ordered.indexOf(change);
    const roll = ordered.findIndex(({ type }, index) => index > from && ["check", "save"].includes(type));
    const delay = ordered.findLastIndex(({ type }, index) => index < roll && TIMED.includes(type));
    if (delay > from) ordered.splice(delay, 0, ...ordered.splice(from, 1));
  }
  return ordered;
}
