import type { Turn } from "../../../../game/index.js";
import { clip } from "../../../../text/clip.js";
import { oneLine } from "../../../../text/one-line.js";
import { changesWorld, unknownWords, whyUnfair } from "../../../../world/index.js";
import { findsNoThing } from "../../../../world/senses/index.js";
import { commandsOf, type State, stepsOf } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";
import type { ShownText } from "../briefing/shown-text.js";
import { describeState } from "../briefing/status.js";
import type { Plan, PlanStep } from "./parse-plans.js";

const LONGEST_REPLY = 1500;
/** A reply that has been shown before is recalled by this much of it. */
const REMINDER = 90;

export interface Played {
  /** What the model is told. */
  transcript: string;
  outcome: string;
  /** The states that count as progress. */
  kept: State[];
}

/** Plays the plans of one reply. */
export class PlanPlayer {
  #state: State;
  #lines: string[] = [];
  #kept: State[] = [];
  #carried = "";

  constructor(
    private readonly guide: Guide,
    private readonly shown: ShownText,
    private readonly bookmarks: Bookmarks,
    /** As the model was told of it. */
    private readonly best: State,
  ) {
    this.#state = best;
  }

  play({ start, steps }: Plan): Played {
    const { guide } = this;
    const from = this.#find(start);
    if (!from) {
      const outcome = `there is no state or room "${start}"`;
      return { transcript: `from ${start}: ${outcome}`, outcome, kept: [] };
    }
    this.#state = from;
    this.#lines = [];
    this.#kept = [];
    this.#carried = describeState(guide, from);
    const heading = `from ${start}${/^(best|last)$/i.test(start) ? "" : ` (${this.#carried})`}`;
    const rooms = guide.map.rooms.length;
    const { discoveries } = guide;
    let stop: string | undefined;
    for (const step of steps) stop ??= this.#step(step);

    const end = this.#state;
    if (guide.discoveries > discoveries || (end.score > this.best.score && end.score > from.score))
      this.#kept.push(end);
    const gain = end.score - from.score;
    const outcome = [
      gain !== 0 && `${gain > 0 ? "+" : ""}${gain} points`,
      guide.map.rooms.length > rooms && "new ground",
      this.#kept.length > 0 && "kept",
      stop,
    ].filter(Boolean);
    const label = this.bookmarks.add("p", end.path);
    const now = describeState(guide, end);
    const ending = [stop && `  STOPPED: ${stop}`, now !== this.#carried && `  now: ${now}`];
    return {
      transcript: [`[${label}] ${heading}`, ...this.#lines, ...ending.filter(Boolean)].join("\n"),
      outcome: outcome.join(", ") || "nothing new",
      kept: this.#kept.slice(-1),
    };
  }

  #find(start: string): State | null | undefined {
    const { guide } = this;
    const name = start.toLowerCase();
    if (name === "best") return this.best;
    if (name === "last") return this.#state;
    if (name === "start") return this.#opening();
    const commands = this.bookmarks.get(name);
    return commands ? guide.replay(commands) : this.#room(start)?.best;
  }

  /** The first state in a room, after any title screens. */
  #opening() {
    const steps = stepsOf(this.best.path);
    const first = steps.find(({ from }) => !from.isQuestion);
    return this.guide.replay(commandsOf(first ? first.previous : null));
  }

  #room(name: string) {
    const [room] = [name, name.replace(/^(room|the) /i, "")].flatMap((each) => this.guide.map.find(each));
    return this.guide.rooms.find(({ id }) => id === room?.id);
  }

  /** Gives the reason if the plan cannot go on. */
  #step(step: PlanStep): string | undefined {
    if (step.kind === "keep") return void this.#kept.push(this.#state);
    if (step.kind !== "play") return step.kind === "goto" ? this.#goTo(step.name) : this.#fetch(step.name);
    for (let time = 0; time < step.times; time++) {
      const stop = this.#choose(step.choices);
      if (stop) return stop;
    }
  }

