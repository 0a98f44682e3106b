import type { Game, GameObject } from "../../../game/index.js";
import { GameMap, type WorldView } from "../../../world/index.js";
import { Odds } from "../actions/odds.js";
import type { KnownAction, Path } from "./graph.js";
import { SearchPlace } from "./graph.js";

export const DEEPEST_NESTING = 8;

/** The places met so far, and the map of those that are rooms. */
export class Places {
  readonly all: SearchPlace[] = [];
  readonly map = new GameMap();
  /** Goes up whenever the map grows. */
  mapVersion = 0;
  readonly #rooms = new Map<number, SearchPlace[]>();
  readonly #questions = new Map<number, SearchPlace>();

  constructor(
    private readonly game: Game,
    private readonly world: WorldView,
  ) {}

  isRoom(object: number): boolean {
    return object !== 0 && this.#rooms.has(object);
  }

  /** The room that a thing lies in now, at any depth. */
  around(thing: number): SearchPlace | undefined {
    for (let at = thing, depth = 0; at !== 0 && depth < DEEPEST_NESTING; depth++) {
      at = this.world.holderOf(at);
      if (this.isRoom(at)) return this.inRoom(at);
    }
    return undefined;
  }

  /** Where the game is now. */
  current(): SearchPlace {
    const { game, world } = this;
    const { question } = world;
    const room = question === null ? (game.roomId ?? 0) : 0;
    const holder = room && world.holderOf(game.player ?? 0);
    const seat = holder !== room && world.holderOf(holder) !== 0 ? holder : 0;
    return (
      this.find(room, question, seat) ??
      this.add({ room, question, seat }, question === null ? game.location : null)
    );
  }

  find(room: number, question: number | null = null, seat = 0): SearchPlace | undefined {
    if (question !== null) return this.#questions.get(question);
    return this.#rooms.get(room)?.find((place) => place.seat === seat);
  }

  /** The room itself, or failing that a seat in it. */
  inRoom(room: number): SearchPlace | undefined {
    return this.find(room) ?? this.#rooms.get(room)?.[0];
  }

  add(
    { room, question, seat }: Pick<SearchPlace, "room" | "question" | "seat">,
    location: GameObject | null,
  ): SearchPlace {
    const place = new SearchPlace(room, question, seat);
    if (question !== null) this.#questions.set(question, place);
    else this.#rooms.set(room, [...(this.#rooms.get(room) ?? []), place]);
    this.all.push(place);
    if (location) this.map.visit(location);
    this.mapVersion++;
    return place;
  }

  /** Notes where an action has just led. */
  link(from: SearchPlace, action: KnownAction, to: SearchPlace, path: Path): void {
    if (to === from) return;
    const isNew = action.to === null;
    action.to = to;
    const link = from.links.find((link) => link.exit === action && link.to === to);
    if (!link) from.links.push({ exit: action, to, witness: path, crosses: new Odds() });
    else if (path.length < link.witness.length) link.witness = path;
    if (!isNew || from.room === to.room) return;
    const { map } = this;
    map.record({ from: map.room(from.room) ?? null, command: action.command, to: map.room(to.room) ?? null });
    this.mapVersion++;
  }
}
