import type { Game } from "../../../game/index.js";
import { GameMap, type WorldView } from "../../../world/index.js";
import type { Action } from "../actions/action.js";
import { Place } from "./place.js";

/** The places met so far, and the map of those that are rooms. */
export class Places {
  readonly all: Place[] = [];
  readonly map = new GameMap();
  /** Goes up whenever the map grows. */
  mapVersion = 0;
  readonly #rooms = new Map<number, Place>();
  readonly #questions = new Map<number, Place>();

  constructor(
    private readonly game: Game,
    private readonly world: WorldView,
  ) {}

  isRoom(object: number): boolean {
    return object !== 0 && this.#rooms.has(object);
  }

  /** Where the game is now. */
  current(): Place {
    const { game } = this;
    const { question } = this.world;
    const isQuestion = question !== null;
    const places = isQuestion ? this.#questions : this.#rooms;
    const key = question ?? game.roomId ?? 0;
    let place = places.get(key);
    if (!place) {
      place = new Place(isQuestion ? 0 : key, isQuestion);
      places.set(key, place);
      this.all.push(place);
      if (!isQuestion) this.map.visit(game.location);
      this.mapVersion++;
    }
    return place;
  }

  /** Notes where an action has just led. */
  link(from: Place, action: Action, to: Place): void {
    if (to === from || to === action.to) return;
    const isNew = action.to === null;
    action.to = to;
    if (!isNew) return;
    from.exits.push(action);
    const { map } = this;
    map.record({ from: map.room(from.room) ?? null, command: action.command, to: map.room(to.room) ?? null });
    this.mapVersion++;
  }
}
