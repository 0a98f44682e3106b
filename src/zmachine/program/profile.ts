import { deflateRawSync, inflateRawSync } from "node:zlib";
import { RUN_COUNTS } from "../core/layout.js";
import type { Core } from "../runtime/core.js";
import type { Story } from "../story/story.js";

/** Heat is a logarithm of the runs in a turn, so that it fits a byte. */
const heatOf = (runs: number) => Math.max(1, Math.min(Math.round(64 + 4 * Math.log2(runs)), 255));
/** Where writing an operation out in place pays, and where writing out a whole routine does. */
const HOT = heatOf(1 / 4);
const VERY_HOT = heatOf(2);

/** What the interpreter has seen a story do, in this process and in earlier ones. */
export class Profile {
  /** For each address, how often its instruction runs: 0 if it never has. */
  private readonly heat: Uint8Array;

  constructor(story: Story, packed: Uint8Array) {
    this.heat = packed.length > 0 ? inflateRawSync(packed) : new Uint8Array(story.bytes.length);
  }

  /** Takes in the core's counts, made over so many turns, and clears them. */
  collect(core: Core, turns: number): void {
    const { heat } = this;
    const counts = new Uint32Array(core.memory.buffer, RUN_COUNTS, heat.length);
    for (let at = core.story.staticBase; at < heat.length; at++) {
      if (counts[at] === 0) continue;
      heat[at] = Math.max(heat[at], heatOf(counts[at] / turns));
      counts[at] = 0;
    }
  }

  readonly hasRun = (address: number): boolean => this.heat[address] > 0;
  readonly heatAt = (address: number): number => this.heat[address];
  readonly isVeryHot = (address: number): boolean => this.heat[address] >= VERY_HOT;
  readonly isHot = (address: number): boolean => this.heat[address] >= HOT;

  pack(): Uint8Array {
    return deflateRawSync(this.heat, { level: 1 });
  }
}
