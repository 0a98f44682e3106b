import type { Place } from "../archive/graph.js";
import type { Cursor } from "../search/cursor.js";
import type { Dice } from "../search/dice.js";
import { RETRY_WEIGHT } from "../tuning.js";

/** A command of this many words names two things. */
const PAIR_WORDS = 4;

export const isPlainTake = (command: string): boolean => /^take (?!all\b|off )\S+( \S+)?$/.test(command);

/** Most of an expansion would go on commands that have already failed in the same place. This says which to leave out. */
export class Retries {
  readonly #refused = new Map<Place, Set<number>>();
  readonly #forms = new Map<string, { id: number; words: string[]; isAlwaysTried: boolean }>();

  constructor(
    private readonly cursor: Cursor,
    private readonly dice: Dice,
  ) {}

  /** For one expansion: a failure is tried again if a thing that it names has changed, and otherwise less and less often. */
  skipsHere(): (command: string) => boolean {
    const { here, features, coverage } = this.cursor;
    const { place } = here.state;
    const tries = coverage.triesIn(place);
    const news = here.features.filter((feature) => coverage.count(place, feature) < 1);
    const isUpheaval = news.some(({ weight }) => weight >= RETRY_WEIGHT);
    const changed = new Set(news.flatMap(({ object }) => (object ? features.wordsFor(object) : [])));
    return (command) => {
      const { id, words, isAlwaysTried } = this.#formOf(command);
      const count = tries.get(id) ?? 0;
      const isWorthIt =
        count === 0 ||
        isAlwaysTried ||
        (isUpheaval && words.length < PAIR_WORDS) ||
        words.some((word) => changed.has(word)) ||
        (place.actions.get(command)?.effect.kind ?? "stow") !== "stow" ||
        this.dice.chance(1 / (1 + 2 * count));
      if (isWorthIt) tries.set(id, count + 1);
      return !isWorthIt;
    };
  }

  /** Whether this is the first time that a command is refused in the present place. */
  isFirstRefusal(command: string): boolean {
    const { place } = this.cursor.here.state;
    const refused = this.#refused.get(place) ?? new Set();
    this.#refused.set(place, refused);
    return refused.size < refused.add(this.#formOf(command).id).size;
  }

  #formOf(command: string) {
    let form = this.#forms.get(command);
    if (!form) {
      const words = command.split(" ");
      form = { id: this.#forms.size, words, isAlwaysTried: words.length === 1 || isPlainTake(command) };
      this.#forms.set(command, form);
    }
    return form;
  }
}
