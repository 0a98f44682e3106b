import type { Story } from "../../zmachine/index.js";
import { wordAt } from "../grammar/verb-table.js";
import { isConstant, type Operation, type Routine } from "./routine.js";

/** Inform 7 runs lists of rules, each rule a routine: three lists for each action, and others for all actions. */
export interface RuleLists {
  /** For each action, the rules that check it, carry it out and report it. Undefined for one that has no lists. */
  byAction: (number[] | undefined)[];
  /** The rules of every other list: before, instead, after, every turn and so on. */
  general: number[];
  /** The routines that do nothing but run the rules of one list. */
  runners: number[];
  /** Whether a step runs a rule or a list of the story's own, which are numbered after the library's. */
  followsOwnRules(step: Operation): boolean;
}

const END_OF_LIST = 0xffff;
const LONGEST_LIST = 2000;

/** An action's routine passes on the numbers of its three lists, which follow each other. */
function listsOf(routine: Routine | undefined) {
  const [, ...lists] = routine?.steps[0].callee ? routine.steps[0].operands : [];
  return lists.length === 3 && lists.every((list, at) => isConstant(list) && list === lists[0] + at)
    ? lists
    : undefined;
}

/** Null for a story whose actions are ordinary routines. */
export function findRuleLists(
  story: Story,
  routines: Map<number, Routine>,
  actionRoutines: number[][],
): RuleLists | null {
  const numbers = actionRoutines.map(([address]) => listsOf(routines.get(address)));
  const used = new Set(numbers.flatMap((lists) => lists ?? []));
  if (used.size < actionRoutines.length || used.size === 0) return null;
  const routineOf = (packed: number) => routines.get(story.unpackRoutine(packed));

  /** An entry of the table of lists is a routine that calls the rules, or an array of them. Null if it is neither. */
  const read = (entry: number) => {
    const runner = routineOf(entry);
    // A runner returns the rule that decided, which tells its rules from its other callees.
    const returned = runner?.steps.flatMap(({ name, operands }) => (name === "ret" ? operands : [])) ?? [];
    if (runner) return { runner, rules: returned.flatMap((packed) => routineOf(packed)?.address ?? []) };
    const rules: number[] = [];
    for (let at = entry; at < Math.min(entry + 2 * LONGEST_LIST, story.staticBase); at += 2) {
      const word = wordAt(story.bytes, at);
      if (word === END_OF_LIST) return rules.length > 0 || at === entry ? { rules } : null;
      const rule = routineOf(word);
      if (rule) rules.push(rule.address);
    }
    return null;
  };

  const last = Math.max(...used);
  const arrays = new Set<number>();
  for (const { steps } of routines.values())
    for (const { name, operands } of steps) if (name === "loadw" && operands[0] > 0) arrays.add(operands[0]);
  const starts = [...arrays].sort((a, b) => a - b);
  const entryOf = (table: number, list: number) => wordAt(story.bytes, table + 2 * list);
  const rulesIn = (table: number) => {
    const lists = [];
    for (const list of used) {
      const found = read(entryOf(table, list));
      if (!found) return 0;
      lists.push(found.rules);
    }
    return new Set(lists.flat()).size;
  };
  const [[table, count] = [0, 0]] = starts
    .filter((start, at) => (starts[at + 1] ?? story.staticBase) > start + 2 * last)
    .map((start) => [start, rulesIn(start)])
    .sort((a, b) => b[1] - a[1]);
  if (count < used.size / 3) return null;

  const callersOf = (callees: number[]) =>
    [...routines.values()].filter((routine) => routine.callees.some((callee) => callees.includes(callee)));
  const readers = [...routines.values()]
    .filter(({ steps }) => steps.some(({ name, operands }) => name === "loadw" && operands[0] === table))
    .map(({ address }) => address);
  // Older versions wrap the reader in routines that pass their first argument on.
  const wrappers = callersOf(readers).filter(({ steps }) =>
    steps.some(({ callee, operands }) => readers.includes(callee) && operands[1] === ~1),
  );
  const followers = new Set([...readers, ...wrappers.map(({ address }) => address)]);
  const first = Math.min(...used);
  const lists = Array.from({ length: last + 1 }, (_, list) => read(entryOf(table, list)));
  return {
    byAction: numbers.map((own) => own?.flatMap((list) => lists[list]?.rules ?? [])),
    general: lists.flatMap((list, number) => (used.has(number) ? [] : (list?.rules ?? []))),
    runners: lists.flatMap((list) => list?.runner?.address ?? []),
    followsOwnRules: ({ callee, operands }) => followers.has(callee) && operands[1] > first,
  };
}
