import { isSeveralCommands } from "./clauses.js";
import { commandFor, DIRECTIONS, type Direction, directionOf, oppositeOf } from "./directions.js";
import { gist } from "./gist.js";
import { type MapExit, type MapRoom, type Room, withBlockedExit, withExit, withFailure } from "./map-room.js";

export interface MapStep {
  from: Room | null;
  command: string;
  to: Room | null;
  text?: string;
  done?: boolean;
  won?: boolean;
  /** The game now waits for a key or an answer, so the next input belongs to this command. */
  asking?: boolean;
  /** The input was a key press, which is never a direction. */
  isKey?: boolean;
}

export interface MapJSON {
  version: 1;
  rooms: readonly MapRoom[];
  last: { command: string; asking: boolean };
}

const REPEAT = /^(g|again)\.?$/;
/** These change the room by changing the time line, so they are no passage. */
const TIME_TRAVEL = /^(undo|restart|restore|load)\b/;

function plainly(command: string) {
  const direction = directionOf(command);
  return direction ? commandFor(direction) : command;
}

/** A map built from play. It sees only rooms, commands and replies. */
export class GameMap {
  #rooms = new Map<number, MapRoom>();
  #last = { command: "", asking: false };

  /** In the order of first visit. */
  get rooms(): MapRoom[] {
    return [...this.#rooms.values()];
  }

  room(id: number): MapRoom | undefined {
    return this.#rooms.get(id);
  }

  /** Puts a room on the map, such as the one that play starts in. */
  visit(room: Room | null): void {
    if (room && !this.#rooms.has(room.id)) this.#arrive(room);
  }

  /** Learns from one step of play. Call it after every step, whether the player moved or not. */
  record({
    from,
    command: typed,
    to,
    text = "",
    done = false,
    won = false,
    asking = false,
    isKey = false,
  }: MapStep): void {
    const command = isKey ? this.#last.command : this.#meaningOf(typed);
    const moved = to?.id !== from?.id;
    const waits = asking && !done;
    // What answers a question in a new room is no part of the command that led there.
    this.#last = { command: waits && moved ? "" : command, asking: waits };
    this.visit(from);
    if (to && moved && !done) this.#arrive(to);
    else if (to && !done) this.#rename(to);
    const room = from && this.#rooms.get(from.id);
    if (won || !room || !to || !command || (waits && !moved) || TIME_TRAVEL.test(command)) return;
    if (isSeveralCommands(command)) return;

    const direction = directionOf(command);
    // A maze passage that loops back shows the room again; a refusal does not.
    const looped = direction !== null && to.name !== "" && text.split("\n", 1)[0].trim() === to.name;
    if (!done && (moved || looped)) this.connect(room.id, command, to.id);
    else this.refuse(room.id, command, text, done);
  }

  /** Learns that a command leads from one room on the map to another. */
  connect(fromId: number, command: string, toId: number): void {
    const room = this.#rooms.get(fromId);
    if (room) this.#rooms.set(fromId, withExit(room, plainly(command), directionOf(command), toId));
  }

  /** Learns that a command led nowhere, and what the game said. */
  refuse(fromId: number, command: string, text: string, fatal = false): void {
    const room = this.#rooms.get(fromId);
    if (!room) return;
    const known = room.exits.find((exit) => exit.command === plainly(command));
    const direction = directionOf(command);
    if (known) this.#rooms.set(fromId, withBlockedExit(room, known, gist(text)));
    else if (direction) this.#rooms.set(fromId, withFailure(room, { direction, reason: gist(text), fatal }));
  }

  /** The rooms that best match a name, a part of one, or a label that ends in "#id". */
  find(query: string): MapRoom[] {
    const wanted = query.trim().toLowerCase().replace(/\s+/g, " ");
    const id = /#(\d+)$/.exec(wanted)?.[1];
    const words = wanted.split(" ");
    const tests: ((name: string, room: MapRoom) => boolean)[] = [
      (name) => name === wanted,
      (_, room) => id !== undefined && room.id === Number(id),
      (name) => name.startsWith(wanted),
      (name) => words.every((word) => name.includes(word)),
    ];
    const matches = tests.map((test) => this.rooms.filter((room) => test(room.name.toLowerCase(), room)));
    return (wanted && matches.find((rooms) => rooms.length > 0)) || [];
  }

  untried(id: number): Direction[] {
    const room = this.#rooms.get(id);
    const tried = [...(room?.exits ?? []), ...(room?.failed ?? [])].map((way) => way.direction);
    return DIRECTIONS.filter((direction) => !tried.includes(direction));
  }

  /** Whether no way straight back is known, although the reverse direction has been tried. */
  isOneWay(fromId: number, exit: MapExit): boolean {
    if (exit.direction === null || exit.to === fromId) return false;
    const leadsBack = this.#rooms.get(exit.to)?.exits.some((back) => back.to === fromId);
    return !leadsBack && !this.untried(exit.to).includes(oppositeOf(exit.direction));
  }

  clone(): GameMap {
    return GameMap.fromJSON(this.toJSON());
  }

  toJSON(): MapJSON {
    return { version: 1, rooms: this.rooms, last: this.#last };
  }

  static fromJSON(json: MapJSON): GameMap {
    if (json?.version !== 1 || !Array.isArray(json.rooms))
      throw new TypeError("This is not a version 1 map.");
    const map = new GameMap();
    map.#rooms = new Map(json.rooms.map((room) => [room.id, room]));
    map.#last = json.last;
    return map;
  }

  #meaningOf(typed: string): string {
    const command = typed.trim().toLowerCase().replace(/\s+/g, " ");
    const direction = directionOf(command);
    // A question such as "Which key?" also accepts a new command, but a lone "n" may mean "no".
    const isAnswer = this.#last.asking && (command === "n" || direction === null);
    if (isAnswer || REPEAT.test(command)) return this.#last.command;
    return plainly(command);
  }

  /** An empty name means that the game cannot be asked just now, so the known one stands. */
  #rename({ id, name }: Room): void {
    const known = this.#rooms.get(id);
    if (known && name && known.name !== name) this.#rooms.set(id, { ...known, name });
  }

  #arrive({ id, name }: Room): void {
    const known = this.#rooms.get(id) ?? { id, name, visits: 0, exits: [], failed: [] };
    this.#rooms.set(id, { ...known, name: name || known.name, visits: known.visits + 1 });
  }
}
