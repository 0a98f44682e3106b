// The binary format (section 5 of the WebAssembly specification).
import { type Callee, END, Label, type Node, type Part } from "./code.js";

const I32 = 0x7f;
const FUNCTION_REFERENCE = 0x70;
const MOST_PARAMETERS = 5;
/** The limit that the WebAssembly JavaScript interface sets. */
const MAX_FUNCTION_BYTES = 7_654_321;
const SECTION = { type: 1, import: 2, function: 3, table: 4, export: 7, element: 9, code: 10 };
const KIND = { function: 0, table: 1, memory: 2 };

export interface FunctionCode {
  /** How many locals it has beside its parameters. */
  locals: number;
  body: Part;
}

/** Every function takes and returns 32-bit integers, so its type is numbered by their counts. */
export const typeOf = (parameters: number, results: number): number => 3 * parameters + results;
const TYPE_COUNT = typeOf(MOST_PARAMETERS + 1, 0);

class Writer {
  private bytes = new Uint8Array(1024);
  private length = 0;
  private depth = 0;

  get written(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  byte(value: number): void {
    if (this.length === this.bytes.length) {
      const full = this.bytes;
      this.bytes = new Uint8Array(4 * full.length);
      this.bytes.set(full);
    }
    this.bytes[this.length++] = value;
  }

  unsigned(value: number): void {
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.byte(rest | 0x80);
    this.byte(rest);
  }

  name(text: string): void {
    this.unsigned(text.length);
    for (let at = 0; at < text.length; at++) this.byte(text.charCodeAt(at));
  }

  code(part: Part): void {
    if (typeof part === "number") this.constant(part);
    else if (Array.isArray(part)) for (let at = 0; at < part.length; at++) this.code(part[at]);
    else this.instruction(part as Node);
  }

  private constant(value: number): void {
    this.byte(0x41);
    let rest = value | 0;
    for (; rest > 63 || rest < -64; rest >>= 7) this.byte(rest | 0x80);
    this.byte(rest & 0x7f);
  }

  private instruction({ op, immediate, operands }: Node): void {
    for (let at = 0; at < operands.length; at++) this.code(operands[at]);
    if (op.byte === null) return;
    this.byte(op.byte);
    switch (op.immediate) {
      case "none":
        if (op === END) this.depth--;
        return;
      case "memory":
        if (op.suffix.length > 0) this.byte(op.suffix[0]);
        this.byte(0);
        this.unsigned(immediate as number);
        return;
      case "index":
        this.unsigned(immediate as number);
        break;
      case "opens":
        this.depth++;
        if (immediate instanceof Label) immediate.depth = this.depth;
        break;
      case "label":
        this.unsigned(this.depth - (immediate as Label).depth);
        return;
      case "labels":
        this.unsigned((immediate as Label[]).length - 1);
        for (const { depth } of immediate as Label[]) this.unsigned(this.depth - depth);
        return;
      case "function":
        this.unsigned((immediate as Callee).index);
        return;
    }
    for (let at = 0; at < op.suffix.length; at++) this.byte(op.suffix[at]);
  }
}

function unsigned(value: number): Uint8Array {
  const bytes: number[] = [];
  let rest = value;
  for (; rest > 0x7f; rest >>>= 7) bytes.push(rest | 0x80);
  return Buffer.from([...bytes, rest]);
}

/** A function's entry in the code section. */
export function encodeFunction({ locals, body }: FunctionCode): Uint8Array {
  const writer = new Writer();
  writer.byte(1);
  writer.unsigned(locals);
  writer.byte(I32);
  writer.code(body);
  writer.byte(END.byte as number);
  if (writer.written.length > MAX_FUNCTION_BYTES) throw new RangeError("A function is too long.");
  return Buffer.concat([unsigned(writer.written.length), writer.written]);
}

function section(id: number, count: number, write: (writer: Writer) => void): Uint8Array[] {
  const writer = new Writer();
  writer.unsigned(count);
  write(writer);
  return [Buffer.of(id), unsigned(writer.written.length), writer.written];
}

/** A section whose entries are already encoded, in any number of pieces. */
function list(id: number, entries: number, pieces: readonly Uint8Array[]): Uint8Array[] {
  const count = unsigned(entries);
  return [
    Buffer.of(id),
    unsigned(pieces.reduce((size, piece) => size + piece.length, count.length)),
    count,
    ...pieces,
  ];
}

/**
 * A module that imports `env.memory`, and `env.host` as function 0. It exports a `table` that has each other function
 * at its index, and `atSlotZero` at 0.
 */
export function encodeModule(
  hostType: number,
  atSlotZero: Callee,
  types: Uint8Array,
  code: readonly Uint8Array[],
): Uint8Array {
  return Buffer.concat([
    Buffer.from("\0asm\x01\0\0\0", "latin1"),
    ...section(SECTION.type, TYPE_COUNT, (writer) => {
      const integers = (count: number) => writer.name(String.fromCharCode(I32).repeat(count));
      for (let type = 0; type < TYPE_COUNT; type++) {
        writer.byte(0x60);
        integers(Math.floor(type / 3));
        integers(type % 3);
      }
    }),
    ...section(SECTION.import, 2, (writer) => {
      const entry = (field: string, bytes: number[]) => {
        writer.name("env");
        writer.name(field);
        for (const byte of bytes) writer.byte(byte);
      };
      entry("memory", [KIND.memory, 0, 0]);
      entry("host", [KIND.function, hostType]);
    }),
    ...list(SECTION.function, types.length, [types]),
    ...list(SECTION.table, 1, [Buffer.of(FUNCTION_REFERENCE, 0), unsigned(types.length + 1)]),
    ...section(SECTION.export, 1, (writer) => {
      writer.name("table");
      writer.byte(KIND.table);
      writer.unsigned(0);
    }),
    ...section(SECTION.element, 1, (writer) => {
      writer.byte(0);
      writer.code(0);
      writer.byte(END.byte as number);
      writer.unsigned(types.length + 1);
      writer.unsigned(atSlotZero.index);
      for (let index = 1; index <= types.length; index++) writer.unsigned(index);
    }),
    ...list(SECTION.code, types.length, code),
  ]);
}
