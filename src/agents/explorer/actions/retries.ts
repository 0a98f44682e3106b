import type { SearchPlace } from "../archive/graph.js";
import type { Cursor } from "../search/cursor.js";
import type { SearchDice } from "../search/dice.js";
import { RETRY_WEIGHT } from "../tuning.js";

/** A command of this many words names two things. */
const PAIR_WORDS = 4;

export const isPlainTake = (command: string): boolean => /^take (?!all\b|off )\S+( \S+)?$/.test(command);

interface Form {
  readonly id: number;
  readonly words: string[];
  readonly isAlwaysTried: boolean;
  /** In how many places it has been refused, or has only put something down. */
  idlePlaces: number;
}

/** Most of an expansion would go on commands that have already failed in the same place. This says which to leave out. */
export class Retries {
  readonly #idle = new Map<SearchPlace, Set<number>>();
  readonly #forms = new Map<string, Form>();

  constructor(
    private readonly cursor: Cursor,
    private readonly dice: SearchDice,
  ) {}

  /** For one expansion: a failure is tried again if a thing that it names has changed, and otherwise less and less often. */
  skipsHere(): (command: string) => boolean {
    const { here, features, coverage, archive } = this.cursor;
    const { place } = here.state;
    const tries = coverage.triesIn(place);
    const news = here.features.filter((feature) => coverage.count(place, feature) < 1);
    const isUpheaval = here.state === archive.leader || news.some(({ weight }) => weight >= RETRY_WEIGHT);
    const changed = new Set(news.flatMap(({ object }) => (object ? features.wordsFor(object) : [])));
    const inHand = new Set(here.carried.flatMap((thing) => features.wordsFor(thing)));
    const unseen = new Set(
      news.flatMap((feature) =>
        feature.object && coverage.placesWith(feature) === 0 ? features.wordsFor(feature.object) : [],
      ),
    );
    return (command) => {
      const { id, words, isAlwaysTried, idlePlaces } = this.#formOf(command);
      const hasWorked = (place.actions.get(command)?.effect.kind ?? "stow") !== "stow";
      // What two things in hand do to each other seldom depends on the place.
      const isWorn =
        idlePlaces > 0 &&
        words.length >= PAIR_WORDS &&
        words.filter((word) => !inHand.has(word)).length <= 2 &&
        !words.some((word) => unseen.has(word)) &&
        !hasWorked;
      if (isWorn && !this.dice.chance(1 / (1 + 2 * idlePlaces))) return true;
      const count = tries.get(id) ?? 0;
      const isWorthIt =
        count === 0 ||
        isAlwaysTried ||
        (isUpheaval && words.length < PAIR_WORDS) ||
        words.some((word) => changed.has(word)) ||
        hasWorked ||
        this.dice.chance(1 / (1 + 2 * count));
      if (isWorthIt) tries.set(id, count + 1);
      return !isWorthIt;
    };
  }

  /** Notes that a command has come to nothing, and says whether that is the first time in the present place. */
  noteIdle(command: string): boolean {
    const { place } = this.cursor.here.state;
    const idle = this.#idle.get(place) ?? new Set();
    this.#idle.set(place, idle);
    const form = this.#formOf(command);
    if (idle.has(form.id)) return false;
    idle.add(form.id);
    form.idlePlaces++;
    return true;
  }

  #formOf(command: string) {
    let form = this.#forms.get(command);
    if (!form) {
      const words = command.split(" ");
      const isAlwaysTried = words.length === 1 || isPlainTake(command);
      form = { id: this.#forms.size, words, isAlwaysTried, idlePlaces: 0 };
      this.#forms.set(command, form);
    }
    return form;
  }
}
