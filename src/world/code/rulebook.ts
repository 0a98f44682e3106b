import type { Rephrasing } from "../grammar/rewordings.js";
import { START } from "./path-set.js";
import { type Attributes, type Rule, type Rules, toRule } from "./rule.js";

/** What an action does to any object. */
export interface ActionRules {
  rules: Rule[];
  /** For each object of the command, the attributes that the action's own code tells apart. */
  tested: [Attributes, Attributes];
  /** And the objects. */
  named: number[];
  /** The pseudo-actions under which the second object hears of it. */
  delegates: number[];
  rephrasings: Rephrasing[];
}

/** What a routine that sees every action does with those that it picks out. */
export interface RoutineRules {
  /** The actions that it tests for, if only to print something. */
  actions: number[];
  rules: [actions: number[], rule: Rule][];
  /** The objects that it singles out. */
  named: number[];
}

/** All the rules of a story, as plain data. */
export interface StoryRules {
  actions: Record<number, ActionRules | undefined>;
  routines: Record<number, RoutineRules | undefined>;
  /** Whether actions are lists of rules whose tests are mostly calls, as in Inform 7, and so say little about things. */
  hasOpaqueActions: boolean;
}

export interface OwnRules {
  rules: Rules;
  related: Set<number>;
}

/** The rule of code that cannot be read. */
export const ANYTHING = { ...toRule(START, new Map()), key: -1 };

const EVERY: Attributes = [-1, -1];
export const UNREADABLE: ActionRules = {
  rules: [ANYTHING],
  tested: [EVERY, EVERY],
  named: [],
  delegates: [],
  rephrasings: [],
};

/** The rules of some routines, by action. */
export function rulesByAction(routines: RoutineRules[]): Rules {
  const all: Rules = new Map();
  for (const { actions, rules } of routines) {
    for (const action of actions) if (!all.has(action)) all.set(action, []);
    for (const [actions, rule] of rules) for (const action of actions) all.get(action)?.push(rule);
  }
  return all;
}

/** Looks up the rules of actions and objects. It reads no code, so no answer depends on an earlier question. */
export class Rulebook {
  readonly hasOpaqueActions: boolean;
  private readonly byObject = new WeakMap<object, OwnRules>();

  constructor(private readonly story: StoryRules) {
    this.hasOpaqueActions = story.hasOpaqueActions;
  }

  /** What an object's routines amount to. Its `related` objects gain those that the routines single out. */
  of(object: { routines: number[]; related: Set<number> }): OwnRules {
    let own = this.byObject.get(object);
    if (!own) {
      const routines = object.routines.flatMap((address) => this.story.routines[address] ?? []);
      const named = routines.flatMap(({ named }) => named);
      own = { rules: rulesByAction(routines), related: new Set([...object.related, ...named]) };
      this.byObject.set(object, own);
    }
    return own;
  }

  action(action: number): ActionRules {
    return this.story.actions[action] ?? UNREADABLE;
  }
}
