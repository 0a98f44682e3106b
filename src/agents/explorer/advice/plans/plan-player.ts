import { plural } from "../../../../text/plural.js";
import { changesWorld, findRoute, unknownWords, whyUnfair } from "../../../../world/index.js";
import { findsNoThing } from "../../../../world/senses/index.js";
import { commandsOf, type State, stepsOf } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";
import { isTelling } from "../briefing/is-telling.js";
import type { ShownText } from "../briefing/shown-text.js";
import type { Sights } from "../briefing/sights.js";
import { describeState, listOf } from "../briefing/status.js";
import type { Plan, PlanStep } from "./parse-plans.js";
import { Transcript } from "./transcript.js";

/** A plan goes on past a fatal step, but not when the next is fatal too: then time has run out. */
const MOST_ENDINGS = 2;

export interface Played {
  /** What the model is told. */
  transcript: string;
  outcome: string;
  /** The last state that counts as progress: the model says so, or it found something. */
  kept?: State;
  /** The last state after a change that the game told of in new words. It may be progress. */
  changed?: State;
}

/** Plays the plans of one reply. */
export class PlanPlayer {
  #state: State;
  /** Where the latest plan began. */
  #origin: State;
  /** How many steps in a row have ended the game. */
  #endings = 0;
  #transcript: Transcript;
  #fetched: number[] = [];
  #found: Pick<Played, "kept" | "changed"> = {};

  constructor(
    private readonly guide: Guide,
    private readonly shown: ShownText,
    private readonly sights: Sights,
    private readonly bookmarks: Bookmarks,
    /** As the model was told of it. */
    private readonly best: State,
  ) {
    this.#state = this.#origin = best;
    this.#transcript = new Transcript(shown, sights);
  }

  play({ start, steps }: Plan): Played {
    const { guide } = this;
    const from = this.#find(start);
    if (!from) {
      const outcome = `there is no state or room "${start}"`;
      return { transcript: `from ${start}: ${outcome}`, outcome };
    }
    this.#state = this.#origin = from;
    this.#endings = 0;
    this.#transcript = new Transcript(this.shown, this.sights);
    this.#found = {};
    this.#fetched = [];
    const before = describeState(guide, from);
    const rooms = guide.map.rooms.length;
    const { discoveries, record } = guide;
    let stop: string | undefined;
    for (const step of steps) stop ??= this.#step(step);

    const end = this.#state;
    if (guide.discoveries > discoveries || end.score > record.score) this.#found.kept = end;
    const gain = end.score - from.score;
    const outcome = [
      gain !== 0 && `${gain > 0 ? "+" : ""}${gain} points`,
      guide.map.rooms.length > rooms && "new ground",
      this.#found.kept && "kept",
      stop,
    ].filter(Boolean);
    const now = describeState(guide, end);
    if (stop) this.#transcript.say(`STOPPED: ${stop}`);
    if (now !== before) this.#transcript.say(`now: ${now}`);
    const origin = /^(best|last|same)$/i.test(start) ? start : `${start} (${before})`;
    return {
      transcript: [`[${this.bookmarks.add("p", end.path)}] from ${origin}`, ...this.#transcript.lines].join(
        "\n",
      ),
      outcome: outcome.join(", ") || "nothing new",
      ...this.#found,
    };
  }

