import { refuse } from "../../errors.js";
import type { CampaignState, Creature, Hero } from "../../state.js";
import { findEquipment } from "../../tables/items/equipment.js";
import { slug } from "../../text.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import { byId, enemiesOf } from "../creatures/roster.js";
import { blockOf, called, canAct, has, hasRule, idOf, isNpc, isUp, monsterOf } from "../creatures/stats.js";
import {
  type Arm,
  armsOf,
  asStrike,
  is,
  isArm,
  kindOf,
  naturalStrikes,
  type Strike,
  strikeWith,
  suitsMartialArts,
  UNARMED,
  usesArms,
  usualStrike,
  wielded,
} from "../creatures/weapons.js";
import type { Draft } from "../draft.js";
import type { Act } from "../effects/act.js";
import { strike } from "../effects/deeds.js";
import { costObstacle, pay, powersOf, spendUses, usesObstacle } from "../effects/powers.js";
import { equipped } from "../hero/gear.js";
import { findHeld, heldItem, takeUpShield } from "../hero/inventory.js";
import { attacksPerAction, hasFeature, hasStyle } from "../hero/sheet.js";
import { type AimedAction, admit, aimAt, areThings, SET_UP } from "./aim.js";
import { extrasAsked, OPPORTUNITY_ATTACK, setPolicy, standUp } from "./extras.js";
import { planPower } from "./use-power.js";

const SPARING = /non.?lethal|knock|subdue|pommel|alive|spare/i;

function chooseArm(hero: Hero, name?: string): Arm {
  if (!name) return wielded(hero);
  if (/unarmed|fist|punch|kick|head_?butt|elbow|knee/.test(slug(name))) return UNARMED;
  const arms = armsOf(hero);
  const proper = findEquipment(name)?.name ?? name;
  const item =
    arms.find((arm) => arm.name === proper) ??
    arms.find((arm) => slug(arm.name).includes(slug(name)) || slug(name).includes(slug(arm.name))) ??
    arms.find((arm) => kindOf(arm) === (findEquipment(name)?.kind ?? proper));
  return isArm(item)
    ? item
    : refuse(
        `"${name}" is not among the weapons carried (${arms.map((arm) => arm.name).join(", ")}); anything else is "improvise"`,
      );
}

/** A pact weapon takes the shape of any melee weapon. */
function isPactWeapon(hero: Hero, name: string) {
  const shape = findEquipment(name);
  return (
    hasFeature(hero, "Pact of the Blade") &&
    (/^pact_/.test(slug(name)) || (isArm(shape) && !is(shape, "ranged") && !heldItem(hero, name)))
  );
}

function bonusArm(hero: Hero, main: Arm): Arm | undefined {
  if (suitsMartialArts(hero, main)) return UNARMED;
  const isLight = (arm: Arm) => is(arm, "light") && !is(arm, "ranged");
  if (!isLight(main) || equipped(hero, "shield") || hasStyle(hero, "dueling")) return undefined;
  return armsOf(hero).find(
    (arm) => isLight(arm) && (arm.name !== main.name || findHeld(hero, arm.name).quantity > 1),
  );
}

/** A monster's Attack action: its Multiattack, or the one attack that is asked for. */
export function routineOf(creature: Creature, weapon?: string): Strike[] {
  const strikes = naturalStrikes(creature).filter((blow) => !usesObstacle(creature, blow));
  const powers = powersOf(creature);
  const routine = (blockOf(creature).multiattack ?? [])
    .flatMap((name) => powers.find((power) => slug(power.name) === slug(name)) ?? [])
    .filter((power) => !usesObstacle(creature, power))
    .map((power) => (power.attack ? asStrike(power) : power));
  const asked =
    weapon &&
    strikes.find(({ name }) => slug(name).includes(slug(weapon)) || slug(weapon).includes(slug(name)));
  if (asked && !routine.some(({ name }) => name === asked.name)) return [asked];
  return (routine.length > 0 ? routine : strikes.slice(0, 1)).slice(
    0,
    hasRule(creature, "slowed") ? 1 : undefined,
  );
}

export const attacksInAction = (creature: Creature) =>
  hasRule(creature, "slowed")
    ? 1
    : (usesArms(creature) ? attacksPerAction(creature) : Math.max(1, routineOf(creature).length)) +
      Number(hasRule(creature, "hasted") && !creature.economy?.used.includes("haste"));

/** Haste's action, where no Attack action has used it: one attack, or a dash, a disengage or a hide. */
export const hasHasteLeft = (doer: Creature) =>
  doer.economy?.action === 0 && hasRule(doer, "hasted") && !doer.economy.used.includes("haste");

export function attackObstacle(doer: Creature): string | false {
  if (hasRule(doer, "no_attacks")) return `${called(doer)} cannot attack just now`;
  return costObstacle(doer, doer.economy?.attacks || hasHasteLeft(doer) ? "free" : "action");
}

/** Takes attacks from the Attack action, which begins if it has not, and leaves enough for `later` changes. */
export function takeAttacks(doer: Creature, wanted: number, later = 0): number {
  const { economy } = doer;
  if (!economy) return 1;
  if (economy.attacks === 0) {
    const quickened = hasHasteLeft(doer);
    if (!quickened) pay(doer, "action");
    economy.attacks = quickened ? 1 : attacksInAction(doer);
    if (hasRule(doer, "hasted")) economy.used.push("haste");
  }
  const spare = Math.max(0, later - economy.action * attacksInAction(doer));
  const taken = Math.min(wanted, Math.max(1, economy.attacks - spare));
  economy.attacks -= taken;
  return taken;
}

