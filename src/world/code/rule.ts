import type { Machine } from "../../zmachine/index.js";
import type { Condition } from "./condition.js";
import type { Path } from "./path-set.js";
import { FIRST_GLOBAL } from "./routine.js";

/** A set of attributes, 24 to a number. */
export type Attributes = [low: number, high: number];

export function attributeSet(attributes: Iterable<number>): Attributes {
  const set: Attributes = [0, 0];
  for (const attribute of attributes) set[attribute < 24 ? 0 : 1] |= 1 << (attribute % 24);
  return set;
}

/** What a rule asks of one object of a command. */
export interface Demand {
  /** The values that it may have; null for any. */
  values: number[] | null;
  has: Attributes;
  lacks: Attributes;
  /** Whether there are further demands, which only running the command will show. */
  isInspected: boolean;
}

/** One way in which a command may change the world. */
export interface Rule {
  demands: [Demand, Demand];
  /** The alternatives for each word that the code looks for in the input. */
  words: number[][];
  /** What the state must be like. */
  state: Condition[];
  /** Rules that ask the same of the command have the same key. */
  key: number;
  /** How many objects a command needs for it to apply. */
  objectCount: number;
  /** Who has to be carrying the command out; null for anyone. */
  actors: number[] | null;
}

/** Rules by action. An action that the code singles out only to print something has an empty list. */
export type Rules = Map<number, Rule[]>;

/** `keys` holds the numbers given to demands so far. */
export function toRule({ conditions, inspects }: Path, keys: Map<string, number>): Rule {
  // An action may change an attribute and test it again, so the first test is the one about the present state.
  const tests = conditions
    .filter((c) => c.kind === "has")
    .filter((c, at, all) => all.findIndex((o) => o.side === c.side && o.attribute === c.attribute) === at);
  const [first, second] = [0, 1].map((side): Demand => {
    const attributes = (holds: boolean) =>
      attributeSet(tests.flatMap((c) => (c.side === side && c.holds === holds ? c.attribute : [])));
    const choices = conditions.flatMap((c) => (c.kind === "is" && c.side === side ? [c.values] : []));
    const values = choices[0]?.filter((value) => choices.every((others) => others.includes(value))) ?? null;
    return {
      values,
      has: attributes(true),
      lacks: attributes(false),
      isInspected: (inspects & (1 << side)) !== 0,
    };
  });
  const words = conditions.flatMap((c) => (c.kind === "word" ? [c.values] : []));
  const state = conditions.filter(({ kind }) => kind === "global" || kind === "attribute" || kind === "in");
  const demands = JSON.stringify([first, second, words]);
  if (!keys.has(demands)) keys.set(demands, keys.size);
  const objectCount =
    1 +
    [first, second].findLastIndex(({ values, has }) => values?.includes(0) === false || has.some(Boolean));
  const actors = conditions.find((condition) => condition.kind === "actor")?.values ?? null;
  return { demands: [first, second], words, state, key: keys.get(demands) ?? 0, objectCount, actors };
}

/** The actions that a path is for; null for all. */
export function actionsOf({ conditions }: Path) {
  const all = conditions.filter((condition) => condition.kind === "action");
  const real = all.filter(({ isPseudo }) => !isPseudo);
  const choices = (real.length > 0 ? real : all).map(({ actions }) => actions);
  return choices[0]?.filter((action) => choices.every((others) => others.includes(action))) ?? null;
}

/** Whether the state is as a rule needs it. */
export function isLive({ state }: Rule, machine: Machine) {
  for (const condition of state) {
    if (condition.kind === "global") {
      if (condition.values.includes(machine.global(~condition.global - FIRST_GLOBAL)) !== condition.holds)
        return false;
    } else if (condition.kind === "attribute") {
      if (machine.objects.hasAttribute(condition.object, condition.attribute) !== condition.holds)
        return false;
    } else if (condition.kind === "in") {
      if ((machine.objects.parent(condition.object) === condition.parent) !== condition.holds) return false;
    }
  }
  return true;
}

export const hasAny = (attributes: Attributes) => (attributes[0] | attributes[1]) !== 0;
