import { Machine, type Story } from "../../zmachine/index.js";
import { findCopy, findCounters } from "./find-counters.js";
import { findEndingFlag, findHiddenScore } from "./find-ending-flag.js";
import { findNameProperty } from "./find-name-property.js";
import { type Body, findPlayer } from "./find-player.js";
import { Prober, trySend } from "./prober.js";
import { reachParser } from "./reach-parser.js";

/** Inform 6 signs the header, as do other modern compilers. Inform 5 is known by its dates: Infocom closed in 1989. */
function isInform({ bytes, serial }: Story): boolean {
  const signature = bytes.toString("latin1", 0x3c, 0x40);
  return /^6\.\d\d$/.test(signature) || (signature === "\0\0\0\0" && /^9[3-9][01]\d[0-3]\d$/.test(serial));
}

/**
 * What probing has found out about a story. It is found once, from a fixed seed, so that every process agrees.
 * The getters probe on first use: a caller who only steps does not pay for them.
 */
export class Facts {
  readonly isInform: boolean;
  /** The `promptSite` of the main parser, or null if it could not be reached. */
  readonly parserSite: number | null;
  readonly scoreAddress: number | null;
  readonly movesAddress: number | null;
  /** The maximum that the game itself states. */
  readonly maxScore: number | null;
  readonly #prober: Prober;
  #body?: Body | null;
  #endingFlag?: number | null;
  #creditedScoreAddress?: number | null;
  #nameProperty?: number | null;

  constructor(story: Story, intro: readonly string[]) {
    const machine = new Machine(story);
    machine.start(0);
    for (const input of intro) trySend(machine, input);
    this.isInform = isInform(story);
    this.parserSite = reachParser(machine);
    this.#prober = new Prober(machine);

    const { score, moves, maxScore } = findCounters(this.#prober);
    const endingFlag = score === undefined ? this.endingFlag : null;
    const addressOf = (global?: number) => (global === undefined ? null : story.globalsAddress + 2 * global);
    this.scoreAddress = addressOf(endingFlag === null ? score : findHiddenScore(this.#prober, endingFlag));
    this.movesAddress = addressOf(moves);
    this.maxScore = maxScore || null;
  }

  get body(): Body | null {
    if (this.#body === undefined) this.#body = findPlayer(this.#prober, this.isInform);
    return this.#body;
  }

  /** Where Inform keeps the score as it stood when the last turn was complete. */
  get creditedScoreAddress(): number | null {
    if (this.#creditedScoreAddress === undefined) {
      this.#creditedScoreAddress = this.scoreAddress && findCopy(this.#prober, this.scoreAddress);
    }
    return this.#creditedScoreAddress;
  }

  /** The number of the global that holds Inform's `deadflag`. */
  get endingFlag(): number | null {
    if (this.#endingFlag === undefined)
      this.#endingFlag = this.isInform ? findEndingFlag(this.#prober) : null;
    return this.#endingFlag;
  }

  /** The number of Inform's `short_name` property. */
  get nameProperty(): number | null {
    if (this.#nameProperty === undefined) {
      this.#nameProperty = this.isInform ? findNameProperty(this.#prober.rewind()) : null;
    }
    return this.#nameProperty;
  }
}

const known = new WeakMap<Story, Facts>();

export function factsOf(story: Story, intro: readonly string[]): Facts {
  const facts = known.get(story) ?? new Facts(story, intro);
  known.set(story, facts);
  return facts;
}
