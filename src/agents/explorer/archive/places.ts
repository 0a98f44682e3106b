import type { Game, GameObject } from "../../../game/index.js";
import { GameMap, type WorldView } from "../../../world/index.js";
import type { Action } from "../actions/action.js";
import { Odds } from "../actions/odds.js";
import { STOCK_REFUSAL } from "../tuning.js";
import { Place } from "./place.js";
import type { Path } from "./state.js";

export const DEEPEST_NESTING = 8;

/** The places met so far, and the map of those that are rooms. */
export class Places {
  readonly all: Place[] = [];
  readonly map = new GameMap();
  /** Goes up whenever the map grows. */
  mapVersion = 0;
  readonly #rooms = new Map<number, Place>();
  readonly #refusals = new Map<string, number>();
  readonly #questions = new Map<number, Place>();

  constructor(
    private readonly game: Game,
    private readonly world: WorldView,
  ) {}

  isRoom(object: number): boolean {
    return object !== 0 && this.#rooms.has(object);
  }

  /** The room that a thing lies in now, at any depth. */
  around(thing: number): Place | undefined {
    for (let at = thing, depth = 0; at !== 0 && depth < DEEPEST_NESTING; depth++) {
      at = this.world.holderOf(at);
      if (this.isRoom(at)) return this.#rooms.get(at);
    }
    return undefined;
  }

  /** Where the game is now. */
  current(): Place {
    const { question } = this.world;
    const room = question === null ? (this.game.roomId ?? 0) : 0;
    return (
      this.find(room, question) ?? this.add(room, question, question === null ? this.game.location : null)
    );
  }

  find(room: number, question: number | null = null): Place | undefined {
    return question === null ? this.#rooms.get(room) : this.#questions.get(question);
  }

  add(room: number, question: number | null, location: GameObject | null): Place {
    const place = new Place(room, question);
    (question === null ? this.#rooms : this.#questions).set(question ?? room, place);
    this.all.push(place);
    if (location) this.map.visit(location);
    this.mapVersion++;
    return place;
  }

  noteRefusal(place: Place, direction: string, reply: string): void {
    const [refusal] = reply.trim().split("\n", 1);
    place.refusals.set(direction, refusal);
    this.#refusals.set(refusal, (this.#refusals.get(refusal) ?? 0) + 1);
  }

  /** The directions that the game refuses in words of their own, as it does at a locked door. */
  blockedExits({ refusals, actions }: Place): string[] {
    const blocked: string[] = [];
    for (const [direction, refusal] of refusals) {
      if (actions.get(direction)?.to) refusals.delete(direction);
      else if ((this.#refusals.get(refusal) ?? 0) < STOCK_REFUSAL) blocked.push(direction);
    }
    return blocked;
  }

  /** Notes where an action has just led. */
  link(from: Place, action: Action, to: Place, path: Path): void {
    if (to === from) return;
    const isNew = action.to === null;
    action.to = to;
    const link = from.links.find((link) => link.exit === action && link.to === to);
    if (!link) from.links.push({ exit: action, to, witness: path, crosses: new Odds() });
    else if (path.length < link.witness.length) link.witness = path;
    if (!isNew) return;
    const { map } = this;
    map.record({ from: map.room(from.room) ?? null, command: action.command, to: map.room(to.room) ?? null });
    this.mapVersion++;
  }
}
