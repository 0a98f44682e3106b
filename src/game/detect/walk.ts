import type { MachineState } from "../../zmachine/index.js";
import { askRoom, understandsLook } from "../ask/questions.js";
import { siteOf } from "../prompt-site.js";
import { Prober, trySend } from "./prober.js";

export const DIRECTIONS = [
  "north",
  "east",
  "south",
  "west",
  "up",
  "down",
  "in",
  "out",
  "ne",
  "nw",
  "se",
  "sw",
];
const MOST_STOPS = 5;

export interface Stop {
  title: string;
  state: MachineState;
}

/** The start and a few rooms near it, each with a title of its own. It shows what changes when the player moves. */
export function walk(prober: Prober): Stop[] {
  const { machine } = prober;
  const site = siteOf(prober.rewind());
  const stops = [{ state: machine.snapshot(), title: askRoom(prober) }];
  for (const from of stops) {
    for (const direction of DIRECTIONS) {
      if (stops.length === MOST_STOPS) return stops;
      machine.restore(from.state);
      if (trySend(machine, direction) === null) continue;
      const arrived = new Prober(machine);
      if (siteOf(machine) !== site && !(machine.prompt === "line" && understandsLook(arrived))) continue;
      const stop = { state: arrived.start, title: askRoom(arrived) };
      if (stop.title && stops.every(({ title }) => title !== stop.title)) stops.push(stop);
    }
  }
  return stops;
}
