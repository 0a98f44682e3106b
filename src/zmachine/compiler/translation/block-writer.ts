import { ask, callByAddress, DIRECT_ARGUMENTS, nestedIn } from "../../core/calls.js";
import { ARGUMENTS, GLOBALS } from "../../core/layout.js";
import { GUARD, setGlobal, storeGlobal, storeWord } from "../../core/memory.js";
import type { Instruction } from "../../instructions/instruction.js";
import { FIRST_GLOBAL, type Writer } from "../../instructions/opcode.js";
import { ILLEGAL, RESUME } from "../../instructions/opcodes.js";
import { leavingWork, loopWork } from "../../instructions/work.js";
import { HANDED_OVER, packSite, type Request, Result, SITE } from "../../runtime/frame.js";
import type { Story } from "../../story/story.js";
import {
  after,
  and,
  br,
  type Code,
  call,
  eq,
  firstOf,
  gt,
  Label,
  load16,
  lt,
  not,
  select,
  set,
  setBoth,
  shl,
  store16,
  sub,
  tee,
  type Value,
  type Variable,
  when,
} from "../../wasm/code.js";
import type { Setting } from "../setting.js";
import { COMPARISON_WORK, compareUnsigned, testOfSign } from "../shortcuts/unsigned-comparison.js";
import type { EvaluationStack } from "./evaluation-stack.js";
import { FUEL_LEFT, type Inlined } from "./locals.js";

/** A routine's code, to hold in place of a call; null if it is not worth that. */
export type Inline = (packed: number, args: Value[], nesting: Value, place: Inlined) => Code | null;

export interface RoutineContext {
  setting: Setting;
  inline: Inline;
  entry: number;
  stack: EvaluationStack;
  /** Leads to the code that puts the frame in memory. */
  unwind: Label;
  /** Set while writing. */
  calls: boolean;
  unwinds: boolean;
}

export interface BlockCode {
  code: Code[];
  /** When the last instruction's branch is taken, and what happens then: it returns, or pays for going back. */
  condition: Value;
  whenTaken: Code | null;
}

/** Turns a block's instructions into code, and gives the opcodes their means to do so. */
export class BlockWriter implements Writer {
  readonly story: Story;
  private instruction!: Instruction;
  private readonly code: Code[] = [];
  private readonly stack: EvaluationStack;

  constructor(private readonly routine: RoutineContext) {
    this.story = routine.setting.story;
    this.stack = routine.stack;
  }

  translate(instructions: Instruction[]): BlockCode {
    const written: BlockCode = { code: this.code, condition: 0, whenTaken: null };
    for (let at = 0; at < instructions.length; at++) {
      let instruction = instructions[at];
      this.instruction = instruction;
      if (isLeftToInterpreter(instruction)) {
        this.add(this.leaveAt(instruction.address, HANDED_OVER, 0));
        break;
      }
      const { opcode, operands } = instruction;
      const values = operands.map(({ kind, value }, index) => {
        if (kind === "constant") return value;
        return value === 0 ? this.pop(index) : this.read(value);
      });
      const isComparison = this.callsComparison(values);
      const test =
        isComparison &&
        instruction.store === 0 &&
        instructions[at + 1] &&
        testOfSign(instructions[at + 1], values[1], values[2]);
      if (isComparison) this.add(set(FUEL_LEFT, sub(FUEL_LEFT, COMPARISON_WORK)));
      if (test) this.instruction = instruction = instructions[++at];
      let outcome =
        test || (isComparison ? compareUnsigned(values[1], values[2]) : opcode.translate(values, this));
      const { store, branch } = instruction;
      if (store !== undefined && branch) {
        this.add(set(this.scratch("value"), outcome as Value));
        outcome = this.scratch("value");
      }
      if (store !== undefined) this.add(this.write(store, outcome as Value));
      if (branch) {
        written.condition = branch.when ? (outcome as Value) : not(outcome as Value);
        written.whenTaken =
          branch.to === 0 || branch.to === 1 ? this.leave(branch.to) : this.payFor(branch.to);
      } else if (store === undefined && opcode !== RESUME) this.add(outcome as Code);
    }
    return written;
  }

  get isHot(): boolean {
    return this.routine.setting.isHot(this.instruction.address);
  }

  get nesting(): Value {
    return this.stack.locals.nesting;
  }

  get afterOperands(): number {
    return this.instruction.afterOperands;
  }

  add(code: Code): void {
    this.code.push(code);
  }

  scratch(name: "address" | "value" | "limit"): Variable {
    return this.stack.locals.named(name);
  }

  pop(operand = 7): Value {
    return this.stack.pop(operand, this.code);
  }

  push(value: Value): Code {
    return this.stack.push(value);
  }

  /** The flow graph has the edge. */
  jump(): Code {
    return this.payFor(this.instruction.target as number) ?? [];
  }

  leave(result: Value): Code {
    const work = leavingWork(this.routine.entry, this.afterOperands);
    return [this.stack.release(), this.stack.locals.exit(result, work)];
  }

