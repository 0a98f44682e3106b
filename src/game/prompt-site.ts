import type { Machine } from "../zmachine/index.js";
import { type Family, familyOf } from "./family.js";

// Dialog keeps its calls on a heap of its own. These globals hold where it goes next, and its latest frame.
const CONTINUATION = 2;
const FRAME = 3;
const FRAME_CONTINUATION = 2;

/** Identifies the code that waits for input, and so tells the main parser from a question or a menu. */
export function siteOf(machine: Machine, family: Family = familyOf(machine.story)): number {
  if (family !== "dialog") return machine.promptSite;
  const caller = machine.word(machine.global(FRAME) + FRAME_CONTINUATION);
  return machine.promptSite ^ ((machine.global(CONTINUATION) << 16) | caller);
}
