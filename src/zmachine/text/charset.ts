import type { Memory } from "../runtime/memory.js";
import { HEADER } from "../story/header.js";
import type { Story } from "../story/story.js";

export const NEWLINE = 13;
const UNKNOWN = "?".charCodeAt(0);
const FIRST_EXTRA = 155;
const DEFAULT_EXTRAS = "äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const PUNCTUATION = " \r0123456789.,!?_#'\"/\\-:()";
const VERSION_1_PUNCTUATION = " 0123456789.,!?_#'\"/\\<-:()";

/** A story's ZSCII characters and its three alphabets (section 3 of the standard). */
export class Charset {
  /** The text of each ZSCII code; empty where a code prints nothing. */
  readonly characters: string[] = new Array(256).fill("");
  /** The ZSCII codes of the three alphabets, 26 each. */
  readonly alphabets: Uint8Array;
  private readonly extraCodes = new Map<number, number>();

  constructor(story: Story, memory: Memory) {
    for (let code = 32; code < 127; code++) this.characters[code] = String.fromCharCode(code);
    this.characters[9] = this.characters[11] = " ";
    this.characters[NEWLINE] = "\n";
    this.characters.fill("?", FIRST_EXTRA, 252);
    extraCharacters(story, memory).forEach((character, index) => {
      this.characters[FIRST_EXTRA + index] = character;
      this.extraCodes.set(character.charCodeAt(0), FIRST_EXTRA + index);
    });

    const punctuation = story.version === 1 ? VERSION_1_PUNCTUATION : PUNCTUATION;
    this.alphabets = Buffer.from(LETTERS + LETTERS.toUpperCase() + punctuation, "latin1");
    const custom = story.version >= 5 ? memory.word(HEADER.alphabet) : 0;
    if (custom !== 0) {
      this.alphabets.set(memory.bytes.subarray(custom, custom + 78));
      this.alphabets.set([32, NEWLINE], 52);
    }
  }

  /** The ZSCII code of a UTF-16 unit; a question mark where the story has none. */
  encode(unit: number): number {
    if (unit >= 32 && unit < 127) return unit;
    return unit === 10 ? NEWLINE : (this.extraCodes.get(unit) ?? UNKNOWN);
  }

  has(unit: number): boolean {
    return unit === UNKNOWN || this.encode(unit) !== UNKNOWN;
  }
}

/** Control codes would let a story drive the player's terminal, and half a surrogate pair is not text. */
export function printable(unit: number): string {
  const unsafe = unit < 32 || (unit >= 127 && unit < 160) || (unit >= 0xd800 && unit < 0xe000);
  return unsafe ? "?" : String.fromCharCode(unit);
}

function extraCharacters(story: Story, memory: Memory): string[] {
  const extension = story.version >= 5 ? memory.word(HEADER.extension) : 0;
  const table = extension !== 0 && memory.word(extension) >= 3 ? memory.word(extension + 6) : 0;
  if (table === 0) return [...DEFAULT_EXTRAS];
  const length = Math.min(memory.bytes[table], 97);
  return Array.from({ length }, (_, index) => printable(memory.word(table + 1 + 2 * index)));
}
