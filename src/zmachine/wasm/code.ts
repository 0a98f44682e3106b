// A builder of WebAssembly instructions. Each is a node whose operands are written out before it.

export interface Op {
  name: string;
  /** Null for a node that only groups its operands. */
  byte: number | null;
  immediate: "none" | "index" | "memory" | "opens" | "label" | "labels" | "function" | "bytes";
  /** Fixed bytes that follow; for memory, before its offset. */
  suffix: readonly number[];
}

/** The target of a branch. Its depth is noted while its block is written out. */
export class Label {
  depth = 0;
}

export interface Callee {
  readonly label: string;
  readonly index: number;
  readonly type: number;
}

export interface Node<Yields extends boolean = boolean> {
  readonly op: Op;
  readonly immediate: number | Label | Label[] | Callee;
  readonly operands: readonly Part[];
  /** For the type checker alone: whether it leaves a value. */
  readonly yields?: Yields;
}

/** A number is a constant. */
export type Value = number | Node<true>;
export type Code = Node<false> | readonly Code[];
export type Part = number | Node | readonly Part[];
/** A local, or a 32-bit cell of memory. */
export type Variable = Node<true> & { readonly immediate: number };

const NONE: readonly never[] = [];
export const op = (
  name: string,
  byte: number | null,
  immediate: Op["immediate"] = "none",
  suffix: readonly number[] = NONE,
): Op => ({ name, byte, immediate, suffix });
export const node = <Yields extends boolean>(
  op: Op,
  operands: readonly Part[] = NONE,
  immediate: Node["immediate"] = 0,
): Node<Yields> => ({ op, immediate, operands });

const GROUP = op("", null);
const BLOCK = op("block", 0x02, "opens", [0x40]);
const LOOP = op("loop", 0x03, "opens", [0x40]);
const IF = op("if", 0x04, "opens", [0x40]);
const IF_VALUE = op("if (result i32)", 0x04, "opens", [0x7f]);
export const ELSE = op("else", 0x05);
export const END = op("end", 0x0b);
const BR = op("br", 0x0c, "label");
const BR_IF = op("br_if", 0x0d, "label");
const BR_TABLE = op("br_table", 0x0e, "labels");
const RETURN = op("return", 0x0f);
const CALL = op("call", 0x10, "function");
const CALL_INDIRECT = op("call_indirect", 0x11, "index", [0]);
const DROP = op("drop", 0x1a);
const SELECT = op("select", 0x1b);
const LOCAL_GET = op("local.get", 0x20, "index");
const LOCAL_SET = op("local.set", 0x21, "index");
const LOCAL_TEE = op("local.tee", 0x22, "index");
const MEMORY_COPY = op("memory.copy", 0xfc, "bytes", [0x0a, 0, 0]);

const unary = (name: string, byte: number, fold: (x: number) => number) => {
  const own = op(name, byte);
  return (x: Value): Value => (typeof x === "number" ? fold(x) : node(own, [x]));
};

/** `neutral` is the second operand that changes nothing. */
const binary = (name: string, byte: number, fold?: (x: number, y: number) => number, neutral?: number) => {
  const own = op(name, byte);
  return (x: Value, y: Value): Value => {
    if (y === neutral) return x;
    return fold && typeof x === "number" && typeof y === "number" ? fold(x, y) : node(own, [x, y]);
  };
};

export const not = unary("i32.eqz", 0x45, (x) => Number(x === 0));
export const signed = unary("i32.extend16_s", 0xc1, (x) => (x << 16) >> 16);
export const lowestBit = unary("i32.ctz", 0x68, (x) => 31 - Math.clz32(x & -x));
export const eq = binary("i32.eq", 0x46);
export const ne = binary("i32.ne", 0x47);
export const lt = binary("i32.lt_s", 0x48);
export const below = binary("i32.lt_u", 0x49);
export const gt = binary("i32.gt_s", 0x4a);
export const le = binary("i32.le_s", 0x4c);
export const ge = binary("i32.ge_s", 0x4e);
export const add = binary("i32.add", 0x6a, (x, y) => x + y, 0);
export const sub = binary("i32.sub", 0x6b, (x, y) => x - y, 0);
export const mul = binary("i32.mul", 0x6c, Math.imul, 1);
export const div = binary("i32.div_s", 0x6d);
export const rem = binary("i32.rem_s", 0x6f);
export const and = binary("i32.and", 0x71, (x, y) => x & y);
export const or = binary("i32.or", 0x72, (x, y) => x | y, 0);
export const xor = binary("i32.xor", 0x73);
export const shl = binary("i32.shl", 0x74, (x, y) => x << y, 0);
export const shr = binary("i32.shr_s", 0x75, (x, y) => x >> y, 0);