/** Deals blows out among the targets in turn. Each goes to the next foe if its own has fallen. */
export function rain(
  draft: Draft,
  doer: Creature,
  blows: Strike[],
  named: Creature[],
  rest: Partial<Act> = {},
) {
  let hit = false;
  for (const [index, blow] of blows.entries()) {
    const wanted = named[index % named.length];
    const target = wanted && isUp(wanted) ? wanted : (named.find(isUp) ?? enemiesOf(draft.state, doer)[0]);
    if (!target || !canAct(doer) || usesObstacle(doer, blow)) continue;
    spendUses(doer, blow);
    hit = strike(draft, doer, blow, { ...rest, named: blow.count ? [] : [target] }) || hit;
  }
  return hit;
}

/** The off-hand or Martial Arts attack that an Attack action has earned, if the bonus action is free. */
export function followUp(draft: Draft, hero: Hero, named: Creature[] = [], rest: Partial<Act> = {}): boolean {
  const earned = hero.economy?.followUp;
  const arm = [...armsOf(hero), UNARMED].find(({ name }) => name === earned);
  if (!arm || !usesArms(hero) || costObstacle(hero, "bonus")) return false;
  pay(hero, "bonus");
  const last = byId(draft.state, hero.economy?.engaged);
  const words = hero.economy?.used.includes("nonlethal") ? ["nonlethal"] : [];
  return rain(
    draft,
    hero,
    [strikeWith(hero, arm, { offHand: arm !== UNARMED })],
    named.length > 0 || !last ? named : [last],
    { words, ...rest },
  );
}

/** `later` is how many more attacks, grapples and shoves of the doer's the turn holds. */
export function planAttack(
  state: CampaignState,
  doer: Creature,
  change: Omit<ChangeOf<"attack">, "type">,
  later = 0,
): AimedAction {
  const { weapon, edge, with: option = "" } = change;
  if (isNpc(doer) && doer.role === "familiar" && monsterOf(doer).challenge === 0)
    refuse(`${doer.name} is a familiar, and cannot attack; it can take the feature "help"`);
  const conjured =
    weapon &&
    powersOf(doer).find(
      (power) =>
        power.attack &&
        (power.from ? slug(power.name) === slug(weapon) : usesArms(doer) && isPactWeapon(doer, weapon)),
    );
  if (conjured) return planPower(state, doer, conjured, change);
  const arm = usesArms(doer) ? chooseArm(doer, weapon) : undefined;
  const routine =
    usesArms(doer) && arm
      ? [strikeWith(doer, arm, { thrown: /thr[oe]w/i.test(option) })]
      : routineOf(doer, weapon);
  if (routine.length === 0) refuse(`${called(doer)} has no attack`);
  const named = aimAt(state, doer, { attack: "melee", damage: "1", repeat: 2 }, change);
  if (named.length === 0 && enemiesOf(state, doer).length === 0)
    refuse("there is no fight; put start_encounter first");
  const extras = extrasAsked(doer, option, ["hits", "misses"]);
  const words = SPARING.test(option) ? ["nonlethal"] : [];
  const obstacle = attackObstacle(doer);
  if (obstacle && (!usesArms(doer) || !doer.economy?.followUp || costObstacle(doer, "bonus")))
    refuse(obstacle);

  return (draft) =>
    admit(draft, named, () => {
      const { economy } = doer;
      standUp(draft, doer);
      for (const { name } of extras)
        setPolicy(doer, name, /every|each|both/i.test(option) ? "always" : "next");
      economy?.used.push(...words, ...extras.map(({ name }) => `asked ${slug(name)}`));
      if (areThings(named)) economy?.used.push(SET_UP);
      if (obstacle) return followUp(draft, draft.hero, named, { edge, option });
      const shield = usesArms(doer) && arm && is(arm, "two-handed") && equipped(doer, "shield");
      if (shield) {
        Object.assign(findHeld(draft.hero, shield.name), { equipped: false, slung: true });
        draft.tell(`The ${arm.name.toLowerCase()} takes both hands: the shield is put away.`);
      }
      if (arm && (!economy || !is(arm, "two-handed"))) takeUpShield(draft);
      const bonus = usesArms(doer) && arm && bonusArm(doer, arm);
      if (economy && bonus) economy.followUp = bonus.name;
      const count = takeAttacks(doer, Infinity, later - Number(!!bonus && later >= attacksInAction(doer)));
      const single = arm ? is(arm, "loading") : routine.length === 1 && !hasRule(doer, "hasted");
      const blows = Array.from({ length: single ? 1 : count }, (_, index) => routine[index % routine.length]);
      return rain(draft, doer, blows, named, { edge, option, words });
    });
}

/** Those in melee with a creature strike at it as it leaves. */
export function provoke(draft: Draft, leaver: Creature) {
  if (
    leaver.economy?.used.includes("disengage") ||
    hasRule(leaver, "no_opportunity_attacks") ||
    has(leaver, "invisible")
  )
    return;
  for (const enemy of enemiesOf(draft.state, leaver)) {
    const blow = usualStrike(enemy);
    const willing =
      enemy.policies?.[OPPORTUNITY_ATTACK] !== "never" &&
      !has(enemy, "charmed") &&
      !hasRule(enemy, "no_attacks");
    if (!isUp(leaver) || enemy.economy?.engaged !== idOf(leaver) || blow?.attack !== "melee") continue;
    if (!willing || costObstacle(enemy, "reaction")) continue;
    pay(enemy, "reaction");
    draft.tell(`${called(enemy)} makes an opportunity attack.`);
    strike(draft, enemy, blow, { named: [leaver], words: ["opportunity"] });
  }
}
