import type { Game } from "../game/index.js";
import { FIRST_GLOBAL } from "./code/routine.js";
import { isLive, type Rule } from "./code/rule.js";
import { modelOf } from "./model/story-model.js";
import { type Fact, factValue } from "./state/fact.js";
import { describeFact } from "./state/world-facts.js";

/** One thing that has to be so. */
export interface Precondition {
  /** Whether it is so in the game's present state. */
  holds(): boolean;
  /** Those of some facts that make it so. */
  metBy(facts: Fact[]): Fact[];
  /** The rooms, if it says where the player must be. */
  readonly rooms: readonly number[];
}

/** What one of the story's rules asks for before it changes the world. It may ask for more than this. */
export interface Requirement {
  /** The things that must be at hand, each as its alternatives. */
  readonly things: readonly (readonly number[])[];
  readonly preconditions: readonly Precondition[];
}

/** The rules that need two or more things to come together, as far as the story's code can be read. */
export function requirementsOf(game: Game): Requirement[] {
  const { rulebook, profiles, templates } = modelOf(game);
  const fresh = game.fork();
  fresh.reset();
  const found = new Map<string, Requirement>();
  const isObject = (value: number) => value >= 1 && value <= profiles.count;
  const add = (rule: Rule, owner?: number) => {
    const named = rule.demands
      .map(({ values }) => values?.filter(isObject) ?? [])
      .filter(({ length }) => length > 0);
    const things = owner && !named.flat().includes(owner) ? [[owner], ...named] : named;
    const key = JSON.stringify([things.toSorted(), rule.state]);
    if (things.length + rule.state.length < 2 || found.has(key)) return;
    found.set(key, {
      things,
      preconditions: rule.state.map((condition) => preconditionOf(game, { ...rule, state: [condition] })),
    });
  };
  for (const { action } of templates) for (const rule of rulebook.action(action).rules) add(rule);
  for (let object = 1; object <= profiles.count; object++)
    for (const rules of rulebook.of(profiles.of(fresh.machine, object)).rules.values())
      for (const rule of rules) add(rule, object);
  return [...found.values()];
}

/** `rule` has one condition on the state. */
function preconditionOf(game: Game, rule: Rule): Precondition {
  const [condition] = rule.state;
  const global = condition.kind === "global" ? ~condition.global - FIRST_GLOBAL : -1;
  const { roomId, player, machine } = game;
  let rooms: number[] = [];
  if (condition.kind === "global" && condition.holds && machine.global(global) === roomId)
    rooms = condition.values;
  if (condition.kind === "in" && condition.holds && condition.object === player) rooms = [condition.parent];
  return {
    rooms,
    holds: () => isLive(rule, game.machine),
    metBy: (facts) =>
      facts.filter((fact) => {
        const about: { kind: string; object?: number; number?: number } = describeFact(game, fact);
        const value = factValue(fact);
        if (condition.kind === "global")
          return (
            about.kind === "global" &&
            about.number === global &&
            condition.values.includes(value) === condition.holds
          );
        if (condition.kind === "attribute")
          return (
            about.kind === "attribute" &&
            about.object === condition.object &&
            about.number === condition.attribute &&
            (value === 1) === condition.holds
          );
        return (
          condition.kind === "in" &&
          about.kind === "parent" &&
          about.object === condition.object &&
          (value === condition.parent) === condition.holds
        );
      }),
  };
}
