/** That room `to` lies at least `gap` cells beyond room `from`. A gap below 0 limits how far `from` lies beyond `to`. */
export interface Spacing {
  readonly from: number;
  readonly to: number;
  readonly gap: number;
}

/** Rooms along one axis, at positions that always keep every spacing accepted so far. */
export class Axis {
  #spacings: Spacing[][];

  constructor(readonly positions: number[]) {
    this.#spacings = positions.map(() => []);
  }

  /** Accepts all of the spacings and moves rooms to suit, or none if they contradict earlier ones. */
  accept(...spacings: Spacing[]): boolean {
    const before = new Map<number, number>();
    for (const [place, spacing] of spacings.entries()) {
      if (!this.#push(spacing, before)) {
        for (const { from } of spacings.slice(0, place)) this.#spacings[from].pop();
        for (const [room, position] of before) this.positions[room] = position;
        return false;
      }
      this.#spacings[spacing.from].push(spacing);
    }
    return true;
  }

  release(isReleased: (spacing: Spacing) => boolean): void {
    this.#spacings = this.#spacings.map((spacings) => spacings.filter((spacing) => !isReleased(spacing)));
  }

  /** Pushes a room on, with all that must stay ahead of it. If that comes round to the spacing's own start, it cannot hold. */
  #push(spacing: Spacing, before: Map<number, number>): boolean {
    const { positions } = this;
    const pending = [spacing];
    for (const { from, to, gap } of pending) {
      if (positions[to] >= positions[from] + gap) continue;
      if (to === spacing.from) return false;
      if (!before.has(to)) before.set(to, positions[to]);
      positions[to] = positions[from] + gap;
      pending.push(...this.#spacings[to]);
    }
    return true;
  }
}
