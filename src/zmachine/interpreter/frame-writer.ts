import { ask, callByAddress, isTooDeepToCompile, MAX_CALL_DEPTH, nestedIn, slotOf } from "../core/calls.js";
import { fault } from "../core/host.js";
import { DEEP, DEEP_END, GLOBALS } from "../core/layout.js";
import { storeGlobal } from "../core/memory.js";
import { isFull } from "../core/stack.js";
import { FIRST_GLOBAL, type Opcode, type Writer } from "../instructions/opcode.js";
import { checkFuel, loopWork } from "../instructions/work.js";
import { type Request, Result, SITE } from "../runtime/frame.js";
import type { Story } from "../story/story.js";
import {
  add,
  and,
  br,
  type Code,
  choose,
  ge,
  gt,
  increase,
  type Label,
  le,
  load16,
  lt,
  or,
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
} from "../wasm/code.js";

/** A frame in `DEEP`: a word that stays 0, room for fifteen locals, then the evaluation stack. */
export const FRAME_STACK = 32;

/** The interpreter's locals. `frame` and `top` are offsets in `DEEP`. */
export type FrameRegisters = Record<
  | "fuel"
  | "nesting"
  | "frame"
  | "top"
  | "localCount"
  | "entry"
  | "pc"
  | "afterOperands"
  | "operandCount"
  | "result"
  | "site"
  | "number"
  | "address"
  | "value"
  | "limit",
  Variable
>;

/** Where the interpreter goes to leave the routine: with `value`, or after saving the frame at `site`. */
export interface Exits {
  leave: Label;
  unwind: Label;
}

/** Gives the opcodes their means in the interpreter, where variables are in a frame and named at run time. */
export class FrameWriter implements Writer {
  readonly isHot = false;
  readonly nesting: Value;
  readonly afterOperands: Value;
  private code: Code[] = [];
  /** What the opcode being written does with its result. */
  private result: number = Result.discard;

  constructor(
    readonly story: Story,
    private readonly registers: FrameRegisters,
    private readonly exits: Exits,
  ) {
    this.nesting = registers.nesting;
    this.afterOperands = registers.afterOperands;
  }

  /** An opcode's code. It leaves any result in `value`, and what to do with it in `result`. */
  translate({ translate, stores, branches }: Opcode, operands: Value[]): Code {
    this.code = [];
    this.result = (stores ? Result.store : 0) | (branches ? Result.branch : 0);
    const outcome = translate(operands, this);
    const { value, result } = this.registers;
    return [
      this.code,
      this.result ? set(value, outcome as Value) : (outcome as Code),
      set(result, this.result),
    ];
  }

  add(code: Code): void {
    this.code.push(code);
  }

  scratch(name: "address" | "value" | "limit"): Variable {
    return this.registers[name];
  }

  /** The value of an operand that names a variable. */
  read(variable: Value): Value {
    const { number } = this.registers;
    return choose(tee(number, variable), this.named(), this.pop());
  }

  /** Stores a result in the variable that an instruction names. */
  write(variable: Value, value: Value): Code {
    return when(tee(this.registers.number, variable), this.setNamed(value), this.push(value));
  }

  peek(variable: Value): Value {
    const { number, top } = this.registers;
    const onTop = choose(this.hasWords, load16(top, DEEP - 2), this.underneath);
    return choose(tee(number, and(variable, 255)), this.named(), onTop);
  }

  poke(variable: Value, value: Value): Code {
    const { number, top, site: kept } = this.registers;
    return [
      set(kept, value),
      when(
        tee(number, and(variable, 255)),
        this.setNamed(kept),
        when(this.hasWords, store16(top, kept, DEEP - 2)),
      ),
    ];
  }

  pop(): Value {
    const { top } = this.registers;
    return choose(this.hasWords, load16(tee(top, sub(top, 2)), DEEP), this.underneath);
  }

  push(value: Value): Code {
    const { frame, top } = this.registers;
    return [
      when(isFull(add(frame, FRAME_STACK), top), fault("the stack overflowed")),
      store16(top, value, DEEP),
      increase(top, 2),
    ];
  }

  jump(offset: Value): Code {
    const { fuel, pc, limit: distance } = this.registers;
    return [
      set(pc, and(sub(pc, tee(distance, sub(2, offset))), SITE.addressMask)),
      when(gt(distance, 0), [set(fuel, sub(fuel, loopWork(distance))), checkFuel(fuel)]),
    ];
  }

  call(routine: Value, args: Value[]): Value | Code {
    const { fuel, nesting, top, operandCount, value } = this.registers;
    const passed = sub(operandCount, 1);
    const slot = select(select(routine, isTooDeepToCompile(nesting), 0), 0, slotOf(routine));
    this.add([
      when(gt(nesting, 8 * MAX_CALL_DEPTH), fault("the stack overflowed")),
      checkFuel(fuel),
      set(DEEP_END, top),
      setBoth(value, fuel, callByAddress(routine, [fuel, nestedIn(nesting, passed), ...args], slot)),
      when(lt(value, 0), this.unwind(passed)),
    ]);
    return this.result ? value : [];
  }

  leave(result: Value): Code {
    return [set(this.registers.value, result), br(this.exits.leave)];
  }

  suspend(request: Request, [first = 0, second = 0]: Value[]): Value | Code {
    this.add([ask(request, first, second), this.unwind(0)]);
    return this.result ? 0 : [];
  }

  private unwind(passed: Value): Code {
    const fields = or(shl(passed, SITE.passed), this.result << SITE.result);
    return [set(this.registers.site, fields), br(this.exits.unwind)];
  }

  private get hasWords(): Value {
    return gt(this.registers.top, add(this.registers.frame, FRAME_STACK));
  }

  /** Released stories pop an empty stack, and count on finding what interpreters keep under it: the last local. */
  private get underneath(): Value {
    return load16(add(this.registers.frame, shl(this.registers.localCount, 1)), DEEP);
  }

  /** The local or global in `number`. Locals that the routine lacks stay 0. */
  private named(): Value {
    const { number, frame } = this.registers;
    const base = select(lt(number, FIRST_GLOBAL), add(frame, DEEP), GLOBALS - 2 * FIRST_GLOBAL);
    return load16(add(base, shl(number, 1)));
  }

  private setNamed(value: Value): Code {
    const { number, frame, localCount } = this.registers;
    return when(
      le(number, localCount),
      store16(add(frame, shl(number, 1)), value, DEEP),
      when(ge(number, FIRST_GLOBAL), storeGlobal(shl(sub(number, FIRST_GLOBAL), 1), value)),
    );
  }
}
