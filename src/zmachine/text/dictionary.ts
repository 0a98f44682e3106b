import type { Memory } from "../runtime/memory.js";
import type { Charset } from "./charset.js";
import type { TextDecoder } from "./text-decoder.js";
import type { WordEncoder } from "./word-encoder.js";

export interface DictionaryEntry {
  address: number;
  word: string;
}

export interface TextTools {
  memory: Memory;
  charset: Charset;
  decoder: TextDecoder;
  encoder: WordEncoder;
}

/** A dictionary table (section 13 of the standard), read from memory as it is now. */
export class Dictionary {
  private decoded: DictionaryEntry[] | undefined;

  constructor(
    private readonly address: number,
    private readonly tools: TextTools,
  ) {}

  get keyBytes(): number {
    return this.tools.encoder.keyBytes;
  }

  get entryLength(): number {
    return this.tools.memory.bytes[this.afterSeparators];
  }

  get separators(): string[] {
    const codes = this.tools.memory.bytes.subarray(this.address + 1, this.afterSeparators);
    return Array.from(codes, (code) => this.tools.charset.characters[code]);
  }

  get entries(): readonly DictionaryEntry[] {
    this.decoded ??= Array.from({ length: this.size }, (_, index) => {
      const address = this.afterSeparators + 3 + index * this.entryLength;
      return { address, word: this.tools.decoder.prefix(address, this.keyBytes / 2) };
    });
    return this.decoded;
  }

  /** How many entries there are; fewer than the table claims if they would not be addressable. */
  get size(): number {
    const room = Math.floor((0x10000 - this.afterSeparators - 3) / Math.max(this.entryLength, this.keyBytes));
    return Math.max(0, Math.min(Math.abs(this.signedCount), room));
  }

  get sorted(): boolean {
    return this.signedCount >= 0;
  }

  /** The address of a word's entry, or 0. */
  lookup(word: string): number {
    const lower = word.toLowerCase();
    const zscii = new Uint8Array(Math.min(lower.length, 10));
    for (let at = 0; at < zscii.length; at++) zscii[at] = this.tools.charset.encode(lower.charCodeAt(at));
    return this.find(zscii, 0, zscii.length);
  }

  find(zscii: Uint8Array, start: number, end: number): number {
    const { bytes } = this.tools.memory;
    const key = this.tools.encoder.encode(zscii, start, end);
    const { entryLength, sorted } = this;
    const first = this.afterSeparators + 3;
    for (let low = 0, high = this.size - 1; low <= high; ) {
      const middle = sorted ? (low + high) >> 1 : low;
      const entry = first + middle * entryLength;
      let order = 0;
      for (let at = 0; at < key.length && order === 0; at++) order = key[at] - bytes[entry + at];
      if (order === 0) return entry;
      if (order > 0 || !sorted) low = middle + 1;
      else high = middle - 1;
    }
    return 0;
  }

  isSeparator(code: number): boolean {
    const { bytes } = this.tools.memory;
    for (let at = this.afterSeparators - 1; at > this.address; at--) if (bytes[at] === code) return true;
    return false;
  }

  private get afterSeparators(): number {
    return this.address + 1 + this.tools.memory.bytes[this.address];
  }

  /** Negative for an unsorted table. */
  private get signedCount(): number {
    return this.tools.memory.view.getInt16(this.afterSeparators + 1);
  }
}
