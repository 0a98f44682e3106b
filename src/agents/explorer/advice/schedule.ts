/** The share of the search by which every call is due. The rest is left to build on the last advice. */
const LAST_CALL = 0.8;
/** The search reads this much of the game by itself first, unless it stalls. */
const FIRST_CALL = 0.15;
/** Most puzzles take two or three rounds, which may run ahead of the schedule. */
const ROUNDS = 3;
/** After progress the search has at least this share to build on it, unless it stalls. */
const TURN = 0.025;

/** Spreads the calls over a search. `share` is how much of its time or moves the search has used. */
export class Schedule {
  calls = 0;
  #quietUntil = FIRST_CALL;

  constructor(readonly maxCalls: number) {}

  get isSpent(): boolean {
    return this.calls >= this.maxCalls;
  }

  isDue(share: number): boolean {
    return !this.isSpent && this.#owed(share) > 0;
  }

  /** A search that keeps finding small things never stalls, and still needs advice. */
  isOverdue(share: number): boolean {
    return (
      this.isDue(share) && share >= this.#quietUntil && (this.#owed(share) >= ROUNDS || share >= LAST_CALL)
    );
  }

  /** Whether to ask again at once. After progress, it is the search's turn. */
  goesOn(share: number, rounds: number, hasProgressed: boolean): boolean {
    if (hasProgressed) this.#quietUntil = Math.max(this.#quietUntil, share + TURN);
    if (this.isSpent || hasProgressed) return false;
    return this.isOverdue(share) || rounds < Math.min(ROUNDS, this.maxCalls / 2);
  }

  #owed(share: number) {
    return (this.maxCalls * share) / LAST_CALL - this.calls;
  }
}
