import { MAX_RESUMED_SLOTS } from "../compiler/translation/translate.js";
import { ROUTINE_TYPE, returnFalse } from "../core/calls.js";
import { CORE } from "../core/define.js";
import { host } from "../core/host.js";
import { CALLED, CONTINUATION_COUNT, CONTINUATIONS, COUNTDOWN, ROUTINES } from "../core/layout.js";
import { callInterpreted, resumeInterpreted } from "../interpreter/entries.js";
import type { Core, Serve } from "../runtime/core.js";
import { encodeModule } from "../wasm/binary.js";
import { compileCore, compileStory } from "./compile-story.js";
import { Profile } from "./profile.js";
import { canStore, continuationKey, type Key, loadUnits, storeUnits, type Units } from "./units.js";

/** The interpreter tells the host each time that it has run so many instructions. */
const STRETCH = 1 << 16;
/** Interpreting so many instructions for each byte of a story takes about half as long as compiling it. */
const INSTRUCTIONS_PER_BYTE = 64;
/** A story that is only opened, or that ran little which the cache lacks, is not compiled for the cache. */
const TURNS_WORTH_KEEPING = 12;
const INSTRUCTIONS_WORTH_KEEPING = 20_000;

/** Thrown out of a turn that has earned compiling. The turn is played again afterwards. */
export const EARNED = Symbol("compiling is earned");

/**
 * A story's code: one module with the core, the interpreter and whatever has been compiled. The whole story is compiled
 * once enough has been interpreted to pay for that, and again if much is interpreted even then.
 */
export class Program {
  /** Whether `EARNED` may be thrown now. */
  mayInterrupt = false;
  turns = 0;
  private units: Units;
  private isStored: boolean;
  /** Table slots, by key. Those of routines are in the core's memory. */
  private readonly continuations = new Map<Key, number>();
  /** Since the module was linked. */
  private stretches = 0;
  private patience: number;

  constructor(
    private readonly core: Core,
    private readonly serve: Serve,
  ) {
    const { story } = core;
    const cached = loadUnits(story);
    this.isStored = cached !== null;
    this.units = cached ?? { code: compileCore(story), keys: [], isWhole: false, profile: new Uint8Array() };
    this.patience = INSTRUCTIONS_PER_BYTE * Math.max(story.bytes.length, STRETCH);
    this.link();
  }

  /** A slot of the table. */
  continuation(site: number, depth: number): number {
    const key = continuationKey(site, Math.min(depth, MAX_RESUMED_SLOTS + 1));
    if (!this.continuations.has(key)) this.continuations.set(key, resumeInterpreted.index);
    return this.continuations.get(key) as number;
  }

  endStretch(): void {
    this.core.set(COUNTDOWN, STRETCH);
    this.stretches++;
    if (this.mayInterrupt && this.stretches * STRETCH >= this.patience) throw EARNED;
  }

  /** Call it when none of the story's code is running. */
  compile(isWhole: boolean): void {
    const { core, units } = this;
    this.units = this.compiled(isWhole);
    if (units.isWhole) this.patience *= 2;
    for (const key of units.keys) if (key >= 0) core.cells[ROUTINES / 4 + key] = 0;
    core.bytes.fill(0, CONTINUATIONS, CONTINUATIONS + 16 * CONTINUATION_COUNT);
    this.continuations.clear();
    this.link();
    this.store();
  }

  /** Leaves what has run in the cache, compiled, for the next process. */
  fillCache(): void {
    const interpreted = (this.stretches + 1) * STRETCH - this.core.get(COUNTDOWN);
    const enough = this.units.isWhole ? this.patience / 4 : INSTRUCTIONS_WORTH_KEEPING;
    const hasLearned = this.turns > TURNS_WORTH_KEEPING && interpreted > enough;
    if ((this.isStored && !hasLearned) || !canStore(this.core.story)) return;
    if (hasLearned) this.compile(this.units.isWhole);
    else this.store();
  }

  private compiled(isWhole: boolean): Units {
    const { core, units } = this;
    const profile = new Profile(core.story, units.profile);
    profile.collect(core, this.turns + 1);
    const seen = new Set([...units.keys, ...this.continuations.keys()]);
    const called = core.bytes.subarray(CALLED, CALLED + 0x10000);
    for (let packed = called.indexOf(1); packed >= 0; packed = called.indexOf(1, packed + 1))
      seen.add(packed);
    return compileStory(core.story, core.guards, { seen: [...seen], profile, isWhole });
  }

  private store(): void {
    storeUnits(this.core.story, this.units);
    this.isStored = true;
  }

  private link(): void {
    const { core } = this;
    const { code, keys } = this.units;
    const types = new Uint8Array(CORE.length + keys.length).fill(ROUTINE_TYPE);
    types.set(CORE.map(({ type }) => type));
    const module = new WebAssembly.Module(encodeModule(host.type, callInterpreted, types, [code]));
    const { exports } = new WebAssembly.Instance(module, {
      env: { memory: core.memory as WebAssembly.Memory, host: this.serve },
    });
    core.connect(exports.table as WebAssembly.Table);

    core.cells[ROUTINES / 4] = returnFalse.index;
    for (let at = 0, first = CORE.length + 1; at < keys.length; at++) {
      if (keys[at] >= 0) core.cells[ROUTINES / 4 + keys[at]] = first + at;
      else this.continuations.set(keys[at], first + at);
    }
    core.set(COUNTDOWN, STRETCH);
    this.stretches = this.turns = 0;
  }
}
