import type { Rephrasing } from "../grammar/rewordings.js";
import type { Condition } from "./condition.js";
import type { EffectFinder } from "./effect-finder.js";
import { START } from "./path-set.js";
import type { Program } from "./program.js";
import {
  type Attributes,
  actionsOf,
  attributeSet,
  type Rule,
  type Rules,
  rulesByAction,
  toRule,
} from "./rule.js";

/** What an action does to any object. */
export interface ActionRules {
  rules: Rule[];
  /** For each object of the command, the attributes and the objects that the action's own code tells apart. */
  tested: [Attributes, Attributes];
  named: Set<number>;
  /** The pseudo-actions under which the second object hears of it. */
  delegates: number[];
  rephrasings: Rephrasing[];
}

export interface OwnRules {
  rules: Rules;
  related: Set<number>;
}

export const ANYTHING = { ...toRule(START, new Map()), key: -1 };
const EVERY: Attributes = [-1, -1];
const UNREADABLE: ActionRules = {
  rules: [ANYTHING],
  tested: [EVERY, EVERY],
  named: new Set(),
  delegates: [],
  rephrasings: [],
};

/** The rules that a story's code amounts to. Without a finder, any command may do anything. */
export class Rulebook {
  private readonly byRoutines = new Map<string, Rules>();
  private readonly byObject = new WeakMap<object, OwnRules>();
  private readonly byAction: ActionRules[] = [];
  private readonly keys = new Map<string, number>();
  private unowned: Rules = new Map();
  hasOpaqueActions = false;

  constructor(
    private readonly program: Program,
    private readonly finder: EffectFinder | null,
    private readonly actionRoutines: number[][],
  ) {}

  /** Collects the rules in code that belongs to no object. `take` is an action that must test attributes. */
  readUnowned(ownedRoutines: number[], take: number | undefined) {
    const { program, finder } = this;
    if (!finder) return;
    const owned = program.closure([...ownedRoutines, ...this.actionRoutines.flat()], () => true);
    const unowned = program.testingAction().filter((address) => !owned.has(address));
    this.unowned = rulesByAction(
      unowned.map((address) => finder.effectsOf(address)),
      this.keys,
    );
    // Inform 7's actions only walk through lists of rules.
    this.hasOpaqueActions =
      take !== undefined && this.actionRoutines[take].every((r) => finder.effectsOf(r).tests.size === 0);
  }

  /** What an object's routines amount to. Its `related` objects gain those that the routines single out. */
  of(object: { routines: number[]; related: Set<number> }): OwnRules {
    let own = this.byObject.get(object);
    if (!own) {
      const all = object.routines.flatMap((routine) => this.finder?.effectsOf(routine) ?? []);
      const key = object.routines.join();
      const rules = this.byRoutines.get(key) ?? rulesByAction(all, this.keys);
      this.byRoutines.set(key, rules);
      const named = all
        .flatMap(({ tests }) => [...tests])
        .flatMap((test) => (test.kind === "is" ? test.values : []));
      own = { rules, related: new Set([...object.related, ...named]) };
      this.byObject.set(object, own);
    }
    return own;
  }

  action(action: number): ActionRules {
    if (!this.finder || !this.actionRoutines[action]) return UNREADABLE;
    this.byAction[action] ??= this.readAction(action, this.finder);
    return this.byAction[action];
  }

  private readAction(action: number, finder: EffectFinder): ActionRules {
    const unowned = this.unowned.get(action) ?? [];
    if (this.hasOpaqueActions) return { ...UNREADABLE, rules: [...unowned, ANYTHING] };
    const all = this.actionRoutines[action].map((routine) => finder.effectsOf(routine));

    const paths = all
      .flatMap(({ paths }) => paths)
      .filter((path) => actionsOf(path)?.includes(action) ?? true);
    const tests: Condition[] = all.flatMap(({ tests }) => [...tests]);
    const tested = (side: number) =>
      attributeSet(tests.flatMap((t) => (t.kind === "has" && t.side === side ? t.attribute : [])));
    return {
      rules: [...paths.map((path) => toRule(path, this.keys)), ...unowned],
      tested: [tested(0), tested(1)],
      named: new Set(tests.flatMap((test) => (test.kind === "is" ? test.values : []))),
      delegates: all
        .flatMap(({ delegates }) => [...delegates])
        .filter((other) => other >= this.actionRoutines.length),
      rephrasings: all.flatMap(({ rephrasings }) => [...rephrasings]),
    };
  }
}
