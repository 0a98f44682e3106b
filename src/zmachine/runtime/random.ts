export interface RandomState {
  readonly seed: number;
  readonly value: number;
  /** When not 0, the generator counts from 1 up to this, over and over. */
  readonly cycle: number;
}

/** The generator that Jericho's seeds are made for. */
export class Random {
  seed = 0;
  private value = 0;
  private cycle = 0;

  reset(seed: number): void {
    this.seed = seed;
    this.value = seed | 0;
    this.cycle = 0;
  }

  /** The `random` opcode: a positive range draws, and anything else reseeds. */
  next(range: number): number {
    if (range > 0 && this.cycle !== 0) {
      const count = this.value;
      this.value = (count + 1) % this.cycle;
      return (count % range) + 1;
    }
    if (range > 0) {
      this.value = (Math.imul(this.value, 0x015a4e35) + 1) | 0;
      return (((this.value >> 16) & 0x7fff) % range) + 1;
    }
    if (range === 0) this.reset(this.seed);
    else {
      this.cycle = range > -1000 ? -range : 0;
      this.value = range > -1000 ? 0 : -range;
    }
    return 0;
  }

  capture(): RandomState {
    return { seed: this.seed, value: this.value, cycle: this.cycle };
  }

  restore(state: RandomState): void {
    this.seed = state.seed;
    this.value = state.value;
    this.cycle = state.cycle;
  }
}
