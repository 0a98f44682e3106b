import { crc32 } from "node:zlib";
import type { Cursor } from "../search/cursor.js";
import type { Dice } from "../search/dice.js";
import { RETRY_WEIGHT } from "../tuning.js";

/** A command of this many words names two things. */
const PAIR_WORDS = 4;

export const isPlainTake = (command: string): boolean => /^take (?!all\b|off )\S+( \S+)?$/.test(command);

/** Most of an expansion would go on commands that have already failed in the same place. This says which to leave out. */
export class Retries {
  constructor(
    private readonly cursor: Cursor,
    private readonly dice: Dice,
  ) {}

  /** For one expansion: a failure is tried again if a thing that it names has changed, and otherwise less and less often. */
  skipsHere(): (command: string) => boolean {
    const { here, game, coverage } = this.cursor;
    const { place } = here.state;
    const tries = coverage.triesIn(place);
    const news = here.features.filter((feature) => coverage.count(place, feature) < 1);
    const isUpheaval = news.some(({ weight }) => weight >= RETRY_WEIGHT);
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
