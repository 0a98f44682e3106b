import type { Story } from "../story/story.js";
import type { Callee } from "../wasm/code.js";
import type { Analysed } from "./flow/analyse.js";

/** A routine in the same module. */
export interface Linked extends Callee {
  /** False if neither it nor anything that it calls can unwind the stack. */
  readonly suspends: boolean;
}

/** What a function is compiled among. */
export interface Setting {
  story: Story;
  guards: Uint8Array;
  /** By packed address. */
  linked: ReadonlyMap<number, Linked>;
  /** Whether the instruction at an address runs often, so that speed counts for more than size. */
  isHot(address: number): boolean;
  /** Whether a call there is worth inlining. */
  isVeryHot(address: number): boolean;
  /** Higher for an instruction that runs more often. */
  heatAt(address: number): number;
  /** Whether a routine only compares two words without their signs. */
  comparesUnsigned(packed: number): boolean;
  /** The part of a routine that has been seen to run, for writing out in place of a call. */
  usedPart(packed: number): Analysed | null;
}

/** For a routine on its own. */
export const aloneIn = (story: Story, guards: Uint8Array): Setting => ({
  story,
  guards,
  linked: new Map(),
  isHot: () => false,
  isVeryHot: () => false,
  heatAt: () => 0,
  comparesUnsigned: () => false,
  usedPart: () => null,
});
