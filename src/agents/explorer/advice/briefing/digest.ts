import { clip } from "../../../../text/clip.js";
import { oneLine } from "../../../../text/one-line.js";
import type { State } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";
import type { ShownText } from "./shown-text.js";
import { Sights } from "./sights.js";

const LONGEST_TEXT = 2500;
const LONGEST_ENDING = 500;
/** What is left of a reply must be this long to be worth a line. */
const SHORTEST_EVENT = 20;

/** Tells the game's text as the search finds it, each sentence once. */
export class Digest {
  readonly #sights: Sights;
  readonly #rooms = new Set<number>();
  readonly #things = new Set<number>();
  readonly #events = new WeakSet<State>();

  constructor(
    private readonly guide: Guide,
    private readonly shown: ShownText,
    private readonly bookmarks: Bookmarks,
  ) {
    this.#sights = new Sights(guide.game, shown);
  }

  /** What is new, in about `most` characters. The rest waits for the next call. */
  next(most: number): string {
    let digest = "";
    for (const lines of this.#entries()) {
      if (lines.length > 0) digest += `${lines.join("\n")}\n`;
      if (digest.length >= most) break;
    }
    return digest.trimEnd();
  }

  /** Each is worked out only when it is asked for, since that marks its text as shown. */
  *#entries(): Generator<string[]> {
    const { guide } = this;
    const opening = this.shown.fresh(guide.start.snapshot.turn.text);
    if (opening) yield [`Opening: ${clip(opening, 2 * LONGEST_TEXT)}`];
    for (const room of guide.rooms) if (isFirst(this.#rooms, room.id)) yield this.#room(room);
    for (const { id, name, best } of guide.things)
      if (best && isFirst(this.#things, id))
        yield this.#sights.in(best, name).map((line) => `Thing${line.slice(1)}`);
    for (const state of guide.texts) if (isFirst(this.#events, state)) yield this.#event(state);
    for (const state of guide.endings) if (isFirst(this.#events, state)) yield this.#ending(state);
  }

  #room({ id, name, best, blocked }: Guide["rooms"][number]) {
    const { guide, shown } = this;
    const first = guide.texts.find(({ place }) => place.room === id) ?? best;
    const looks = [first, best].map((state) => ({ state, text: guide.peek(state, "look")?.text ?? "" }));
    shown.fresh(name);
    const description = looks.map(({ text }) => clip(shown.fresh(text), LONGEST_TEXT)).filter(Boolean);
    const exits = (guide.map.room(id)?.exits ?? []).map(
      ({ command, to }) => `${command} > ${guide.roomName(to)}`,
    );
    const lines = [
      ...(exits.length > 0 && description.length > 0 ? [`  exits: ${exits.join(", ")}`] : []),
      ...blocked.flatMap(({ command, reply }) => {
        const fresh = shown.fresh(reply);
        return fresh ? `  (${command}: ${fresh})` : [];
      }),
      ...looks.flatMap(({ state, text }) => this.#sights.in(state, text)),
    ];
    const heading = `Room ${guide.roomName(id)}`;
    if (description.length + lines.length > 0)
      return [`${heading}: ${description.join(" Later: ")}`, ...lines];
    return shown.fresh(heading) ? [heading] : [];
  }

  #event(state: State) {
    const { path, snapshot } = state;
    const fresh = path ? this.shown.fresh(snapshot.turn.text) : "";
    if (fresh.length < SHORTEST_EVENT) return [];
    const label = this.bookmarks.add("e", path);
    return [
      `[${label}] ${this.#move(state)}: ${clip(fresh, LONGEST_TEXT)}`,
      ...this.#sights.in(state, fresh),
    ];
  }

  #ending(state: State) {
    const { path, snapshot } = state;
    const fresh = this.shown.fresh(snapshot.turn.text.replace(/(\*{2,}[^*]+\*{2,})[\s\S]*/, "$1"));
    if (!path || fresh.length < SHORTEST_EVENT) return [];
    const label = this.bookmarks.add("e", path.previous);
    return [`[${label}] ENDING ${this.#move(state)}: ${clip(oneLine(fresh), LONGEST_ENDING)}`];
  }

  #move({ path }: State) {
    return `${this.guide.roomName(path?.from.room ?? 0)} > ${path?.command}`;
  }
}

function isFirst<Key>(known: { has(key: Key): boolean; add(key: Key): unknown }, key: Key) {
  if (known.has(key)) return false;
  known.add(key);
  return true;
}