  #find(start: string): State | null | undefined {
    const name = start.toLowerCase();
    if (name === "best") return this.best;
    if (name === "last") return this.#state;
    if (name === "same") return this.#origin;
    if (name === "start") return this.#opening();
    const commands = this.bookmarks.get(name);
    return commands ? this.guide.replay(commands) : this.#room(start)?.best;
  }

  /** The first state in a room, after any title screens. */
  #opening() {
    const first = stepsOf(this.best.path).find(({ from }) => !from.isQuestion);
    return this.guide.replay(commandsOf(first ? first.previous : null));
  }

  #room(name: string) {
    const [room] = [name, name.replace(/^(room|the) /i, "")].flatMap((each) => this.guide.map.find(each));
    return this.guide.rooms.find(({ id }) => id === room?.id);
  }

  /** Gives the reason if the plan cannot go on. */
  #step(step: PlanStep): string | undefined {
    if (step.kind === "keep") this.#found.kept = this.#state;
    else if (step.kind !== "play")
      return step.kind === "goto" ? this.#goTo(step.name) : this.#fetch(step.name);
    else
      for (let time = 0; time < step.times; time++) {
        const stop = this.#choose(step.choices);
        if (stop) return stop;
      }
  }

  #goTo(name: string) {
    const room = this.#room(name);
    if (!room) return `no branch has reached a room "${name}"`;
    const there = this.guide.goTo(this.#state, room.id, this.#fetched);
    if (there) return this.#arrive(`goto ${name}`, there);
    if (this.#walk(room.id)) return;
    const label = this.guide.roomName(room.id);
    return `no way to ${label} was found from this state; "from ${label}" starts there`;
  }

  /** Follows the map step by step, so that the model sees what is in the way. */
  #walk(goal: number) {
    for (const { command, to } of findRoute(this.guide.map, this.#state.place.room, goal) ?? [])
      if (this.#choose([command]) || this.#state.place.room !== to) break;
    return this.#state.place.room === goal;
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
    const holding = guide.fetch(this.#state, id, this.#fetched);
    this.#fetched.push(id);
    if (holding) return this.#arrive(`fetch ${name}`, holding);
    const other = best && `; ${this.bookmarks.add("p", best.path)} has it (${describeState(guide, best)})`;
    return `the ${known} could not be fetched in this state${other ?? ""}`;
  }

  /** Tells how far the way was, since turns may be counted, what it cost, and what is new at its end. */
  #arrive(step: string, state: State): undefined {
    const { guide } = this;
    const moves = state.length - this.#state.length;
    const news = moves > 0 ? this.shown.fresh(state.snapshot.turn.text) : "";
    const carried = guide.carriedIn(state);
    const lost = guide.carriedIn(this.#state).filter((thing) => !carried.includes(thing));
    const loss =
      lost.length > 0 ? `, without ${listOf(lost.map((thing) => guide.game.objectName(thing)))}` : "";
    this.#state = state;
    this.#transcript.say(`${step}: (${plural(moves, "move")}${loss}) ${news}`.trim());
    if (news) this.#transcript.lookAt(state, news);
  }

  #choose(choices: string[]) {
    const from = this.#state;
    const tried = choices.map((command) => this.#try(from, command));
    const alive = tried.filter(({ state }) => state !== null);
    const next =
      alive.find(({ state }) => (state?.score ?? 0) > from.score) ??
      alive.find(({ changes }) => changes) ??
      alive[0];
    if (choices.length > 1 && next?.changes) this.#transcript.say(`(going on from "${next.command}")`);
    this.#state = next?.state ?? from;
    if (next?.changes && next.isNews) this.#found.changed = this.#state;
    if (tried.some(({ turn }) => turn?.won)) return "the game was won";
    this.#endings = !next && tried.some(({ turn }) => turn?.done) ? this.#endings + 1 : 0;
    if (this.#endings >= MOST_ENDINGS) return "the game ended";
  }

  #try(from: State, command: string) {
    const { game } = this.guide;
    const transcript = this.#transcript;
    game.restore(from.snapshot);
    const unfair = whyUnfair(game, command);
    if (unfair) {
      transcript.say(`${command}: refused, as ${unfair}`);
      return { command, turn: null, state: null, changes: false, isNews: false };
    }
    const changes = changesWorld(game, command);
    const unknown = game.atMainPrompt ? unknownWords(game, command) : [];
    const { turn, state } = this.guide.play(from, command);
    const notes = [
      turn?.done && !turn.won && "the game ended; taken back",
      turn &&
        !turn.done &&
        !state &&
        (turn.reward > 0 ? "taken back: these points count once" : "not played"),
      state && state.score !== from.score && `score ${state.score}`,
      turn && findsNoThing(turn.text) && unknown.length > 0 && `unknown to the game: ${unknown.join(", ")}`,
    ];
    const news = this.shown.unseen(turn?.text ?? "");
    const { room } = (state ?? from).place;
    const hasMoved = room !== from.place.room && room !== 0 && !from.place.isQuestion;
    const reply = turn
      ? transcript.wording(command, turn.text, hasMoved ? this.guide.roomName(room) : undefined)
      : "the story faults";
    transcript.say([`${command}: ${reply}`, ...notes.filter(Boolean).map((note) => `[${note}]`)].join(" "));
    if (state && changes && news) transcript.lookAt(state, news);
    return { command, turn, state, changes, isNews: isTelling(command, news) };
  }
}
