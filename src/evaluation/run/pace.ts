/** Less than this of steady work says little. */
const SHORTEST_SECONDS = 1.5;

/** How fast work goes, over the later half of the time since it began: starting up and compiling slow the first. */
export class Pace {
  readonly #samples: { seconds: number; done: number }[] = [];
  #began: number | undefined;

  /** Notes how much is done by now, and gives the amount a second, or `null` while that is unknown. */
  after(seconds: number, done: number): number | null {
    if (done <= 0) return null;
    this.#began ??= seconds;
    this.#samples.push({ seconds, done });
    while (this.#samples[1]?.seconds <= (this.#began + seconds) / 2) this.#samples.shift();
    const [earlier] = this.#samples;
    if (seconds - earlier.seconds < SHORTEST_SECONDS) return null;
    // Work that shows only as it ends, such as a search, can stand still for a while.
    return done - earlier.done >= 1 ? (done - earlier.done) / (seconds - earlier.seconds) : done / seconds;
  }
}