const loader = (name: string, byte: number) => {
  const own = op(name, byte, "memory");
  return (address: Value, offset = 0): Node<true> => node(own, [address], offset);
};
const storer = (name: string, byte: number) => {
  const own = op(name, byte, "memory");
  return (address: Value, value: Value, offset = 0): Code => node<false>(own, [address, value], offset);
};

export const load8 = loader("i32.load8_u", 0x2d);
export const load16 = loader("i32.load16_u", 0x2f);
export const load32 = loader("i32.load", 0x28);
export const load64 = loader("i64.load", 0x29);
export const store8 = storer("i32.store8", 0x3a);
export const store16 = storer("i32.store16", 0x3b);
export const store32 = storer("i32.store", 0x36);
export const store64 = storer("i64.store", 0x37);
export const copy = (to: Value, from: Value, bytes: Value): Code =>
  node<false>(MEMORY_COPY, [to, from, bytes]);

export const local = (index: number) => node(LOCAL_GET, NONE, index) as Variable;
export const cell = (address: number) => load32(0, address) as Variable;
export const set = (variable: Variable, value: Value): Code =>
  variable.op === LOCAL_GET
    ? node<false>(LOCAL_SET, [value], variable.immediate)
    : store32(0, value, variable.immediate);
/** Sets a local, and gives the value. */
export const tee = (variable: Variable, value: Value): Value => node(LOCAL_TEE, [value], variable.immediate);
/** For a call that has two results. */
export const setBoth = (first: Variable, second: Variable, results: Value): Code => [
  set(second, results),
  set(first, node(GROUP)),
];
export const increase = (variable: Variable, by: Value = 1): Code => set(variable, add(variable, by));

export const end: Code = node<false>(END);
export const unreachable: Code = node<false>(op("unreachable", 0x00));
export const openBlock = (label: Label): Code => node<false>(BLOCK, NONE, label);
export const openLoop = (label: Label): Code => node<false>(LOOP, NONE, label);
export const br = (label: Label): Code => node<false>(BR, NONE, label);
export const brIf = (label: Label, condition: Value): Code => node<false>(BR_IF, [condition], label);
/** Goes to the label that `index` picks, or to the last one if it is too high. */
const brTable = (labels: Label[], index: Value): Code => node<false>(BR_TABLE, [index], labels);
export const ret = (...values: Value[]): Code => node<false>(RETURN, values);
export const drop = (value: Value): Code => node<false>(DROP, [value]);
export const call = <Yields extends boolean>(callee: Callee, args: Value[]) =>
  node<Yields>(CALL, args, callee);
export const callIndirect = (type: number, args: Value[], slot: Value): Value =>
  node(CALL_INDIRECT, [args, slot], type);

const otherwise = node(ELSE);
export const when = (condition: Value, then: Code, orElse?: Code): Code =>
  node<false>(END, [node(IF, [condition]), then, orElse ? [otherwise, orElse] : NONE]);
/** Works out only the value that is chosen. */
export const choose = (condition: Value, then: Value, orElse: Value): Value =>
  node(END, [node(IF_VALUE, [condition]), then, otherwise, orElse]);
/** Works out both values, and needs no branch. */
export const select = (condition: Value, then: Value, orElse: Value): Value =>
  node(SELECT, [then, orElse, condition]);
export const after = (code: Code, value: Value): Value => node(GROUP, [code, value]);
export const min = (x: Value, y: Value): Value =>
  typeof x === "number" && typeof y === "number" ? Math.min(x, y) : select(lt(x, y), x, y);
export const max = (x: Value, y: Value): Value =>
  typeof x === "number" && typeof y === "number" ? Math.max(x, y) : select(gt(x, y), x, y);

/** Runs the code of the first case whose condition holds. */
export const firstOf = (cases: [Value, Code][], orElse: Code = NONE): Code =>
  cases.reduceRight((rest, [condition, code]) => when(condition, code, rest), orElse);

/** Runs the case that `index` picks. None may fall out of its end. */
export function switchOn(index: Value, cases: (Code | undefined)[], orElse: Code): Code {
  const labels = new Map([...cases, orElse].map((code) => [code ?? orElse, new Label()]));
  const targets = Array.from([...cases, orElse], (code) => labels.get(code ?? orElse) as Label);
  return [
    [...labels.values()].reverse().map(openBlock),
    brTable(targets, index),
    [...labels.keys()].map((code) => [end, code]),
  ];
}

export function whilst(condition: Value, body: Code): Code {
  const again = new Label();
  return [openLoop(again), when(condition, [body, br(again)]), end];
}

export const forRange = (counter: Variable, from: Value, limit: Value, body: Code, step: Value = 1): Code => [
  set(counter, from),
  whilst(lt(counter, limit), [body, increase(counter, step)]),
];
