import { familyOf } from "../../game/index.js";
import type { Machine } from "../../zmachine/index.js";
import { NO_GRAMMAR } from "../grammar/grammar.js";
import type { Dialect } from "./dialect.js";
import { dialog } from "./dialog/dialog.js";
import { general } from "./general/general.js";
import { inform } from "./inform/inform.js";
import { zil } from "./zil/zil.js";

const BY_FAMILY = { zil: [zil], inform: [inform], dialog: [dialog], unknown: [zil, inform] };

export const dialectNamed = (name: Dialect["name"]) =>
  [zil, inform, dialog].find((dialect) => dialect.name === name) ?? general;

/** The first dialect of the story's family that can read its tables, with its grammar; else the general one. */
export function dialectOf(machine: Machine) {
  for (const dialect of BY_FAMILY[familyOf(machine.story)]) {
    const grammar = dialect.readGrammar(machine);
    if (grammar) return { dialect, grammar };
  }
  return { dialect: general, grammar: NO_GRAMMAR };
}
