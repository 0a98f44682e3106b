import { packSite, type Request, Result } from "../runtime/frame.js";
import { GUARD_WORD } from "../runtime/memory.js";
import type { Story } from "../story/story.js";
import type { EvaluationStack } from "./evaluation-stack.js";
import { constantOf } from "./expressions.js";
import type { Instruction } from "./instruction.js";

export interface RoutineContext {
  story: Story;
  guards: Uint8Array;
  localCount: number;
  stack: EvaluationStack;
  /** Filled while writing: the packed addresses of the routines called by name. */
  callees: Set<number>;
  /** Set while writing, if the routine calls or suspends. */
  unwinds: boolean;
}

export interface BlockCode {
  lines: string[];
  /** When the last instruction's branch is taken. */
  condition?: string;
}

/** Turns a block's instructions into statements, and gives the opcodes their means to do so. */
export class BlockWriter {
  readonly story: Story;
  instruction!: Instruction;
  private readonly lines: string[] = [];

  constructor(private readonly routine: RoutineContext) {
    this.story = routine.story;
  }

  translate(instructions: Instruction[]): BlockCode {
    let condition: string | undefined;
    for (const instruction of instructions) {
      this.instruction = instruction;
      const { opcode, operands, store, branch } = instruction;
      const values = operands.map(({ kind, value }, index) => {
        if (kind === "constant") return `${value}`;
        return value === 0 ? this.pop(index) : this.read(value);
      });
      let code = opcode.translate(values, this);
      if (store !== undefined && branch) {
        this.add(`t = ${code};`);
        this.add(this.write(store, "t"));
        code = "t !== 0";
      } else if (store !== undefined) this.add(this.write(store, code));
      else if (!branch && code !== "t" && code !== "result") this.add(code);
      if (branch) condition = branch.when ? code : `!(${code})`;
    }
    return { lines: this.lines, condition };
  }

  add(statement: string): void {
    if (statement !== "") this.lines.push(statement);
  }

  /** `operand` tells apart the values that one instruction pops. */
  pop(operand = 7): string {
    return this.routine.stack.pop(operand, this.lines);
  }

  write(variable: number, value: string): string {
    if (variable === 0) return this.routine.stack.push(value);
    if (variable <= this.routine.localCount) return `l${variable} = ${value};`;
    if (variable < 16) return `${value};`;
    const address = this.globalAddress(variable);
    const guarded = address > 0xffff || this.routine.guards[address] & GUARD_WORD;
    return `${guarded ? "memory.setWord" : "view.setUint16"}(${address}, ${value});`;
  }

  /** Reads the variable whose number is `variable`; the top of the stack is read in place. */
  peek(variable: string): string {
    const number = constantOf(variable);
    if (number !== null) return number === 0 ? this.routine.stack.top() : this.read(number & 255);
    const locals = this.localNumbers().map((local) => `a === ${local} ? l${local} : `);
    const rest = `a > 15 ? view.getUint16(${this.globalAddress(0)} + 2 * a) : ${locals.join("")}0`;
    return `((a = ${variable} & 255) === 0 ? ${this.routine.stack.top()} : ${rest})`;
  }

  /** Writes the variable whose number is `variable`; the top of the stack is written in place. */
  poke(variable: string, value: string): string {
    const number = constantOf(variable);
    if (number !== null)
      return number === 0 ? this.routine.stack.setTop(value) : this.write(number & 255, value);
    const locals = this.localNumbers().map((local) => `else if (a === ${local}) l${local} = ${value}; `);
    const global = `else if (a > 15) memory.setWord(${this.globalAddress(0)} + 2 * a, ${value});`;
    return `if ((a = ${variable} & 255) === 0) { ${this.routine.stack.setTop(value)} } ${locals.join("")}${global}`;
  }

  call(routine: string, args: string[]): string {
    const packed = constantOf(routine);
    let callee = `routineAt(${routine})`;
    if (packed !== null && this.story.unpackRoutine(packed) >= this.story.staticBase) {
      this.routine.callees.add(packed);
      callee = `(r${packed} ??= ${callee})`;
    }
    this.add(`if ((t = ${callee}(${args.join(", ")})) < 0) { ${this.unwind(args.length)} }`);
    return "t";
  }

  /** Hands control to the runtime. The code that follows runs in the routine's continuation. */
  suspend(request: Request, [first = "0", second = "0"]: string[]): string {
    this.add(`ask(${request}, ${first}, ${second}); ${this.unwind(0)}`);
    return "t";
  }

  private unwind(passed: number): string {
    const { store, branch, afterOperands } = this.instruction;
    const result = store !== undefined ? Result.store : branch ? Result.branch : Result.discard;
    const site = packSite({ address: afterOperands, result, passed, localCount: this.routine.localCount });
    this.routine.unwinds = true;
    return `site = ${site}; ${this.routine.stack.noteDepth()}break unwind;`;
  }

  /** Reading a local that the routine lacks gives 0: other interpreters go on too. */
  private read(variable: number): string {
    if (variable >= 16) return `view.getUint16(${this.globalAddress(variable)})`;
    return variable <= this.routine.localCount && variable > 0 ? `l${variable}` : "0";
  }

  private globalAddress(variable: number): number {
    return this.story.globalsAddress + 2 * (variable - 16);
  }

  private localNumbers(): number[] {
    return Array.from({ length: this.routine.localCount }, (_, index) => index + 1);
  }
}
