import type { Story } from "../../../zmachine/index.js";
import { wordAt } from "../../grammar/verb-table.js";

/** Dialog's values carry a tag: a word is this plus its place in the dictionary, and an object is its number. */
export const WORD_TAG = 0x2000;
const NUMBER_TAG = 0x4000;
const ALPHABET_POINTER = 0x34;
const ALPHABET_BYTES = 78;
/** In a list of objects, a byte from this one up starts a number of two bytes. */
const LONG_NUMBER = 0xe0;

/**
 * For each object, the places in the dictionary of the words that it answers to. The compiler keeps tables of word and
 * object, or word and list of objects, at the start of static memory.
 */
export function readWordMaps(
  story: Pick<Story, "bytes" | "staticBase" | "dictionaryAddress" | "objectCount">,
) {
  const { bytes, staticBase, dictionaryAddress, objectCount } = story;
  const words = Array.from({ length: objectCount + 1 }, () => new Set<number>());
  const start = staticBase + (wordAt(bytes, ALPHABET_POINTER) === staticBase ? ALPHABET_BYTES : 0);
  let end = dictionaryAddress;
  for (let at = start; at + 4 <= end; at += 4) {
    const [word, target] = [wordAt(bytes, at), wordAt(bytes, at + 2)];
    if (word < WORD_TAG || word >= NUMBER_TAG) break;
    const isList = target > objectCount;
    if (isList && (target <= at || target >= dictionaryAddress)) break;
    if (isList) end = Math.min(end, target);
    for (const object of isList ? listAt(bytes, target) : [target])
      if (object) words[object]?.add(word - WORD_TAG);
  }
  return words;
}

function listAt(bytes: Uint8Array, address: number) {
  const objects: number[] = [];
  for (let at = address + 1; objects.length < bytes[address]; at++)
    objects.push(bytes[at] >= LONG_NUMBER ? ((bytes[at++] & 0x1f) << 8) | bytes[at] : bytes[at]);
  return objects;
}
