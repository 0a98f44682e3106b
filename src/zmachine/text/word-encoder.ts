import type { Charset } from "./charset.js";

const PAD = 5;

/** Turns a word into the key under which a dictionary files it (section 3.7 of the standard). */
export class WordEncoder {
  /** 4 in versions 1 to 3, otherwise 6. */
  readonly keyBytes: number;
  /** For each ZSCII code, its place in the three alphabets, or -1. */
  private readonly places = new Int8Array(256).fill(-1);
  private readonly codes = new Uint8Array(16);
  private readonly key: Uint8Array;

  constructor(
    private readonly version: number,
    charset: Charset,
  ) {
    this.keyBytes = version <= 3 ? 4 : 6;
    this.key = new Uint8Array(this.keyBytes);
    // Place 52 is the escape to a ten-bit code, not a character.
    for (let place = 77; place >= 0; place--) if (place !== 52) this.places[charset.alphabets[place]] = place;
  }

  /** The result is overwritten by the next call. */
  encode(zscii: Uint8Array, start: number, end: number): Uint8Array {
    const { codes, key } = this;
    const wanted = (this.keyBytes / 2) * 3;
    let count = 0;
    let locked = 0;
    for (let at = start; at < end && count < wanted; at++) {
      const place = this.places[zscii[at]];
      const alphabet = this.alphabetOf(zscii[at]);
      if (alphabet !== locked) {
        const step = (alphabet - locked + 3) % 3;
        // Versions 1 and 2 lock the shift when the next character needs it too.
        const locks = this.version <= 2 && at + 1 < end && this.alphabetOf(zscii[at + 1]) === alphabet;
        codes[count++] = (this.version <= 2 && !locks ? 1 : 3) + step;
        if (locks) locked = alphabet;
      }
      if (place >= 0) codes[count++] = (place % 26) + 6;
      else {
        codes[count++] = 6;
        codes[count++] = zscii[at] >> 5;
        codes[count++] = zscii[at] & 31;
      }
    }
    while (count < wanted) codes[count++] = PAD;
    for (let from = 0, to = 0; from < wanted; from += 3, to += 2) {
      key[to] = (codes[from] << 2) | (codes[from + 1] >> 3);
      key[to + 1] = (codes[from + 1] << 5) | codes[from + 2];
    }
    key[this.keyBytes - 2] |= 0x80;
    return key;
  }

  private alphabetOf(code: number): number {
    const place = this.places[code];
    return place < 0 ? 2 : (place / 26) | 0;
  }
}
