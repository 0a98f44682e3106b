import { stripVTControlCharacters } from "node:util";

const LONGEST = 1000;
const SHORTEST_KEY = 8;

/** A provider's words, made fit for a terminal and a record: one line, with no control codes and no key. */
export function withoutSecrets(words: string, keyVariable?: string): string {
  let shown = stripVTControlCharacters(words);
  for (const [name, value = ""] of Object.entries(process.env)) {
    const key = value.trim();
    const isKey =
      name === keyVariable ? key.length > 3 : name.endsWith("_API_KEY") && key.length >= SHORTEST_KEY;
    if (isKey) shown = shown.replaceAll(key, "[key]");
  }
  return shown.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").slice(0, LONGEST);
}
