import { findRoutines, type Story } from "../../../zmachine/index.js";
import { isConstant, type Operation, RETURNS, type Routine, readRoutine } from "../../code/routine.js";
import { WORD_TAG } from "./word-maps.js";

const HIGH_MEMORY = 4;
/** How far a rule is followed from its first word, and from an object that it names. */
const RULE_STEPS = 400;
const NEAR_STEPS = 24;
/** The run-time's own registers come first among the globals, and there are at least this many. */
const FEWEST_REGISTERS = 40;

/** What a Dialog story's code shows without being understood: which constants its rules name together. */
export class DialogCode {
  private readonly routines: Routine[];
  /** A rule goes on in routines that only it names, by their packed addresses. */
  private readonly continuations = new Map<number, Routine | null>();

  constructor(private readonly story: Story) {
    const entry = story.bytes.readUInt16BE(HIGH_MEMORY);
    this.routines = findRoutines(story, [entry], (address) => readRoutine(story, address));
    const byAddress = new Map(this.routines.map((routine) => [routine.address, routine]));
    for (const { steps } of this.routines) {
      for (const operand of new Set(steps.flatMap(valuesOf))) {
        const routine = byAddress.get(story.unpackRoutine(operand));
        if (routine) this.continuations.set(operand, this.continuations.has(operand) ? null : routine);
      }
    }
  }

  /** Where the story's own globals start. One routine sets them all, and is passed this address. */
  get firstVariable() {
    const { globalsAddress } = this.story;
    const counts = new Map<number, number>();
    for (const { callee, operands } of this.routines.flatMap(({ steps }) => steps)) {
      const offset = operands[1] - globalsAddress;
      if (
        callee &&
        operands.length === 4 &&
        offset >= 2 * FEWEST_REGISTERS &&
        offset < 480 &&
        isConstant(operands[2])
      )
        counts.set(operands[1], (counts.get(operands[1]) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? globalsAddress;
  }

  /** Where the flags that do not fit in an object's entry start: tables of a byte an object, just below the globals. */
  get firstFlag() {
    const { globalsAddress, objectCount, objectTableAddress } = this.story;
    const constants = new Set(
      this.routines.flatMap(({ steps }) =>
        steps.flatMap(({ operands }) => operands.filter((_, at) => operands[at + 1] < 0)),
      ),
    );
    // Objects count from 1, and a byte of padding may follow the tables.
    const starts = [globalsAddress, globalsAddress - 1].map((end) => {
      let start = end;
      while (objectCount > 0 && start > objectTableAddress && constants.has(start - objectCount - 1))
        start -= objectCount;
      return start;
    });
    return Math.min(...starts);
  }

  /** For each word that rules are chosen by, the other words and the objects that those rules name. Words are places in the dictionary. */
  rulesByWord(wordCount: number) {
    const isWord = (value: number) => value >= WORD_TAG && value < WORD_TAG + wordCount;
    const found = new Map<number, { words: Set<number>; objects: Set<number> }>();
    for (const routine of this.routines) {
      for (const step of routine.steps) {
        const words = step.name === "je" ? step.operands.filter(isWord) : [];
        const values = words.length > 0 ? this.valuesFrom(routine, step.ifTrue, RULE_STEPS) : [];
        for (const word of words) {
          const named = found.get(word - WORD_TAG) ?? { words: new Set(), objects: new Set() };
          found.set(word - WORD_TAG, named);
          for (const value of values) {
            if (isWord(value)) named.words.add(value - WORD_TAG);
            else if (value <= this.story.objectCount) named.objects.add(value);
          }
        }
      }
    }
    return found;
  }

  /** For each object, those that are named soon after it. */
  partners() {
    const count = this.story.objectCount;
    const isObject = (value: number) => value >= 1 && value <= count;
    const found = Array.from({ length: count + 1 }, () => new Set<number>());
    for (const routine of this.routines) {
      for (const step of routine.steps) {
        const objects = valuesOf(step).filter(isObject);
        if (objects.length === 0) continue;
        const others = [...objects, ...this.valuesFrom(routine, step.ifTrue, NEAR_STEPS).filter(isObject)];
        for (const object of objects)
          for (const other of others) if (other !== object) found[object].add(other);
      }
    }
    return found.map((others) => [...others]);
  }

  private valuesFrom(routine: Routine, start: number, limit: number) {
    const values: number[] = [];
    const queue = new Map<Operation, Routine>();
    const enqueue = (owner: Routine, at: number) => {
      if (at !== RETURNS && queue.size < limit) queue.set(owner.steps[at], owner);
    };
    enqueue(routine, start);
    for (const [step, owner] of queue) {
      for (const value of valuesOf(step)) {
        values.push(value);
        const onward = this.continuations.get(value);
        if (onward) enqueue(onward, 0);
      }
      enqueue(owner, step.ifTrue);
      enqueue(owner, step.ifFalse);
    }
    return values;
  }
}

/** The constants of a step that may be words, objects or routines, and not sizes, offsets or attributes. */
function valuesOf({ name, operands, callee }: Operation) {
  if (name === "je" || name === "ret" || name === "jin") return operands.filter(isConstant);
  if (name === "store") return operands.slice(1).filter(isConstant);
  if (!name.startsWith("call")) return [];
  const values = operands.slice(1);
  const isSmall = (value: number) => value < 32 && callee !== 0 && values.every(isConstant);
  return values.filter((value) => isConstant(value) && !isSmall(value));
}
