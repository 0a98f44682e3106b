/** That room `to` lies at least `gap` cells beyond room `from`. A gap below 0 limits how far `from` lies beyond `to`. */
export interface Bound {
  readonly from: number;
  readonly to: number;
  readonly gap: number;
}

/** Rooms along one axis, at positions that always keep every bound accepted so far. */
export class Axis {
  #bounds: Bound[][];

  constructor(readonly positions: number[]) {
    this.#bounds = positions.map(() => []);
  }

  /** Accepts all of the bounds and moves rooms to suit, or none if they contradict earlier ones. */
  accept(...bounds: Bound[]): boolean {
    const before = new Map<number, number>();
    for (const [place, bound] of bounds.entries()) {
      if (!this.#push(bound, before)) {
        for (const { from } of bounds.slice(0, place)) this.#bounds[from].pop();
        for (const [room, position] of before) this.positions[room] = position;
        return false;
      }
      this.#bounds[bound.from].push(bound);
    }
    return true;
  }

  release(isReleased: (bound: Bound) => boolean): void {
    this.#bounds = this.#bounds.map((bounds) => bounds.filter((bound) => !isReleased(bound)));
  }

  /** Pushes a room on, with all that must stay ahead of it. If that comes round to the bound's own start, it cannot hold. */
  #push(bound: Bound, before: Map<number, number>): boolean {
    const { positions } = this;
    const pending = [bound];
    for (const { from, to, gap } of pending) {
      if (positions[to] >= positions[from] + gap) continue;
      if (to === bound.from) return false;
      if (!before.has(to)) before.set(to, positions[to]);
      positions[to] = positions[from] + gap;
      pending.push(...this.#bounds[to]);
    }
    return true;
  }
}
