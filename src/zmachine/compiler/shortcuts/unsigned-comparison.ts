// The Z-machine compares only signed words, so Inform calls a routine to compare addresses, as on every checked
// access to an array. That routine is known by what it does, and its call becomes one comparison.

import { wrapped } from "../../core/memory.js";
import type { Decoder } from "../../instructions/decode.js";
import type { Instruction } from "../../instructions/instruction.js";
import { leavingWork } from "../../instructions/work.js";
import { below, sub, type Value } from "../../wasm/code.js";

/** These cover every way in which two words, and their low 15 bits, can stand to each other and to 0. */
const SAMPLES = [0, 1, 2, 0x8000, 0x8001, 0x8002];
const LOW_BITS = 0x7fff;
const MOST_STEPS = 16;

/** What each call costs. */
export const COMPARISON_WORK = leavingWork(0, 0);

const signedWord = (word: number) => (word << 16) >> 16;

/** What the routine returns, or null if it does more than compare its arguments with each other and with 0. */
function resultOf(decoder: Decoder, address: number, first: number, second: number): number | null {
  const { locals, start } = decoder.header(address);
  if (locals.length < 2 || locals.some((initial) => initial !== 0)) return null;
  const variables = [Number.NaN, first, second, ...locals.slice(2)];
  for (let at = start, step = 0; step < MOST_STEPS; step++) {
    const { opcode, operands, store = 0, branch, next, afterOperands } = decoder.instruction(at);
    const { name } = opcode;
    const values = operands.map(({ kind, value }) =>
      kind === "constant" ? value : (variables[value] ?? Number.NaN),
    );
    const [x, y] = values.map(signedWord);
    if (values.some(Number.isNaN) || leavingWork(start, afterOperands) !== COMPARISON_WORK) return null;
    if (opcode.ends)
      return { rtrue: 1, rfalse: 0, ret: operands[0]?.kind === "constant" ? values[0] : null }[name] ?? null;
    const constants = operands.flatMap(({ kind, value }) => (kind === "constant" ? [value] : [])).join();
    at = next;
    if (name === "and" && constants === `${LOW_BITS}` && store > 0 && store < variables.length) {
      variables[store] = x & y;
      continue;
    }
    const holds = { je: x === y, jl: x < y, jg: x > y }[name];
    if (holds === undefined || !branch || operands.length !== 2 || !["", "0"].includes(constants))
      return null;
    if (holds !== branch.when) continue;
    if (branch.to === 0 || branch.to === 1) return branch.to;
    if (branch.to < next) return null;
    at = branch.to;
  }
  return null;
}

export const isUnsignedComparison = (decoder: Decoder, address: number): boolean =>
  SAMPLES.every((x) =>
    SAMPLES.every((y) => resultOf(decoder, address, x, y) === (Math.sign(x - y) & 0xffff)),
  );

/** The routine's result: 1, 0 or -1. */
export const compareUnsigned = (x: Value, y: Value): Value => wrapped(sub(below(y, x), below(x, y)));

/** The same, where the next instruction takes it off the stack only to test its sign. */
export function testOfSign(
  { opcode, operands: [tested, zero] }: Instruction,
  x: Value,
  y: Value,
): Value | null {
  const isOfStack =
    tested?.kind === "variable" && tested.value === 0 && zero?.kind === "constant" && zero.value === 0;
  return (isOfStack && { jl: below(x, y), jg: below(y, x) }[opcode.name]) || null;
}
