// Inform visits every object to find the few that matter, and pads its status line a space at a time. This follows a
// counting loop once round its usual path, to see whether that path does anything else.

import type { Instruction } from "../../instructions/instruction.js";
import { FIRST_GLOBAL } from "../../instructions/opcode.js";
import { loopWork } from "../../instructions/work.js";
import type { Story } from "../../story/story.js";
import type { Block } from "../flow/flow-graph.js";
import type { Setting } from "../setting.js";
import { isLeftToInterpreter } from "../translation/block-writer.js";

/** A number, or a variable as it was when the turn began, plus an offset. */
export type Term = number | { variable: number; offset: number };

/** The turn goes its usual way as long as `left` stands so to `right`. */
export interface Bound {
  left: Term;
  relation: "<" | "<=" | "!=";
  right: Term;
}

/** What makes an object matter, so that the turn leaves its usual path. */
export type ObjectFilter =
  | { kind: "parent"; parent: Term }
  | { kind: "property"; number: number }
  | { kind: "attribute"; number: number; isSet: boolean };

/** A turn of a loop that leaves nothing behind but a counter, scratch variables and perhaps one character. */
export interface IdleTurn {
  counter: number;
  step: 1 | -1;
  bounds: Bound[];
  filters: ObjectFilter[];
  prints: number | null;
  work: number;
}

const MOST_INSTRUCTIONS = 40;

class Tracer {
  readonly bounds: Bound[] = [];
  readonly filters: ObjectFilter[] = [];
  /** The objects that the filters test. */
  readonly tested: Term[] = [];
  /** The variables that were read before they were written. */
  readonly inputs = new Set<number>();
  readonly written = new Map<number, Term>();
  readonly stack: Term[] = [];
  prints: number | null = null;
  isIdle = true;

  constructor(
    private readonly story: Story,
    private readonly localCount: number,
  ) {}

  /** Returns how the instruction's test turns out, which is `usual` wherever that can be arranged. */
  follow({ opcode, operands, store }: Instruction, usual: boolean): boolean {
    const [x, y, third] = operands.map(({ kind, value }) => (kind === "constant" ? value : this.read(value)));
    const { attributes } = this.story.objectLayout;
    switch (opcode.name) {
      case "jump":
        return true;
      case "push":
        return this.write(0, x);
      case "store":
        return this.write(this.named(x), y);
      case "pull":
        return this.write(this.named(x), this.read(0));
      case "inc":
        return this.write(this.named(x), this.counted(x, 1));
      case "dec":
        return this.write(this.named(x), this.counted(x, -1));
      case "inc_chk":
        this.write(this.named(x), this.counted(x, 1));
        return this.less(y, this.counted(x, 0), usual);
      case "dec_chk":
        this.write(this.named(x), this.counted(x, -1));
        return this.less(this.counted(x, 0), y, usual);
      case "sub":
        return typeof x === "number" && typeof y === "number"
          ? this.write(store, (x - y) & 0xffff)
          : this.fail();
      case "jl":
        return this.less(x, y, usual);
      case "jg":
        return this.less(y, x, usual);
      case "jz":
        return this.equal(x, 0);
      case "je":
        return y === undefined || third !== undefined ? this.fail() : this.equal(x, y);
      case "jin":
        return this.filter(x, { kind: "parent", parent: y });
      case "test_attr":
        if (typeof y !== "number" || y >= attributes) return this.fail();
        return this.filter(x, { kind: "attribute", number: y, isSet: !usual }) || usual;
      case "get_prop_addr":
        if (typeof y !== "number" || y >= 64) return this.fail();
        return this.filter(x, { kind: "property", number: y }) || this.write(store, 0);
      case "print_char":
        if (this.prints !== null || typeof x !== "number" || x < 32 || x > 126) return this.fail();
        this.prints = x;
        return true;
      default:
        return this.fail();
    }
  }

  private fail(): false {
    this.isIdle = false;
    return false;
  }

