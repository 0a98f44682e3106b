import type { Request } from "../runtime/frame.js";
import type { Story } from "../story/story.js";
import type { Code, Value, Variable } from "../wasm/code.js";

export type OperandCount = "0OP" | "1OP" | "2OP" | "VAR" | "EXT";

/**
 * Gives an instruction's code from its operands: the value for an opcode that stores, the
 * condition for one that only branches, and plain code otherwise. Every value is an unsigned 16-bit integer.
 */
export type Translation = (operands: Value[], writer: Writer) => Value | Code;

/** What an opcode may use. The compiler and the interpreter each have their own. */
export interface Writer {
  readonly story: Story;
  /** Whether the code runs often, so that speed counts for more than size. */
  readonly isHot: boolean;
  /** The depth of calls, and the count of arguments in its low three bits. */
  readonly nesting: Value;
  /** Where the store byte, the branch or the text starts. */
  readonly afterOperands: Value;
  add(code: Code): void;
  scratch(name: "address" | "value" | "limit"): Variable;
  pop(): Value;
  push(value: Value): Code;
  /** These two take a variable's number. The top of the stack is read and written in place. */
  peek(variable: Value): Value;
  poke(variable: Value, value: Value): Code;
  jump(offset: Value): Code;
  call(routine: Value, args: Value[]): Value | Code;
  leave(result: Value): Code;
  /** Unwinds the stack. The instruction is finished when its frame is resumed. */
  suspend(request: Request, operands: Value[]): Value | Code;
}

export interface Opcode {
  count: OperandCount;
  number: number;
  name: string;
  translate: Translation;
  /** The first and last versions that have it. */
  from?: number;
  until?: number;
  /** Operands that must be given; by default, what its count says. */
  needs?: number;
  /** The most operands that it looks at, where that is more. A call looks at all. */
  takes?: number;
  stores?: boolean;
  /** An opcode that also stores branches when the value is not 0. */
  branches?: boolean;
  /** Beside what its operands and its result do to the stack. */
  pops?: boolean;
  pushes?: boolean;
  /** Encoded text follows the instruction. */
  hasText?: boolean;
  /** Control never reaches the next instruction. */
  ends?: boolean;
}

const NEEDED: Record<OperandCount, number> = { "0OP": 0, "1OP": 1, "2OP": 2, VAR: 0, EXT: 0 };

export const neededBy = ({ needs, count }: Opcode): number => needs ?? NEEDED[count];
export const isInVersion = ({ from = 1, until = 8 }: Opcode, version: number): boolean =>
  from <= version && version <= until;

/** How an operand is given (section 4.2 of the standard). */
export const OPERAND = { large: 0, small: 1, variable: 2, omitted: 3 };
export const FIRST_GLOBAL = 16;