  #goTo(name: string) {
    const room = this.#room(name);
    if (!room) return `no branch has reached a room "${name}"`;
    const there = this.guide.goTo(this.#state, room.id);
    const label = this.guide.roomName(room.id);
    if (!there) return `no way to ${label} was found from this state; "from ${label}" starts there`;
    this.#state = there;
  }

  #fetch(name: string) {
    const { guide } = this;
    const words = name
      .toLowerCase()
      .replace(/^(the|an?) /, "")
      .split(" ");
    const fitting = guide.things
      .filter((thing) => words.every((word) => thing.name.toLowerCase().includes(word)))
      .sort((a, b) => a.name.length - b.name.length);
    if (fitting.length === 0) return this.#choose([`take ${name}`]);
    const [{ id, name: known, best }] = fitting;
    const holding = guide.fetch(this.#state, id);
    this.#state = holding ?? this.#state;
    if (holding) return;
    const other = best && `; ${this.bookmarks.add("p", best.path)} has it (${describeState(guide, best)})`;
    return `the ${known} could not be fetched in this state${other ?? ""}`;
  }

  #choose(choices: string[]) {
    const from = this.#state;
    const tried = choices.map((command) => this.#try(from, command));
    const alive = tried.filter(({ state }) => state !== null);
    const next =
      alive.find(({ state }) => (state?.score ?? 0) > from.score) ??
      alive.find(({ changes }) => changes) ??
      alive[0];
    if (choices.length > 1 && next?.changes) this.#lines.push(`  (going on from "${next.command}")`);
    this.#state = next?.state ?? from;
    const ended = tried.find(({ turn }) => turn?.done);
    if (ended && (!next || ended.turn?.won)) return ended.turn?.won ? "the game was won" : "the game ended";
  }

  #try(from: State, command: string) {
    const { game } = this.guide;
    game.restore(from.snapshot);
    const unfair = whyUnfair(game, command);
    if (unfair) {
      this.#say(`${command}: refused, as ${unfair}`);
      return { command, turn: null, state: null, changes: false };
    }
    const changes = changesWorld(game, command);
    const unknown = game.atMainPrompt ? unknownWords(game, command) : [];
    const { turn, state } = this.guide.play(from, command);
    const notes = [
      turn &&
        !turn.done &&
        !state &&
        (turn.reward > 0 ? "taken back: these points count once" : "not played"),
      turn && state && state.score !== from.score && `score ${state.score}`,
      turn && findsNoThing(turn.text) && unknown.length > 0 && `unknown to the game: ${unknown.join(", ")}`,
    ];
    const reply = turn ? this.#tell(turn, state !== null && state.place !== from.place) : "the story faults";
    this.#say([`${command}: ${reply}`, ...notes.filter(Boolean).map((note) => `[${note}]`)].join(" "));
    return { command, turn, state, changes };
  }

  /** The reply's own words always show, and whatever else in it is new. */
  #tell({ text }: Turn, hasMoved: boolean) {
    const whole = oneLine(text);
    const fresh = clip(this.shown.fresh(text), LONGEST_REPLY);
    if (fresh.includes("\n")) return fresh;
    if (!hasMoved && (fresh || whole.length <= 2 * REMINDER)) return clip(whole, LONGEST_REPLY);
    const opening = clip(
      hasMoved ? oneLine(text.trim().split("\n", 1)[0]) : whole,
      hasMoved ? REMINDER : 2 * REMINDER,
    );
    return fresh.startsWith(opening.slice(0, -1)) ? fresh : `${opening} ${fresh}`.trim();
  }

  #say(line: string) {
    const [, last, times = "1"] = /^ {2}(.*?)(?: \((\d+) times\))?$/s.exec(this.#lines.at(-1) ?? "") ?? [];
    if (last === line) this.#lines.splice(-1, 1, `  ${line} (${Number(times) + 1} times)`);
    else this.#lines.push(`  ${line}`);
  }
}
