import { crc32 } from "node:zlib";
import { Machine, type MachineState } from "../../zmachine/index.js";
import { askAside, askedOnce } from "../ask/ask-aside.js";
import { askInventory, askRoom } from "../ask/questions.js";
import { isDarkness, plainRoomTitle, roomTitle, titleInText } from "../ask/room-title.js";
import type { Facts } from "../detect/facts.js";
import { readCell, writeCell } from "../detect/find-room-cell.js";
import { GLOBALS, type Prober, type Tamper } from "../detect/prober.js";
import { isAtParser } from "../detect/reach-parser.js";
import type { Turn } from "../turn.js";
import { labelOf, nameOf } from "./name-of.js";
import { playerOf, roomOf, setLink } from "./object-tree.js";

export interface GameObject {
  readonly id: number;
  readonly name: string;
}

// What has no object gets a number above every object's, which depends on the story alone.
const FIRST_ROOM_IN_CELL = 0x10000;
const FIRST_ROOM_BY_TITLE = 0x20000;
const FIRST_THING_BY_NAME = 0x20000000;
const hashOf = (name: string) => crc32(name.toLowerCase()) >>> 4;

/** Reads the player, the room and the things held off a machine, and asks the game for what cannot be read. */
export class Surroundings {
  constructor(private readonly facts: Facts) {}

  player(machine: Machine): number | null {
    return playerOf(machine, this.facts.body);
  }

  roomId(machine: Machine): number | null {
    const { rooms } = this.facts;
    if (rooms.by === "object") return roomOf(machine, this.facts.body, this.facts.family);
    if (rooms.by === "cell") {
      const value = readCell(machine, rooms.cell);
      // Before play starts, the cell is still empty.
      return value === 0 && !this.facts.isAtParser(machine) ? null : FIRST_ROOM_IN_CELL + value;
    }
    const title = this.#titleAt(machine.state);
    return title === "" || isDarkness(title) ? null : FIRST_ROOM_BY_TITLE + hashOf(title);
  }

  /** The latest `turn` is the last resort, in a room where "look" would be fatal. */
  location(machine: Machine, turn?: Turn): GameObject | null {
    const id = this.roomId(machine);
    if (id === null) return null;
    const name = this.#readName(machine, id) || this.#askTitle(machine, id) || this.#titleFromAfar(id);
    // Where the tree is no guide to names, a label is the programmer's, and the player has never seen it.
    return { id, name: name || (this.#hasNames ? labelOf(machine, id) : titleInText(turn?.text ?? "")) };
  }

  inventory(machine: Machine): GameObject[] {
    const player = this.player(machine);
    if (player === null) {
      const names = this.#listedAt(this.#pastQuestion(machine.state)) ?? [];
      return names.map((name) => ({ id: FIRST_THING_BY_NAME + hashOf(name), name }));
    }
    return machine.objects.children(player).flatMap((id) => {
      const name = this.#readName(machine, id) || this.#heldName(machine, player, id);
      // Where the tree is no guide to names, it may also hold what is a part of the player.
      if (name === "" && !this.#hasNames) return [];
      return { id, name: name || this.#ownName(machine, id) };
    });
  }

  /** Asking reaches only the room and what is held. Anything else goes by what the story file calls it. */
  objectName(machine: Machine, id: number): string {
    const name = this.#readName(machine, id);
    if (name) return name;
    if (id === this.roomId(machine)) return this.location(machine)?.name ?? "";
    const isHeld = id >= FIRST_THING_BY_NAME || machine.objects.parent(id) === this.player(machine);
    const held = isHeld ? this.inventory(machine).find((thing) => thing.id === id) : undefined;
    return held?.name ?? (id >= FIRST_ROOM_IN_CELL ? this.#titleFromAfar(id) : this.#ownName(machine, id));
  }

  get #hasNames(): boolean {
    const { rooms } = this.facts;
    return rooms.by === "object" && rooms.hasNames;
  }

  #readName(machine: Machine, id: number): string {
    return this.#hasNames ? nameOf(machine, this.facts.nameProperty, id) : "";
  }

  #ownName(machine: Machine, id: number): string {
    return nameOf(machine, this.facts.nameProperty, id) || labelOf(machine, id);
  }

  #listens({ machine }: Prober): boolean {
    return this.facts.parserSite === null ? isAtParser(machine) : this.facts.isAtParser(machine);
  }

  /** A question such as "Do you really want to quit?" hears no commands, so a copy of the game declines it first. */
  readonly #pastQuestion: (state: MachineState) => MachineState = askedOnce((prober) => {
    if (prober.machine.prompt !== "line" || this.#listens(prober)) return prober.start;
    prober.ask("no");
    return prober.machine.snapshot();
  });

  #askTitle(machine: Machine, room: number): string {
    const title = this.#titleAt(machine.state);
    if (title) return title;
    const later = this.#pastQuestion(machine.state);
    return Machine.aside(later, (copy) => this.roomId(copy)) === room ? this.#titleAt(later) : "";
  }

  readonly #titleAt: (state: MachineState) => string = askedOnce((prober) => {
    const { rooms } = this.facts;
    const read = rooms.by === "title" && !rooms.isProven ? plainRoomTitle : roomTitle;
    return this.#listens(prober) ? askRoom(prober, undefined, read) : "";
  });

  readonly #listedAt = askedOnce((prober) => (this.#listens(prober) ? askInventory(prober) : null));

  /** At an ending, "inventory" goes unheard. So hand the thing to the player at the start of a game. */
  #heldName(machine: Machine, player: number, thing: number): string | null {
    const name = this.#askName(this.#pastQuestion(machine.state), player, thing);
    return name ?? (this.facts.isAtParser(machine) ? null : this.#askName(this.facts.start, player, thing));
  }

  /** What "inventory" lists when the player holds one thing only: "" if nothing more, null if it does not say. */
  #askName(state: MachineState, player: number, thing: number): string | null {
    return askAside(state, (prober) => {
      if (!this.#listens(prober)) return null;
      const [without, alone] = [0, thing].map((held) =>
        askInventory(prober, (copy) => {
          setLink(copy, player, "child", held);
          setLink(copy, thing, "parent", player);
          setLink(copy, thing, "sibling", 0);
        }),
      );
      return alone && (alone.find((name) => !without?.includes(name)) ?? "");
    });
  }

  /** At a question or an ending, "look" goes unheard. So put the player in that room at the start of a game. */
  #titleFromAfar(room: number): string {
    const { rooms, start } = this.facts;
    return askAside(start, (prober) => {
      const { machine } = prober;
      const home = this.roomId(machine);
      const player = this.player(machine);
      if (room === home) return askRoom(prober);
      let moveThere: Tamper;
      if (rooms.by === "cell" && room >= FIRST_ROOM_IN_CELL && room < FIRST_ROOM_BY_TITLE)
        moveThere = () => writeCell(machine, rooms.cell, room - FIRST_ROOM_IN_CELL);
      else if (player !== null && room <= machine.objects.count) {
        moveThere = () => {
          setLink(machine, player, "parent", room);
          for (const global of GLOBALS) if (machine.global(global) === home) machine.setGlobal(global, room);
        };
      } else return "";
      const title = askRoom(prober, moveThere);
      return title === askRoom(prober) ? "" : title;
    });
  }
}
