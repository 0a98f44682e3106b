import { deflateRawSync, inflateRawSync } from "node:zlib";
import { RUN_COUNTS } from "../core/layout.js";
import type { Core } from "../runtime/core.js";
import type { Story } from "../story/story.js";

/** Heat is kept in sixteenths of a run a turn. */
const PER_TURN = 16;
const HOT = 2 * PER_TURN;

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
    const counts = core.units.subarray(RUN_COUNTS / 2, RUN_COUNTS / 2 + heat.length);
    for (let at = core.story.staticBase; at < heat.length; at++) {
      if (counts[at] === 0) continue;
      const seen = counts[at] === 0xffff ? HOT : Math.ceil((PER_TURN * counts[at]) / turns);
      heat[at] = Math.max(heat[at], Math.min(seen, 255));
      counts[at] = 0;
    }
  }

  readonly hasRun = (address: number): boolean => this.heat[address] > 0;
  readonly isHot = (address: number): boolean => this.heat[address] >= HOT;

  pack(): Uint8Array {
    return deflateRawSync(this.heat, { level: 1 });
  }
}
