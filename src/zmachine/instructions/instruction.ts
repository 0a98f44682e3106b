import type { Opcode } from "./opcode.js";

export interface Operand {
  kind: "constant" | "variable";
  value: number;
}

export interface Branch {
  /** The outcome of the test on which the branch is taken. */
  when: boolean;
  /** An address; 0 and 1 return that value. */
  to: number;
}

export interface Instruction {
  address: number;
  opcode: Opcode;
  operands: Operand[];
  /** Where the store byte, the branch or the text starts. */
  afterOperands: number;
  next: number;
  store?: number;
  branch?: Branch;
  /** Where a jump by a constant goes. */
  target?: number;
  textAddress?: number;
}
