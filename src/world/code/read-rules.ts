import type { Condition } from "./condition.js";
import type { EffectFinder, Effects } from "./effect-finder.js";
import { actionsOf, attributeSet, type Rule, toRule } from "./rule.js";
import {
  type ActionRules,
  ANYTHING,
  type RoutineRules,
  rulesByAction,
  type StoryRules,
  UNREADABLE,
} from "./rulebook.js";
import type { StoryCode } from "./story-code.js";

/** Where a story's rules are to be found. */
export interface Sources {
  /** For each action, the routines that carry it out. */
  actionRoutines: number[][];
  /** The actions that can be typed. */
  actions: number[];
  /** One that must test attributes. */
  take: number | undefined;
  /** The routines that objects hold at the start. */
  owned: number[];
}

/** With no rules, any command may do anything. */
export const NO_RULES: StoryRules = { actions: {}, routines: {}, hasOpaqueActions: false };

const namedIn = (tests: Iterable<Condition>) => [
  ...new Set([...tests].flatMap((test) => (test.kind === "is" ? test.values : []))),
];

/** Reads all of a story's rules at once and in one order, since the finder's view of recursive code depends on it. */
export function readRules(code: StoryCode, finder: EffectFinder, sources: Sources): StoryRules {
  const { actionRoutines, take, owned } = sources;
  const keys = new Map<string, number>();
  const { byAction = [], general = [], runners = [] } = code.ruleLists ?? {};
  const read = (address: number) => routineRules(finder.effectsOf(address), keys, general.includes(address));

  const reached = code.closure([...owned, ...actionRoutines.flat()], () => true);
  const unowned = rulesByAction(
    [...new Set([...code.testingAction(), ...general])]
      .filter((address) => general.includes(address) || !(reached.has(address) || runners.includes(address)))
      .map(read),
  );
  // Inform 7's actions only walk through lists of rules.
  const hasOpaqueActions =
    code.ruleLists !== null ||
    (take !== undefined &&
      actionRoutines[take].every((routine) => finder.effectsOf(routine).tests.size === 0));
  const rules: StoryRules = { actions: {}, routines: {}, hasOpaqueActions };

  const addRoutines = (addresses: number[]) => {
    for (const address of new Set(addresses)) {
      const own = rules.routines[address] ?? read(address);
      if (own.actions.length + own.named.length > 0) rules.routines[address] = own;
    }
  };
  addRoutines(owned);
  for (const action of new Set(sources.actions)) {
    if (!actionRoutines[action]) continue;
    const routines = byAction[action] ?? actionRoutines[action];
    const own = actionRules(
      action,
      routines.map((routine) => finder.effectsOf(routine)),
      keys,
    );
    const all = [...own.rules, ...(unowned.get(action) ?? [])];
    // Lists that cannot be found may hold anything. In those that can, a rule that names no thing tests by calls.
    const isOpen = code.ruleLists ? all.some((rule) => !namesSomething(rule)) : true;
    rules.actions[action] = {
      ...own,
      tested: hasOpaqueActions ? UNREADABLE.tested : own.tested,
      rules: distinct(
        hasOpaqueActions ? [...all.filter(namesSomething), ...(isOpen ? [ANYTHING] : [])] : all,
      ),
      delegates: own.delegates.filter((other) => other >= actionRoutines.length),
    };
  }
  addRoutines(code.assignedRoutines());
  return rules;
}

const namesSomething = ({ demands, words }: Rule) => words.length > 0 || demands.some(({ values }) => values);

/** `testsByCalls` says that the routine may leave it to a callee to pick out its actions, as "a cutting activity". */
function routineRules(
  { paths, tests }: Effects,
  keys: Map<string, number>,
  testsByCalls: boolean,
): RoutineRules {
  const tested = [...new Set([...tests].flatMap((test) => (test.kind === "action" ? test.actions : [])))];
  return {
    actions: tested,
    rules: paths.flatMap((path): RoutineRules["rules"] => {
      const actions = actionsOf(path) ?? (testsByCalls ? tested : []);
      return actions.length > 0 ? [[actions, toRule(path, keys)]] : [];
    }),
    named: namedIn(tests),
  };
}

function actionRules(action: number, all: Effects[], keys: Map<string, number>): ActionRules {
  const paths = all.flatMap(({ paths }) => paths).filter((path) => actionsOf(path)?.includes(action) ?? true);
  const tests = all.flatMap(({ tests }) => [...tests]);
  const tested = (side: number) =>
    attributeSet(tests.flatMap((test) => (test.kind === "has" && test.side === side ? test.attribute : [])));
  return {
    rules: paths.map((path) => toRule(path, keys)),
    tested: [tested(0), tested(1)],
    named: namedIn(tests),
    delegates: all.flatMap(({ delegates }) => [...delegates]),
    rephrasings: all.flatMap(({ rephrasings }) => [...rephrasings]),
  };
}

/** A rule that holds in every state makes the later ones with its demands idle. */
function distinct(rules: Rule[]) {
  const settled = new Set<number>();
  return rules.filter(({ key, state, actors }) => {
    if (settled.has(key)) return false;
    if (state.length === 0 && !actors) settled.add(key);
    return true;
  });
}