  /** A variable that an instruction names by a constant. The stack, which it would use in place, is not followed. */
  private named(term: Term): number {
    return typeof term === "number" && term > 0 && term < 256 ? term : Number(this.fail());
  }

  private counted(name: Term, by: number): Term {
    const term = this.read(this.named(name));
    return typeof term === "number" ? (term + by) & 0xffff : { ...term, offset: term.offset + by };
  }

  private read(variable: number): Term {
    if (variable === 0) return this.stack.pop() ?? Number(this.fail());
    if (!this.written.has(variable)) this.inputs.add(variable);
    return this.written.get(variable) ?? { variable, offset: 0 };
  }

  private write(variable = 0, term: Term): true {
    const { globalsAddress, objectTableAddress, objectBase, objectCount, objectLayout, staticBase } =
      this.story;
    const address = globalsAddress + 2 * (variable - FIRST_GLOBAL);
    const isAmongObjects =
      address + 1 >= objectTableAddress && address < objectBase + (objectCount + 1) * objectLayout.size;
    if (variable < FIRST_GLOBAL ? variable > this.localCount : isAmongObjects || address + 1 >= staticBase)
      this.fail();
    if (variable === 0) this.stack.push(term);
    else this.written.set(variable, term);
    return true;
  }

  private less(left: Term, right: Term, usual: boolean): boolean {
    if (typeof left === "number" && typeof right === "number") return left << 16 < right << 16;
    this.bounds.push(usual ? { left, relation: "<", right } : { left: right, relation: "<=", right: left });
    return usual;
  }

  private equal(left: Term, right: Term): boolean {
    if (typeof left === "number" && typeof right === "number") return left === right;
    this.bounds.push({ left, relation: "!=", right });
    return false;
  }

  private filter(object: Term, filter: ObjectFilter): false {
    this.tested.push(object);
    this.filters.push(filter);
    return false;
  }
}

export const isOf = (variable: number, term: Term): term is Exclude<Term, number> =>
  typeof term !== "number" && term.variable === variable;

/** Null unless the usual path from a block leads back to it, and is idle. */
export function traceIdleTurn(header: Block, localCount: number, setting: Setting): IdleTurn | null {
  const tracer = new Tracer(setting.story, localCount);
  const heatOf = (block?: Block) => (block ? setting.heatAt(block.instructions[0].address) : 0);
  let work = 0;
  let length = 0;
  let block: Block | undefined = header;
  do {
    const { instructions, taken, next }: Block = block;
    block = next;
    for (const instruction of instructions) {
      const { branch, target } = instruction;
      const holds = tracer.follow(instruction, heatOf(taken) > heatOf(next) === branch?.when);
      if (!tracer.isIdle || isLeftToInterpreter(instruction) || ++length > MOST_INSTRUCTIONS) return null;
      const goesTo = holds === branch?.when ? branch.to : target;
      if (branch && goesTo !== undefined) block = taken;
      if (goesTo !== undefined && goesTo < instruction.next)
        work += loopWork(instruction.next - goesTo) as number;
    }
  } while (block && block !== header);

  const { inputs, written, bounds, filters, tested, prints, stack } = tracer;
  const [counter, ...others] = [...inputs].filter((variable) => written.has(variable));
  const counted = written.get(counter) ?? 0;
  if (!block || stack.length > 0 || others.length > 0 || !isOf(counter, counted)) return null;
  const step = counted.offset;
  const isSteady = (term: Term) =>
    typeof term === "number" || (term.variable !== counter && term.offset === 0);
  const isSound =
    bounds.every(({ left, right }) =>
      isOf(counter, left) ? isSteady(right) : isOf(counter, right) && isSteady(left),
    ) &&
    tested.every((term) => isOf(counter, term) && term.offset === 0) &&
    filters.every((filter) => filter.kind !== "parent" || isSteady(filter.parent));
  const isKnown = prints === null ? filters.length > 0 && step === 1 : filters.length === 0;
  return isSound && isKnown && (step === 1 || step === -1)
    ? { counter, step, bounds, filters, prints, work }
    : null;
}
