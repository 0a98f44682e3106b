import type { Game, GameObject, Turn } from "../../../game/index.js";
import { type GameMap, roomLabel, tryActions, tryStep } from "../../../world/index.js";
import { type State, stepsOf } from "../archive/state.js";
import type { Obstacle } from "../novelty/obstacles.js";
import { Navigator } from "../paths/navigator.js";
import { HARMLESS } from "../paths/shortener.js";
import { splice } from "../strategies/splice.js";
import { MERIT } from "../tuning.js";
import type { Search } from "./search.js";

/** Routes are drawn by chance, so one failure shows little. */
const ATTEMPTS = 9;

/** Steers a search from outside. */
export interface Adviser {
  /** Called whenever the search runs out of progress. The search and its clock wait for it, on every core. */
  onStall(guide: Guide, stall: Stall): void | Promise<void>;
  /** Whether to be called now, although the search has not stalled. */
  isOverdue?(share: number): boolean;
}

export interface Stall {
  /** Commands that this thread has played, moves and probes: in all, and since the best score last rose. */
  work: number;
  workSinceGain: number;
  /** The search's clock, and its limit. */
  seconds: number;
  secondsAllowed: number;
  /** How much of its time or its moves the search has used, from 0 to 1. */
  share: number;
}

/**
 * What an adviser may see and do. A state is a value that stays usable for as long as it is held. Each move gives the
 * state that it leads to, which has been offered to the archive, or null if the move cannot be made.
 */
export class Guide {
  constructor(readonly search: Search) {}

  /** The search's own game, to look at a state with. Any move of the guide's leaves it in another state. */
  get game(): Game {
    return this.search.cursor.game;
  }

  get map(): GameMap {
    return this.search.cursor.places.map;
  }

  get isOver(): boolean {
    return this.search.isOver;
  }

  /** How many places, things and awards are known. */
  get discoveries(): number {
    return this.search.cursor.discoveries;
  }

  /** The state with the most points, which may have ended the game. */
  get record(): State {
    return this.search.cursor.findings.best;
  }

  get start(): State {
    return this.search.cursor.origin;
  }

  /** The best state that can be played on from: in a room, unless only a question has its score. */
  get best(): State {
    const { places, whole } = this.search.cursor;
    const { leader } = whole.archive;
    const inRooms = places.all
      .flatMap((place) => (!place.isQuestion && whole.archive.bestIn(place)) || [])
      .filter(({ score }) => score === leader.score);
    return inRooms.sort((a, b) => b.worth - a.worth)[0] ?? leader;
  }

  /** The best that the search has made of the favoured state that it is working from, if it is. */
  get followUp(): State | undefined {
    const { focus, findings } = this.search.cursor;
    const { root, archive } = focus;
    return findings.favoured.includes(root) && archive.leader.worth > root.worth ? archive.leader : undefined;
  }

  get states(): State[] {
    return this.search.cursor.whole.archive.states;
  }

  /** The first state to show each room and each piece of new prose, in the order found. The list only grows. */
  get texts(): readonly State[] {
    return this.search.cursor.findings.texts;
  }

  /** One for each death and victory. They cannot be played on from. */
  get endings(): State[] {
    return this.search.cursor.findings.endingStates;
  }

  /** Every room reached, with its best state and the commands that are refused there in words of their own. */
  get rooms(): (GameObject & { best: State; blocked: Obstacle[] })[] {
    const { places, whole, obstacles } = this.search.cursor;
    return places.map.rooms.flatMap(({ id, name }) => {
      const place = places.inRoom(id);
      const best = place && whole.archive.bestIn(place);
      if (!best) return [];
      return { id, name, best, blocked: obstacles.in(place) };
    });
  }

  /** Every thing that has been held, with the best state that holds it, and whether a discovery has needed it. */
  get things(): (GameObject & { best: State | undefined; isUsed: boolean })[] {
    const { game, features, whole } = this.search.cursor;
    return [...features.portable].map(([id, holding]) => ({
      id,
      name: game.objectName(id),
      best: whole.archive.best(holding),
      isUsed: holding.uses > 0,
    }));
  }

  /** What the player has, in bags too. */
  carriedIn(state: State): number[] {
    this.game.restore(state.snapshot);
    return this.search.cursor.world.carried();
  }

  /** The room that a thing lies in. */
  roomOf(state: State, thing: number): number | undefined {
    this.game.restore(state.snapshot);
    return this.search.cursor.places.around(thing)?.room;
  }

  /** With its number, if another room has the same name. */
  roomName(room: number): string {
    return this.map.room(room) ? roomLabel(this.map, room) : "(at a question)";
  }

  /** Plays commands from the start, and learns them where the way is new to the search. */
  replay(commands: readonly string[]): State | null {
    let state: State | null = this.start;
    for (const command of commands) state &&= this.play(state, command).state;
    return state;
  }

  /** The reply to a command, which is not played. Null if the story faults. */
  peek(state: State, command: string): Turn | null {
    const { game } = this.search.cursor;
    game.restore(state.snapshot);
    return tryStep(game, command);
  }

  /** Plays any command. There is no state if it ends the game, repeats an award or faults, or if no moves are left. */
  play(state: State, command: string): { turn: Turn | null; state: State | null } {
    const { cursor, knownActions } = this.search;
    const turn = this.peek(state, command);
    cursor.jumpTo(state);
    if (!state.place.actions.has(command))
      for (const outcome of tryActions(cursor.game, [command])) knownActions.learn(outcome);
    return { turn, state: cursor.send(command) ? cursor.here.state : null };
  }

  /** Walks by the map, and opens the way as it has been opened before. It puts down no `spare` thing to make room. */
  goTo(state: State, room: number, spare: number[] = []): State | null {
    const place = this.search.cursor.places.inRoom(room);
    return place ? this.#attempt(state, spare, (navigator) => navigator.goTo(place), place.witness) : null;
  }

  /** Takes a thing from where it lies, or else gets it as it was first got. */
  fetch(state: State, thing: number, spare: number[] = []): State | null {
    return this.#attempt(
      state,
      spare,
      (navigator) => navigator.fetch(thing),
      this.search.cursor.features.portable.get(thing)?.witness,
    );
  }

  /** Has the search do on its best branch what led to a state, above all the `advised` commands. */
  spread(state: State, advised: ReadonlySet<string>): void {
    this.search.trimmer.sideFinds.push(state);
    for (const { from, command } of stepsOf(state.path)) {
      const action = advised.has(command) && from.actions.get(command);
      if (action && action.effect.kind === "deed") action.merit = Math.max(action.merit, MERIT.advised);
    }
  }

  /** Calls states progress: the search restarts from each in turn, from the last at once. */
  favour(...states: State[]): void {
    this.search.cursor.findings.favoured.push(...states);
    if (states.length > 0) this.search.restarts.move();
  }

  #attempt(
    state: State,
    spare: number[],
    reach: (navigator: Navigator) => boolean,
    witness: State["path"] = null,
  ) {
    const { search } = this;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      search.cursor.jumpTo(state);
      // A parser's question is dropped at any new command.
      if (state.place.isQuestion) search.cursor.send(HARMLESS);
      const navigator = new Navigator(search, undefined, { trims: false });
      navigator.spare = spare;
      if (attempt >= ATTEMPTS / 3) splice(search, navigator, witness);
      if (reach(navigator)) return search.cursor.here.state;
    }
    return null;
  }
}
