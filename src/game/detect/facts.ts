import { Machine, type Story } from "../../zmachine/index.js";
import { type Counters, findCounters } from "./find-counters.js";
import { type Body, findPlayer } from "./find-player.js";
import { Prober, trySend } from "./prober.js";
import { reachParser } from "./reach-parser.js";

/** What probing has found out about a story. It is found once, from a fixed seed, so every process agrees. */
export class Facts implements Counters {
  readonly isInform: boolean;
  /** The `promptSite` of the main parser, or null if it could not be reached. */
  readonly parserSite: number | null;
  readonly scoreAddress: number | null;
  readonly movesAddress: number | null;
  readonly maxScore: number | null;
  readonly #prober: Prober;
  #body: Body | null | undefined;

  constructor(story: Story, intro: readonly string[]) {
    const machine = new Machine(story);
    machine.start(0);
    for (const input of intro) trySend(machine, input);
    // Infocom closed in 1989; Inform dates its serial numbers from 1993 on.
    this.isInform =
      machine.memory[0x3c] === "6".charCodeAt(0) || /^(9[3-9]|[0-6]\d)[01]\d[0-3]\d$/.test(story.serial);
    this.parserSite = reachParser(machine);
    this.#prober = new Prober(machine);
    const counters = findCounters(this.#prober);
    this.scoreAddress = counters.scoreAddress;
    this.movesAddress = counters.movesAddress;
    this.maxScore = counters.maxScore;
  }

  /** Found on first use: a caller who only steps never pays for it. */
  get body(): Body | null {
    if (this.#body === undefined) this.#body = findPlayer(this.#prober);
    return this.#body;
  }
}

const known = new WeakMap<Story, Facts>();

export function factsOf(story: Story, intro: readonly string[]): Facts {
  const facts = known.get(story) ?? new Facts(story, intro);
  known.set(story, facts);
  return facts;
}
