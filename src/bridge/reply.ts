import { writeSync } from "node:fs";

/** How Python is to read a reply's content. */
export const Kind = { json: 0, error: 1, turns: 2 } as const;
type Kind = (typeof Kind)[keyof typeof Kind];

/** The size of the whole reply and its kind, 32 bits each. */
const HEADER_BYTES = 8;
/** UTF-8 never holds this byte, so texts need no escaping. */
const END_OF_TEXT = 0xff;
const MOST_BYTES_PER_CHARACTER = 3;

/** Builds every reply in one buffer: the header, a table of numbers with their low bytes first, then texts. */
export class Reply {
  #bytes = Buffer.alloc(1 << 16);
  #end = 0;

  /** Drops the last reply, and sets room aside for the table. */
  begin(kind: Kind, tableBytes = 0): this {
    this.#end = HEADER_BYTES + tableBytes;
    this.#makeRoom(0);
    this.#bytes.writeInt32LE(kind, 4);
    return this;
  }

  setFloat64(offset: number, value: number): void {
    this.#bytes.writeDoubleLE(value, HEADER_BYTES + offset);
  }

  /** For a value that fits in 32 bits, which spares making a BigInt. */
  setInt64(offset: number, value: number): void {
    this.#bytes.writeInt32LE(value, HEADER_BYTES + offset);
    this.#bytes.writeInt32LE(value >> 31, HEADER_BYTES + offset + 4);
  }

  setFlag(offset: number, value: boolean): void {
    this.#bytes[HEADER_BYTES + offset] = Number(value);
  }

  addText(text: string): void {
    this.#makeRoom(MOST_BYTES_PER_CHARACTER * text.length + 1);
    this.#end += this.#bytes.write(text, this.#end);
    this.#bytes[this.#end++] = END_OF_TEXT;
  }

  send(descriptor: number): void {
    this.#bytes.writeInt32LE(this.#end, 0);
    for (let sent = 0; sent < this.#end; ) sent += writeSync(descriptor, this.#bytes, sent, this.#end - sent);
  }

  #makeRoom(size: number): void {
    const needed = this.#end + size;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * needed);
  }
}
