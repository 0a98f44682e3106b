import type { Game } from "../../../../game/index.js";
import { clip } from "../../../../text/clip.js";
import { grammarTemplates } from "../../../../world/index.js";
import { examineThings, findsNoThing, isLibraryRefusal, previewer } from "../../../../world/senses/index.js";
import type { State } from "../../archive/state.js";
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

  /** A line for each thing that has something new to say. */
  in(state: State, text: string): string[] {
    this.game.restore(state.snapshot);
    return examineThings(this.game, text).flatMap(({ name, description }) => {
      const fresh = clip(this.shown.fresh(description ?? ""), LONGEST_DESCRIPTION);
      const told = [fresh, ...this.#refusals(name, description)].filter(Boolean);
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
      const reply = result.text.replace(/^(\s*\(.*\)\n)+/, "").trim();
      const [line] = reply.split("\n", 1);
      if (findsNoThing(line) || (line.length < 60 && isLibraryRefusal(line))) return [];
      const pattern = `${phrase} ${line.toLowerCase().replace(/\b(the|a|an) .*/, "")}`;
      const alike = (this.#replies.get(pattern) ?? 0) + 1;
      this.#replies.set(pattern, alike);
      const isOwn = alike <= MOST_ALIKE || line.length > 70;
      const fresh = isOwn && line.length > 25 && this.shown.fresh(line);
      return fresh ? `(${phrase.replace(" _", "")}: ${clip(fresh, LONGEST_REFUSAL)})` : [];
    });
  }
}
