import type { Property, Story } from "../../zmachine/index.js";
import { wordAt } from "../grammar/verb-table.js";

/** Inform 6 signs the header with its version, and names each object's list in this property. */
const COMPILER_VERSION = 0x3c;
const LIST_PROPERTY = 3;

/** The properties that Inform 6 keeps outside the object table, if `property` is the one that points to them. */
export function individualProperties({ bytes, staticBase }: Story, property: Property): Property[] {
  const isInform6 = bytes[COMPILER_VERSION] === "6".charCodeAt(0);
  if (!isInform6 || property.number !== LIST_PROPERTY || property.length !== 2) return [];
  const list: Property[] = [];
  // Each entry is a word of identifier, a byte of length and the data.
  for (
    let at = wordAt(bytes, property.address);
    at > 0 && at < staticBase && wordAt(bytes, at) !== 0;
    at += 3 + bytes[at + 2]
  ) {
    list.push({ number: wordAt(bytes, at) & 0x7fff, address: at + 3, length: bytes[at + 2] });
  }
  return list;
}
