import type { MachineState } from "../../zmachine/index.js";
import { askRoom } from "../ask/questions.js";
import { Prober, trySend } from "./prober.js";
import { isAtParser } from "./reach-parser.js";

const DIRECTIONS = ["north", "east", "south", "west", "up", "down", "in", "out", "ne", "nw", "se", "sw"];
const MOST_STOPS = 5;

export interface Stop {
  title: string;
  state: MachineState;
}

/** The start and a few rooms near it, each with a title of its own. It shows what changes when the player moves. */
export function walk(prober: Prober): Stop[] {
  const { machine } = prober;
  const site = prober.rewind().promptSite;
  const stops = [{ state: machine.snapshot(), title: askRoom(prober) }];
  for (const from of stops) {
    for (const direction of DIRECTIONS) {
      if (stops.length === MOST_STOPS) return stops;
      machine.restore(from.state);
      if (trySend(machine, direction) === null) continue;
      if (machine.promptSite !== site && !isAtParser(machine)) continue;
      const stop = { state: machine.snapshot(), title: askRoom(new Prober(machine)) };
      if (stop.title && stops.every(({ title }) => title !== stop.title)) stops.push(stop);
    }
  }
  return stops;
}
