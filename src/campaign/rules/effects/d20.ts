import type { Creature } from "../../state.js";
import { ABILITY_NAMES, type Ability, type Skill } from "../../tables/abilities.js";
import { proficiencyBonus } from "../../tables/progression.js";
import { titleCase } from "../../text.js";
import { blockOf, called, formOf, hasRule, isNpc, isTheHero, modifierFor } from "../creatures/stats.js";
import { highest, parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { equipped } from "../hero/gear.js";
import { abilityFor, skillsOf } from "../hero/sheet.js";
import { releaseIfSpent } from "./lasting.js";
import { type Applied, faceRules, modifiersFor, most, type Occasion, useUp } from "./modifiers.js";
import { spring, triggered } from "./powers.js";

export type Edge = "advantage" | "disadvantage";

interface Test extends Occasion {
  label: string;
  bonus: number;
  target?: number;
  edge?: Edge;
}

/** "-1d4" is taken off. */
export function rollSigned(draft: Draft, label: string, dice: string) {
  const size = draft.dice.roll(titleCase(label), parseDice(dice.replace(/^-/, "")));
  return dice.startsWith("-") ? -size : size;
}

function finish(draft: Draft, holder: Creature, applied: Applied[]) {
  useUp(holder, applied);
  for (const { once, effect } of applied) if (once && effect) releaseIfSpent(draft, effect);
}

/** Every check, save and attack roll, with all that features and effects do to it. */
export function rollD20(draft: Draft, test: Test) {
  const { self, other, words, label, target, edge } = test;
  const { state, dice } = draft;
  const attack = words.includes("attack");
  const own = modifiersFor(test, state);
  const asTarget = words.map((word) => (word === "attack" ? "attacked" : word));
  const theirs = attack && other ? modifiersFor({ self: other, other: self, words: asTarget }, state) : [];
  const applied = [...own, ...theirs].filter(({ ifNeeded }) => !ifNeeded);
  const elusive = attack && other && hasRule(other, "never_at_advantage") && !hasRule(other, "cannot_act");
  const criticalOn = Math.min(
    20,
    ...applied.map(({ criticalOn = 20 }) => (criticalOn > 1 ? criticalOn : 20)),
  );
  const terms = {
    modifier: applied.reduce(
      (sum, { name, add }) => sum + (add ? rollSigned(draft, name, add) : 0),
      test.bonus,
    ),
    target,
    advantage: !elusive && (edge === "advantage" || applied.some(({ advantage }) => advantage)),
    disadvantage: edge === "disadvantage" || applied.some(({ disadvantage }) => disadvantage),
    leastTotal: most(applied, "leastTotal"),
    criticalOn: attack ? criticalOn : undefined,
    ...faceRules(applied),
  };
  let result = dice.d20(label, terms);
  finish(
    draft,
    self,
    own.filter(({ ifNeeded }) => !ifNeeded),
  );
  if (other) finish(draft, other, theirs);

  for (const late of own.filter(({ ifNeeded }) => ifNeeded)) {
    const { add = "0", name } = late;
    if (
      result.success ||
      result.fumble ||
      target === undefined ||
      result.total + highest(parseDice(add)) < target
    )
      continue;
    result.success = dice.amend(result.roll, rollSigned(draft, name, add), target);
    result.total = result.roll.total;
    draft.tell(`${called(self)} adds the ${titleCase(name)} die.`);
    finish(draft, self, [late]);
  }
  for (const power of result.success ? [] : triggered(attack ? "misses" : "fails", test)) {
    if (result.success || !power.retries) continue;
    spring(draft, self, power);
    result = power.retries === "reroll" ? dice.d20(`${label}, again`, terms) : { ...result, success: true };
  }
  const sure = result.success && applied.some(({ criticalOn }) => criticalOn === 1);
  return { ...result, naturalCritical: result.critical, critical: result.critical || sure };
}

const testName = (test: Skill | Ability) => ABILITY_NAMES[test as Ability] ?? titleCase(test);
const whose = (creature: Creature) => (isNpc(creature) ? `${creature.name}'s ` : "");

export function skillBonus(creature: Creature, test: Skill | Ability) {
  const { skills } = blockOf(creature);
  const ability = abilityFor(test);
  return skills?.[test] ?? skills?.[ability] ?? modifierFor(creature, ability);
}

export const betterSkill = (creature: Creature): Skill =>
  skillBonus(creature, "athletics") > skillBonus(creature, "acrobatics") ? "athletics" : "acrobatics";

interface Circumstances {
  edge?: Edge;
  other?: Creature;
  /** What is at stake, for the modifiers. */
  words?: readonly string[];
  purpose?: string;
  /** The hero is trained in the tool that a check uses. */
  tool?: boolean;
}

export function rollCheck(
  draft: Draft,
  self: Creature,
  test: Skill | Ability,
  dc?: number,
  { edge, other, words = [], purpose, tool }: Circumstances = {},
) {
  const hero = isTheHero(self) ? self : undefined;
  const noisy = test === "stealth" && hero && !formOf(hero) && equipped(hero, "body")?.armor?.noisy;
  const proficient = hero && (tool || skillsOf(hero).includes(test as Skill)) ? ["proficient"] : [];
  return rollD20(draft, {
    self,
    other,
    label: purpose ? `${called(self)}'s ${purpose}` : `${whose(self)}${testName(test)} check`,
    words: ["check", test, abilityFor(test), ...proficient, ...words],
    bonus: Math.max(
      skillBonus(self, test),
      hero && tool ? modifierFor(hero, abilityFor(test)) + proficiencyBonus(hero.level) : -Infinity,
    ),
    target: dc,
    edge: noisy ? (edge === "advantage" ? undefined : "disadvantage") : edge,
  });
}

export function rollSave(
  draft: Draft,
  self: Creature,
  ability: Ability,
  dc: number,
  { edge, other, words = [], purpose }: Circumstances = {},
): boolean {
  const moment = { self, other, words: ["save", ability, ...words] };
  if ((isNpc(self) && self.vague === "thing") || modifiersFor(moment).some(({ fails }) => fails))
    return false;
  return rollD20(draft, {
    ...moment,
    label: `${whose(self)}${testName(ability)} save${purpose ? ` ${purpose}` : ""}`,
    bonus: blockOf(self).saves?.[ability] ?? modifierFor(self, ability),
    target: dc,
    edge,
  }).success;
}
