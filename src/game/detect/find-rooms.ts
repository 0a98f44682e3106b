import type { Machine } from "../../zmachine/index.js";
import { understandsLook } from "../ask/questions.js";
import { isDarkness, plainRoomTitle } from "../ask/room-title.js";
import { findRoomCell, type RoomCell } from "./find-room-cell.js";
import type { Prober } from "./prober.js";
import { walk } from "./walk.js";

/** How to tell one room from another, from the quickest way to the most general. */
export type Rooms =
  | { by: "object"; hasNames: boolean }
  | { by: "cell"; cell: RoomCell }
  /** Unless a walk has proven that "look" describes rooms, only a plain title counts. */
  | { by: "title"; isProven: boolean };

/** What the object tree says of the player's room. */
export interface TreeReader {
  room(machine: Machine): number | null;
  name(machine: Machine, room: number): string;
}

const words = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim()} `;

/** A name with no small letters, such as HEAD, is likely the programmer's label, so it must be shown exactly. */
function isShown(name: string, screen: string, title: string): boolean {
  return name !== "" && (name === title || (/\p{Ll}/u.test(name) && words(screen).includes(words(name))));
}

/** Checks the object tree against what the game prints, and looks further where they differ. */
export function findRooms(prober: Prober, tree: TreeReader, isLabelled: boolean): Rooms {
  const machine = prober.rewind();
  const room = tree.room(machine);
  if (room !== null && !isLabelled) {
    const name = tree.name(machine, room);
    const reply = prober.ask("look") ?? "";
    const title = plainRoomTitle(reply, machine.upperWindow);
    const isDrawn = title === "" && machine.story.version <= 3 && machine.global(0) === room;
    const isUnseen = (title === "" ? understandsLook(prober) : isDarkness(title)) && /\p{Ll}/u.test(name);
    if (isDrawn || isUnseen || isShown(name, `${reply} ${machine.upperWindow}`, title))
      return { by: "object", hasNames: true };
  }

  const stops = walk(prober);
  const visited = stops.map(({ state }) => {
    machine.restore(state);
    return tree.room(machine);
  });
  if (room !== null && (stops.length === 1 || new Set(visited).size > 1))
    return { by: "object", hasNames: false };
  const cell = findRoomCell(prober, stops);
  return cell ? { by: "cell", cell } : { by: "title", isProven: stops.length > 2 };
}
