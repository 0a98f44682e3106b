import { crc32 } from "node:zlib";
import type { Dice } from "./dice.js";
import type { Place } from "./place.js";
import type { Walker } from "./walker.js";

/** A command of this many words names two things. */
const PAIR_WORDS = 4;
/** A trait this heavy, new to the place, may have changed what any one thing does. */
const UPHEAVAL = 0.5;

export const isPlainTake = (command: string): boolean => /^take (?!all\b|off )\S+( \S+)?$/.test(command);

/** Most of a survey would go on commands that have already failed in the same place. This says which to leave out. */
export class Retries {
  readonly #tries = new Map<Place, Map<number, number>>();

  constructor(
    private readonly walker: Walker,
    private readonly dice: Dice,
  ) {}

  /** For one survey: a failure is tried again if a thing that it names has changed, and otherwise less and less often. */
  skipsHere(): (command: string) => boolean {
    const { here, game } = this.walker;
    const { place } = here.position;
    const tries = this.#tries.get(place) ?? new Map<number, number>();
    this.#tries.set(place, tries);
    const news = here.traits.filter(({ id }) => (place.surveys[id] ?? 0) < 1);
    const isUpheaval = news.some(({ weight }) => weight >= UPHEAVAL);
    const changed = new Set(
      news.flatMap(({ object }) => (object ? game.objectName(object).toLowerCase().split(" ") : [])),
    );
    return (command) => {
      const words = command.split(" ");
      if (words.length === 1 || isPlainTake(command) || place.actions.has(command)) return false;
      const key = crc32(command) >> 2;
      const count = tries.get(key) ?? 0;
      const isWorthIt =
        count === 0 ||
        (isUpheaval && words.length < PAIR_WORDS) ||
        words.some((word) => changed.has(word)) ||
        this.dice.chance(1 / (1 + 2 * count));
      if (isWorthIt) tries.set(key, count + 1);
      return !isWorthIt;
    };
  }
}
