import { clip } from "../../../../text/clip.js";
import { oneLine } from "../../../../text/one-line.js";
import { whyUnfair } from "../../../../world/index.js";
import { findsNoThing } from "../../../../world/senses/index.js";
import type { Path } from "../../archive/graph.js";
import type { State } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";
import { answerAndRest } from "./answer-and-rest.js";
import { isTelling } from "./is-telling.js";
import type { ShownText } from "./shown-text.js";
import type { Sights } from "./sights.js";

const LONGEST_TEXT = 2500;
const LONGEST_ENDING = 900;
/** A timed message that is shorter than `least` is likely to be chatter, and a room gets only a sample of those. */
const TIMED = { least: 150, sample: 3 };

/** Tells the game's text as the search finds it, each sentence once. */
export class Digest {
  readonly #rooms = new Set<number>();
  readonly #things = new Set<number>();
  readonly #events = new WeakSet<State>();
  readonly #chatter = new Map<number, number>();

  constructor(
    private readonly guide: Guide,
    private readonly shown: ShownText,
    private readonly sights: Sights,
    private readonly bookmarks: Bookmarks,
  ) {}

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
    for (const room of guide.rooms) yield this.#refusals(room);
    for (const thing of guide.things) if (!this.#things.has(thing.id)) yield this.#thing(thing);
    for (const state of guide.texts) if (isFirst(this.#events, state)) yield this.#event(state);
    for (const state of guide.endings) if (isFirst(this.#events, state)) yield this.#ending(state);
  }

  #room({ id, name, best }: Guide["rooms"][number]) {
    const { guide, shown } = this;
    const first = guide.texts.find(({ place }) => place.room === id) ?? best;
    const [early, late] = [first, best].map((state) => guide.peek(state, "look")?.text ?? "");
    shown.fresh(name);
    const described = shown.whole(early.trim().startsWith(`${name}\n`) ? early.replace(name, "") : early);
    const description = [described, shown.fresh(late)]
      .filter(Boolean)
      .map((text) => clip(text, LONGEST_TEXT));
    const exits = (guide.map.room(id)?.exits ?? []).map(
      ({ command, to }) => `${command} > ${guide.roomName(to)}`,
    );
    return [
      `Room ${guide.roomName(id)}: ${description.join(" Later: ")}`.replace(/: $/, ""),
      ...(exits.length > 0 ? [`  exits: ${exits.join(", ")}`] : []),
      ...this.sights.in(first, early),
      ...this.sights.in(best, late),
    ];
  }

  #refusals({ id, blocked }: Guide["rooms"][number]) {
    const told = blocked.flatMap(({ command, reply, isExit }) => {
      const fresh = (isExit || isTelling(command, reply)) && this.shown.fresh(reply);
      return fresh ? `  ${command}: ${clip(fresh, LONGEST_ENDING)}` : [];
    });
    return told.length > 0 ? [`Refused in ${this.guide.roomName(id)}:`, ...told] : [];
  }

  /** One that is shut in a bag cannot be looked at, and waits for the next call. */
  #thing({ id, name, best }: Guide["things"][number]) {
    if (!best || !this.sights.canSee(best, name)) return [];
    this.#things.add(id);
    return this.sights.in(best, name).map((line) => `Thing${line.slice(1)}`);
  }

  #event(state: State) {
    const { path, snapshot } = state;
    if (!path || (snapshot.turn.reward <= 0 && !this.#isNotable(state, path.command))) return [];
    if (!this.shown.unseen(snapshot.turn.text) || this.#isAboutProgram(path)) return [];
    const { text, reward } = snapshot.turn;
    const [answer, rest] = answerAndRest(text);
    const hasMoved = path.from !== state.place;
    const own = hasMoved ? this.shown.fresh(answer) : this.shown.whole(answer);
    const later = this.shown.fresh(rest);
    const told = own || hasMoved ? `${own} ${later}`.trim() : `(meanwhile) ${later}`;
    const points = reward > 0 ? ` [+${reward}]` : "";
    return [
      `[${this.bookmarks.add("e", path)}] ${this.#move(state)}${points}: ${clip(told, LONGEST_TEXT)}`,
      ...this.sights.in(state, told),
    ];
  }

  #isNotable({ snapshot, place }: State, command: string) {
    const [answer, rest] = answerAndRest(snapshot.turn.text).map((text) => this.shown.unseen(text));
    if (isTelling(command, answer) || rest.length >= TIMED.least) return true;
    if (place.isQuestion) return answer !== "" && !findsNoThing(answer);
    if (!isTelling("wait", rest)) return false;
    const count = (this.#chatter.get(place.room) ?? 0) + 1;
    this.#chatter.set(place.room, count);
    return count <= TIMED.sample;
  }

  /** The search may answer a question with a word such as "hint", and a model must not read what follows. */
  #isAboutProgram(path: Path) {
    const { game, best } = this.guide;
    game.restore(best.snapshot);
    for (let step: Path | null = path; step?.from.isQuestion; step = step.previous)
      if (whyUnfair(game, step.command)) return true;
    return false;
  }

  #ending(state: State) {
    const { path, snapshot } = state;
    const fresh = this.shown.fresh(snapshot.turn.text.replace(/(\*{2,}[^*]+\*{2,})[\s\S]*/, "$1"));
    if (!path || !isTelling("wait", fresh)) return [];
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