  private write(variable: number, value: Value): Code {
    if (variable === 0) return this.stack.push(value);
    if (variable <= this.stack.locals.count) return set(this.stack.locals.own(variable), value);
    const kept = this.scratch("value");
    if (variable < FIRST_GLOBAL) return set(kept, value);
    const offset = 2 * (variable - FIRST_GLOBAL);
    const address = this.story.globalsAddress + offset;
    const { guards } = this.routine.setting;
    if (address + 1 >= this.story.staticBase || (guards[address] | guards[address + 1]) & GUARD.watched)
      return storeWord(address, value);
    return setGlobal(this.story, offset, tee(kept, value), kept);
  }

  peek(variable: Value): Value {
    if (typeof variable === "number") return variable & 255 ? this.read(variable & 255) : this.stack.top();
    const number = this.scratch("address");
    const global = select(gt(number, 15), load16(shl(number, 1), GLOBALS - 2 * FIRST_GLOBAL), 0);
    const named = this.stack.locals.numbers.reduce(
      (rest, own) => select(eq(number, own), this.stack.locals.own(own), rest),
      global,
    );
    return after(set(number, and(variable, 255)), select(number, named, this.stack.top()));
  }

  poke(variable: Value, value: Value): Code {
    if (typeof variable === "number")
      return variable & 255 ? this.write(variable & 255, value) : this.stack.setTop(value);
    const number = this.scratch("address");
    return firstOf([
      [not(tee(number, and(variable, 255))), this.stack.setTop(value)],
      [gt(number, 15), storeGlobal(shl(sub(number, FIRST_GLOBAL), 1), value)],
      ...this.stack.locals.numbers.map((own): [Value, Code] => [
        eq(number, own),
        set(this.stack.locals.own(own), value),
      ]),
    ]);
  }

  call(routine: Value, args: Value[]): Value | Code {
    const { setting, inline } = this.routine;
    this.routine.calls = true;
    const linked = typeof routine === "number" ? setting.linked.get(routine) : undefined;
    const nesting = nestedIn(this.nesting, args.length);
    const result = this.scratch("value");
    const unwind = () => (linked?.suspends === false ? [] : this.unwind(args.length));
    const place = { caller: this.stack.locals, result, done: new Label(), unwind };
    const inlined =
      linked &&
      setting.isVeryHot(this.instruction.address) &&
      inline(routine as number, args, nesting, place);
    if (inlined) this.add(inlined);
    else {
      for (let number = DIRECT_ARGUMENTS + 1; number <= args.length; number++)
        this.add(store16(0, args[number - 1], ARGUMENTS + 2 * number));
      const passed = [FUEL_LEFT, nesting, args[0] ?? 0, args[1] ?? 0, args[2] ?? 0];
      this.add(
        setBoth(result, FUEL_LEFT, linked ? call<true>(linked, passed) : callByAddress(routine, passed)),
      );
      if (linked?.suspends !== false) this.add(when(lt(result, 0), unwind()));
    }
    return this.outcome(result);
  }

  suspend(request: Request, [first = 0, second = 0]: Value[]): Value | Code {
    this.add([ask(request, first, second), this.unwind(0)]);
    return this.outcome(0);
  }

  private callsComparison([routine, ...args]: Value[]): boolean {
    const { opcode } = this.instruction;
    if (opcode.name !== "call_vs" || args.length !== 2 || typeof routine !== "number") return false;
    // It still counts towards the depth of calls.
    this.routine.calls = true;
    return this.routine.setting.comparesUnsigned(routine);
  }

  /** A value, or nothing if the instruction has no use for it. */
  private outcome(value: Value): Value | Code {
    return this.result === Result.discard ? [] : value;
  }

  private get result(): Result {
    const { store, branch } = this.instruction;
    return store !== undefined ? Result.store : branch ? Result.branch : Result.discard;
  }

  private unwind(passed: number): Code {
    return this.leaveAt(this.afterOperands, this.result, passed);
  }

  private leaveAt(address: number, result: number, passed: number): Code {
    const { stack, routine } = this;
    const localCount = stack.locals.count;
    const site = packSite({
      address: address & SITE.addressMask,
      result: result as Result,
      passed,
      localCount,
    });
    routine.unwinds = true;
    return [set(stack.locals.named("site"), site), stack.noteDepth(), br(routine.unwind)];
  }

  /** Only going back costs. */
  private payFor(target: number): Code | null {
    const distance = this.instruction.next - target;
    return distance > 0 ? set(FUEL_LEFT, sub(FUEL_LEFT, loopWork(distance))) : null;
  }

  /** Reading a local that the routine lacks gives 0: other interpreters go on too. */
  private read(variable: number): Value {
    if (variable >= FIRST_GLOBAL) return load16(0, GLOBALS + 2 * (variable - FIRST_GLOBAL));
    return variable <= this.stack.locals.count && variable > 0 ? this.stack.locals.own(variable) : 0;
  }
}

/** Bytes that are no instruction or were not wanted, and a jump to an address that is worked out. */
export const isLeftToInterpreter = ({ opcode, target }: Instruction): boolean =>
  opcode === ILLEGAL || (target === undefined && opcode.name === "jump");
