import { Fault } from "../errors.js";
import { Result } from "../runtime/frame.js";
import type { Instruction, Operand } from "./instruction.js";
import { isInVersion, neededBy, OPERAND, type Opcode, type OperandCount } from "./opcode.js";
import { ILLEGAL, OPCODES, RESUME } from "./opcodes.js";

/** The first stage: bytes to instructions (section 4 of the standard). */
export class Decoder {
  private readonly opcodes: Record<OperandCount, Opcode[]> = {
    "0OP": [],
    "1OP": [],
    "2OP": [],
    VAR: [],
    EXT: [],
  };
  private readonly version: number;
  private at = 0;

  constructor(private readonly code: Uint8Array) {
    this.version = code[0];
    for (const opcode of OPCODES) {
      if (isInVersion(opcode, this.version)) this.opcodes[opcode.count][opcode.number] = opcode;
    }
  }

  /** A routine's header: the initial values of its locals, and where its code starts. */
  header(address: number): { locals: number[]; start: number } {
    this.at = address;
    const length = this.byte();
    if (length > 15 || this.at >= this.code.length) throw new Fault(`there is no routine at ${address}`);
    const locals = Array.from({ length }, () => (this.version <= 4 ? this.word() : 0));
    return { locals, start: this.at };
  }

  instruction(address: number): Instruction {
    this.at = address;
    const first = this.byte();
    let opcode: Opcode | undefined;
    let types: number[];
    if (first < 0x80) {
      opcode = this.opcodes["2OP"][first & 31];
      types = [
        first & 0x40 ? OPERAND.variable : OPERAND.small,
        first & 0x20 ? OPERAND.variable : OPERAND.small,
      ];
    } else if (first === 0xbe && this.version >= 5) {
      opcode = this.opcodes.EXT[this.byte()];
      types = this.types(1);
    } else if (first < 0xc0) {
      const type = (first >> 4) & 3;
      opcode = this.opcodes[type === OPERAND.omitted ? "0OP" : "1OP"][first & 15];
      types = type === OPERAND.omitted ? [] : [type];
    } else {
      opcode = this.opcodes[first < 0xe0 ? "2OP" : "VAR"][first & 31];
      types = this.types(first === 0xec || first === 0xfa ? 2 : 1);
    }
    if (!opcode || types.length < neededBy(opcode)) return illegalAt(address);
    const operands = types.map(
      (type): Operand => ({
        kind: type === OPERAND.variable ? "variable" : "constant",
        value: type === OPERAND.large ? this.word() : this.byte(),
      }),
    );
    return this.finish(address, opcode, operands, opcode.stores, opcode.branches);
  }

  resumption(address: number, result: Result): Instruction {
    this.at = address;
    return this.finish(address, RESUME, [], result === Result.store, result === Result.branch);
  }

  private finish(address: number, opcode: Opcode, operands: Operand[], stores = false, branches = false) {
    const afterOperands = this.at;
    const store = stores ? this.byte() : undefined;
    const branch = branches ? this.branch() : undefined;
    if (opcode.hasText) while (this.word() < 0x8000 && this.at <= this.code.length);
    const next = this.at;
    if (address < 0 || next > this.code.length) return illegalAt(address);
    const jumps = opcode.name === "jump" && operands[0].kind === "constant";
    const target = jumps ? next + ((operands[0].value << 16) >> 16) - 2 : undefined;
    const textAddress = opcode.hasText ? afterOperands : undefined;
    return { address, opcode, operands, afterOperands, next, store, branch, target, textAddress };
  }

  private branch() {
    const first = this.byte();
    const offset = first & 0x40 ? first & 0x3f : (((first << 8) | this.byte()) << 18) >> 18;
    return { when: first >= 0x80, to: offset === 0 || offset === 1 ? offset : this.at + offset - 2 };
  }

  private types(byteCount: number): number[] {
    const bits = byteCount === 2 ? this.word() : (this.byte() << 8) | 0xff;
    const types: number[] = [];
    for (let shift = 14; shift >= 0 && ((bits >> shift) & 3) !== OPERAND.omitted; shift -= 2)
      types.push((bits >> shift) & 3);
    return types;
  }

  private byte(): number {
    return this.code[this.at++] ?? 0;
  }

  private word(): number {
    return (this.byte() << 8) | this.byte();
  }
}

/** It has the fields of any other instruction, which keeps the compiler's own code fast. */
export function illegalAt(address: number): Instruction {
  const unused = { store: undefined, branch: undefined, target: undefined, textAddress: undefined };
  return { address, opcode: ILLEGAL, operands: [], afterOperands: address, next: address, ...unused };
}
