import { Fault } from "../errors.js";
import type { Budget } from "../runtime/budget.js";
import { type Memory, WATCH_TEXT } from "../runtime/memory.js";
import { HEADER } from "../story/header.js";
import type { Story } from "../story/story.js";
import type { Charset } from "./charset.js";

interface Decoded {
  text: string;
  /** Address and value of each word of dynamic memory that went into the text. */
  sources: number[];
  /** Whether memory reports every change to those words, and its `textVersion` when they were last compared. */
  watched: boolean;
  checkedAt: number;
}

const MAX_CACHED_CHARACTERS = 4_000_000;
/** With its abbreviations. Words are counted, since shifts take time but print nothing. */
const MAX_STRING_WORDS = 50_000;

/** Z-encoded strings to text. Each is decoded once, and again only if the memory that it came from changes. */
export class TextDecoder {
  private readonly cache = new Map<number, Decoded>();
  private cachedCharacters = 0;
  private wordsRead = 0;
  private readonly abbreviations: number;

  constructor(
    private readonly story: Story,
    private readonly memory: Memory,
    private readonly charset: Charset,
  ) {
    this.abbreviations = memory.word(HEADER.abbreviations);
  }

  /** Running code passes its `budget`, which decoding then draws on. */
  at(address: number, budget?: Budget): string {
    const known = this.cache.get(address);
    if (known === undefined) return this.decodeAndKeep(address, budget);
    return (known.watched && known.checkedAt === this.memory.textVersion) || this.stillHolds(known)
      ? known.text
      : this.decodeAndKeep(address, budget);
  }

  private decodeAndKeep(address: number, budget?: Budget): string {
    const sources: number[] = [];
    const text = this.decode(address, sources, false);
    budget?.spendTime(this.wordsRead);
    this.cachedCharacters += text.length + sources.length;
    if (this.cachedCharacters > MAX_CACHED_CHARACTERS) {
      this.cache.clear();
      this.cachedCharacters = 0;
    }
    const { memory } = this;
    const watched = sources.every(
      (source, at) =>
        at % 2 === 1 || (memory.watch(source, WATCH_TEXT) && memory.watch(source + 1, WATCH_TEXT)),
    );
    this.cache.set(address, { text, sources, watched, checkedAt: memory.textVersion });
    return text;
  }

  /** Decodes at most `words` words, for dictionary entries, which need not mark their end. */
  prefix(address: number, words: number): string {
    return this.decode(address, [], false, words);
  }

  private stillHolds(decoded: Decoded): boolean {
    const { sources } = decoded;
    const { view } = this.memory;
    for (let at = 0; at < sources.length; at += 2) {
      if (view.getUint16(sources[at]) !== sources[at + 1]) return false;
    }
    decoded.checkedAt = this.memory.textVersion;
    return true;
  }

  private read(address: number, sources: number[]): number {
    if (address + 2 > this.story.bytes.length) throw new Fault("a string runs past the end of the story");
    if (++this.wordsRead > MAX_STRING_WORDS) throw new Fault("a string has no end");
    const word = this.memory.word(address);
    if (address < this.story.staticBase) sources.push(address, word);
    return word;
  }

  private decode(address: number, sources: number[], abbreviated: boolean, words = Infinity): string {
    const { version } = this.story;
    const { alphabets, characters } = this.charset;
    if (!abbreviated) this.wordsRead = 0;
    const codes: number[] = [];
    for (let word = 0, count = 0; word < 0x8000 && count < words; count++) {
      word = this.read(address + 2 * count, sources);
      codes.push((word >> 10) & 31, (word >> 5) & 31, word & 31);
    }

    const parts: string[] = [];
    let locked = 0;
    let alphabet = 0;
    for (let at = 0; at < codes.length; at++) {
      const code = codes[at];
      let part = "";
      if (code === 0) part = " ";
      else if (code === 1 && version === 1) part = "\n";
      else if (code === 1 || (code <= 3 && version >= 3)) {
        // An abbreviation inside another is illegal; skipping it keeps decoding finite.
        if (++at < codes.length && !abbreviated) {
          const entry = this.abbreviations + 2 * (32 * (code - 1) + codes[at]);
          part = this.decode(2 * this.read(entry, sources), sources, true);
        }
      } else if (code <= 5) {
        alphabet = (locked + 1 + (code & 1)) % 3;
        if (version <= 2 && code >= 4) locked = alphabet;
        continue;
      } else if (alphabet === 2 && code === 6) {
        at += 2;
        if (at < codes.length) part = characters[(codes[at - 1] << 5) | codes[at]] ?? "?";
      } else part = characters[alphabets[26 * alphabet + code - 6]];
      alphabet = locked;
      parts.push(part);
    }
    return parts.join("");
  }
}
