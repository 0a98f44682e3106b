import { CHARACTERS, WORD } from "../core/layout.js";
import { keyBytes } from "../core/text/input.js";
import type { Core } from "../runtime/core.js";
import type { Story } from "../story/story.js";

export interface DictionaryEntry {
  address: number;
  word: string;
}

/** No key holds more characters. */
const LONGEST_WORD = 10;
const decoded = new WeakMap<Story, DictionaryEntry[]>();

/** A machine's dictionary (section 13 of the standard). */
export class Dictionary {
  readonly keyBytes: number;
  private readonly address: number;

  /** `core` puts the machine's state in place first. */
  constructor(
    private readonly story: Story,
    private readonly core: () => Core,
  ) {
    this.keyBytes = keyBytes(story);
    this.address = story.dictionaryAddress;
  }

  get entryLength(): number {
    return this.core().bytes[this.afterSeparators];
  }

  get separators(): string[] {
    const core = this.core();
    const codes = core.bytes.subarray(this.address + 1, this.afterSeparators);
    return Array.from(codes, (code) => core.text(CHARACTERS + 2 * code, 2).replace("\0", ""));
  }

  get entries(): readonly DictionaryEntry[] {
    let entries = decoded.get(this.story);
    if (!entries) {
      const { afterSeparators, entryLength } = this;
      const core = this.core();
      entries = Array.from({ length: this.size }, (_, index) => {
        const address = afterSeparators + 3 + index * entryLength;
        return { address, word: core.decode(address, this.keyBytes / 2) };
      });
      decoded.set(this.story, entries);
    }
    return entries;
  }

  get size(): number {
    return this.core().calls.dictionarySize(this.address);
  }

  /** The address of a word's entry, or 0. */
  lookup(word: string): number {
    const { bytes, calls } = this.core();
    const lower = word.toLowerCase();
    const length = Math.min(lower.length, LONGEST_WORD);
    for (let at = 0; at < length; at++) bytes[WORD + at] = calls.zsciiOf(lower.charCodeAt(at));
    return calls.findWord(this.address, WORD, WORD + length);
  }

  private get afterSeparators(): number {
    return this.address + 1 + this.core().bytes[this.address];
  }
}
