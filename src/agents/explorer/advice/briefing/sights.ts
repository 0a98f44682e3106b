import type { Game } from "../../../../game/index.js";
import { clip } from "../../../../text/clip.js";
import { grammarTemplates } from "../../../../world/index.js";
import { examineThings, previewer, withoutGuess } from "../../../../world/senses/index.js";
import type { State } from "../../archive/state.js";
import { isTelling } from "./is-telling.js";
import type { ShownText } from "./shown-text.js";

/** An author who foresaw one of these often hints at the solution in refusing it. */
const TRIES = [
  "take _",
  "open _",
  "push _",
  "pull _",
  "turn _",
  "enter _",
  "climb _",
  "attack _",
  "talk to _",
];
/** A reply that more things than this give is the game's stock reply. */
const MOST_ALIKE = 2;
const LONGEST_DESCRIPTION = 2500;
const LONGEST_REFUSAL = 300;

/** Looks, at no cost, at the things that a text names. */
export class Sights {
  readonly #tries: string[];
  readonly #tried = new Set<string>();
  /** How many things have given each reply, with their names left out. */
  readonly #replies = new Map<string, number>();

  constructor(
    private readonly game: Game,
    private readonly shown: ShownText,
  ) {
    const known = grammarTemplates(game);
    this.#tries = TRIES.filter((phrase) => known.includes(phrase.replace("_", "OBJ")));
  }

  canSee(state: State, name: string): boolean {
    this.game.restore(state.snapshot);
    return examineThings(this.game, name).length > 0;
  }

  /** A line for each thing that has something new to say. */
  in(state: State, text: string): string[] {
    this.game.restore(state.snapshot);
    return examineThings(this.game, text).flatMap(({ name, description, play }) => {
      const fresh = clip(this.shown.whole(description ?? ""), LONGEST_DESCRIPTION);
      const told = [fresh, fresh && play && `[needs "${play}"]`, ...this.#refusals(name, description)].filter(
        Boolean,
      );
      return told.length > 0 ? `  ${name}: ${told.join(" ")}` : [];
    });
  }

  #refusals(name: string, description: string | null) {
    const preview = previewer(this.game);
    const thing = `${name}\n${description}`;
    if (!preview || this.#tried.has(thing)) return [];
    this.#tried.add(thing);
    const { roomId } = this.game;
    return this.#tries.flatMap((phrase) => {
      const result = preview(phrase.replace("_", name));
      if (!result || result.done || result.roomId !== roomId) return [];
      const [line] = withoutGuess(result.text).trim().split("\n", 1);
      if (!isTelling(phrase, line)) return [];
      const pattern = `${phrase} ${line.toLowerCase().replace(/\b(the|a|an) .*/, "")}`;
      const alike = (this.#replies.get(pattern) ?? 0) + 1;
      this.#replies.set(pattern, alike);
      const isOwn = alike <= MOST_ALIKE || line.length > 70;
      const fresh = isOwn && this.shown.fresh(line);
      return fresh ? `(if you ${phrase.replace("_", "it")}: ${clip(fresh, LONGEST_REFUSAL)})` : [];
    });
  }
}
