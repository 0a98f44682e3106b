import { crc32 } from "node:zlib";

const WORD = /[a-z]+/g;
const MOST_REMEMBERED = 20_000;

/** Reads prose with the names of things blanked out, so that "You put the _ in the _" is one reply. */
export class Wording {
  readonly #names: Set<string>;
  readonly #gists = new Map<string, number>();

  constructor(names: string[]) {
    this.#names = new Set(names.join(" ").toLowerCase().match(WORD));
  }

  wordsOf(text: string): string[] {
    return (text.toLowerCase().match(WORD) ?? [])
      .map((word) => (this.#names.has(word) ? "_" : word))
      .filter((word, index, all) => word !== all[index - 1]);
  }

  gistOf(text: string): number {
    let gist = this.#gists.get(text);
    if (gist === undefined) {
      gist = crc32(this.wordsOf(text).join(" ")) | 0;
      if (this.#gists.size >= MOST_REMEMBERED) this.#gists.clear();
      this.#gists.set(text, gist);
    }
    return gist;
  }
}
