import type { Machine } from "../../zmachine/index.js";
import type { Family } from "../family.js";

export interface Body {
  /** The player's object at the start. */
  player: number;
  /** The global that names the player, in a game that can change bodies. */
  playerGlobal: number | null;
  /** The object that holds all rooms, as in Infocom's games; otherwise 0. */
  roomHolder: number;
}

/** An object, its parent, and so on up. It ends even where the tree has a cycle. */
export function ancestry(machine: Machine, object: number): number[] {
  const { objects } = machine;
  const chain: number[] = [];
  for (let at = object; at > 0 && at <= objects.count && !chain.includes(at); at = objects.parent(at))
    chain.push(at);
  return chain;
}

export function setLink(
  machine: Machine,
  object: number,
  link: "parent" | "sibling" | "child",
  value: number,
): void {
  const index = ["parent", "sibling", "child"].indexOf(link);
  const entry = machine.objects.entryAddress(object);
  if (machine.story.version > 3) machine.setWord(entry + 6 + 2 * index, value);
  else machine.setWord(entry + 4 + index, (value << 8) | machine.borrowMemory()[entry + 5 + index]);
}

/** The object that the player is now. */
export function playerOf(machine: Machine, body: Body | null): number | null {
  if (!body) return null;
  const named = body.playerGlobal === null ? 0 : machine.global(body.playerGlobal);
  return named > 0 && named <= machine.objects.count ? named : body.player;
}

/** The room: whatever holds the player's seat or vehicle, and the true room in the dark. */
export function roomOf(machine: Machine, body: Body | null, family: Family): number | null {
  const holder = body?.roomHolder ?? 0;
  const [, ...around] = ancestry(machine, playerOf(machine, body) ?? 0);
  if (holder !== 0 && around.length > 1 && around.at(-1) === holder) return around[around.length - 2];
  // Infocom shares some seats between rooms. The first global, which feeds the status line, names the room then.
  if (machine.story.version <= 3 && (family === "zil" || !body))
    return ancestry(machine, machine.global(0))[0] ?? null;
  return around.at(-1) ?? null;
}
