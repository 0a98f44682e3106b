import { directionOf, GameMap, type MapJSON, type Room } from "../../world/map/index.js";
import type { SensedExit } from "../../world/senses/index.js";
import { wordsOf } from "../../world/vocabulary/spell-words.js";

/** What is known of a room beyond the passages that were walked. */
export interface RoomNotes {
  /** The directions that its description names. */
  readonly named: readonly string[];
  /** The directions that were sensed to lead somewhere; `null` while that is unknown. */
  readonly leading: readonly SensedExit[] | null;
  /** The things that were lying there when it was last seen. */
  readonly things: readonly string[];
}

export interface AtlasJSON {
  readonly map: MapJSON;
  readonly rooms: readonly (readonly [id: number, notes: RoomNotes])[];
}

const UNSEEN: RoomNotes = { named: [], leading: null, things: [] };
/** What is in this many rooms in a row goes along with the player. */
const ROOMS_OF_A_COMPANION = 3;
const NAMED_DIRECTION =
  /\b((?:north|south)[- ]?(?:east|west)|north|south|east|west|up|down)(?:wards?|stairs)?\b/gi;

const directionsIn = (text: string) => [
  ...new Set([...text.matchAll(NAMED_DIRECTION)].map(([, word]) => word.toLowerCase().replace(/[- ]/, ""))),
];

/** The map, with what the senses add to it. */
export class Atlas {
  readonly map: GameMap;
  /** In order of last visit. */
  readonly #rooms: Map<number, RoomNotes>;
  /** The names of things, by their last word. */
  readonly #names = new Map<string, string>();
  readonly #companions = new Set<string>();

  constructor(stored?: AtlasJSON, map = stored ? GameMap.fromJSON(stored.map) : new GameMap()) {
    this.map = map;
    this.#rooms = new Map(stored?.rooms);
  }

  /** Rooms in order of last visit, after those that a line of several commands only passed through. */
  get visited(): number[] {
    const passed = this.map.rooms.flatMap(({ id }) => (this.#rooms.has(id) ? [] : id));
    return [...passed, ...this.#rooms.keys()];
  }

  notesOf(id: number): RoomNotes {
    return this.#rooms.get(id) ?? UNSEEN;
  }

  learnName(name: string): void {
    this.#names.set(name.slice(name.lastIndexOf(" ") + 1), name);
  }

  /** Notes the room as it is now. `look` is its description, and `exits` what that sense tells, if anything. */
  see(room: Room, look: string | null, exits: readonly SensedExit[] = []): void {
    const before = this.notesOf(room.id);
    const isNew = !this.#rooms.delete(room.id);
    const leading = exits.filter(({ refusal }) => refusal === null);
    this.map.visit(room);
    this.#rooms.set(room.id, {
      named: look === null ? before.named : directionsIn(look.replace(room.name, "")),
      leading: leading.length > 0 ? leading : before.leading,
      things: look === null ? before.things : this.#thingsIn(look),
    });
    this.#gatherCompanions(room.id);
    for (const { command, refusal } of exits) {
      // What bars every way, such as a seat or a spell, is about the player and tells nothing of the room.
      const barsAll =
        leading.length === 0 && exits.filter((exit) => exit.refusal === refusal).length > exits.length / 2;
      if (refusal !== null && !barsAll && !this.#isFatal(room.id, command))
        this.map.refuse(room.id, command, refusal);
    }
    if (leading.length > 0) this.#connect(room.id, (to) => Boolean(this.map.room(to)));
    if (isNew) for (const id of this.#rooms.keys()) this.#connect(id, (to) => to === room.id);
  }

  toJSON(): AtlasJSON {
    return { map: this.map.toJSON(), rooms: [...this.#rooms] };
  }

  /** A companion is listed only where it was last seen. */
  #gatherCompanions(here: number) {
    const { things } = this.notesOf(here);
    if (things.length === 0) return;
    const latest = this.visited.slice(-ROOMS_OF_A_COMPANION);
    for (const name of things) {
      const rooms = latest.filter((id) => this.notesOf(id).things.includes(name));
      if (rooms.length === ROOMS_OF_A_COMPANION) this.#companions.add(name);
      if (!this.#companions.has(name)) continue;
      for (const [id, notes] of this.#rooms) {
        if (id !== here && notes.things.includes(name))
          this.#rooms.set(id, { ...notes, things: notes.things.filter((thing) => thing !== name) });
      }
    }
  }

  #isFatal(id: number, command: string) {
    return this.map
      .room(id)
      ?.failed.some(({ direction, fatal }) => fatal && direction === directionOf(command));
  }

  /** A sensed exit joins the map once the room behind it has been visited. */
  #connect(id: number, isVisited: (to: number) => boolean) {
    for (const { command, to } of this.notesOf(id).leading ?? []) {
      if (to !== null && isVisited(to)) this.map.connect(id, command, to);
    }
  }

  /** Games list what lies about after the room's title and description. */
  #thingsIn(look: string) {
    const words = wordsOf(look.split(/\n+/).slice(2).join(" "));
    const names = [...new Set(words.flatMap((word) => this.#names.get(word) ?? []))];
    return names.filter((name) => !names.some((other) => other !== name && other.split(" ").includes(name)));
  }
}
