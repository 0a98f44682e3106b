import { type Cache, Machine, type Story } from "../../zmachine/index.js";
import { familyOf } from "../family.js";
import { storyCache } from "../story-cache.js";
import { type Counters, findCopy, findCounters } from "./find-counters.js";
import { findEndingFlag, findHiddenScore } from "./find-ending-flag.js";
import { findNameProperty } from "./find-name-property.js";
import { type Body, findPlayer } from "./find-player.js";
import { Prober, trySend } from "./prober.js";
import { reachParser } from "./reach-parser.js";

interface Found {
  parserSite?: number | null;
  counters?: Counters;
  scoreAddress?: number | null;
  body?: Body | null;
  endingFlag?: number | null;
  creditedScoreAddress?: number | null;
  nameProperty?: number | null;
}

/**
 * What probing has found out about a story. It is found once, from a fixed seed, so that every process agrees.
 * Each getter probes on first use, so that opening a game costs no more than running it to its first prompt.
 */
export class Facts {
  readonly isInform: boolean;
  readonly #story: Story;
  readonly #intro: readonly string[];
  readonly #cache: Cache;
  readonly #found: Found;
  #parser?: { site: number | null; prober: Prober };

  constructor(story: Story, intro: readonly string[]) {
    this.isInform = familyOf(story) === "inform";
    this.#story = story;
    this.#intro = intro;
    this.#cache = storyCache(story, "facts");
    const stored = this.#cache.read();
    this.#found = stored ? JSON.parse(Buffer.from(stored).toString()) : {};
  }

  /** Whether the score and the move count have been looked for yet. */
  get isProbed(): boolean {
    return this.#found.counters !== undefined;
  }

  /** The `promptSite` of the main parser, or null if it could not be reached. */
  get parserSite(): number | null {
    const site = this.#found.parserSite;
    return site !== undefined ? site : this.#keep("parserSite", this.#atParser().site);
  }

  get scoreAddress(): number | null {
    if (this.#found.scoreAddress !== undefined) return this.#found.scoreAddress;
    const { score } = this.#shown();
    const flag = score === undefined ? this.endingFlag : null;
    return this.#keep(
      "scoreAddress",
      this.#addressOf(flag === null ? score : findHiddenScore(this.#prober, flag)),
    );
  }

  get movesAddress(): number | null {
    return this.#addressOf(this.#shown().moves);
  }

  /** The maximum that the game itself states. */
  get maxScore(): number | null {
    return this.#shown().maxScore || null;
  }

  get body(): Body | null {
    const { body } = this.#found;
    return body !== undefined ? body : this.#keep("body", findPlayer(this.#prober, this.isInform));
  }

  /** Where Inform keeps the score as it stood when the last turn was complete. */
  get creditedScoreAddress(): number | null {
    if (this.#found.creditedScoreAddress !== undefined) return this.#found.creditedScoreAddress;
    return this.#keep("creditedScoreAddress", this.scoreAddress && findCopy(this.#prober, this.scoreAddress));
  }

  /** The number of the global that holds Inform's `deadflag`. */
  get endingFlag(): number | null {
    if (this.#found.endingFlag !== undefined) return this.#found.endingFlag;
    return this.#keep("endingFlag", this.isInform ? findEndingFlag(this.#prober) : null);
  }

  /** The number of Inform's `short_name` property. */
  get nameProperty(): number | null {
    if (this.#found.nameProperty !== undefined) return this.#found.nameProperty;
    return this.#keep("nameProperty", this.isInform ? findNameProperty(this.#prober.rewind()) : null);
  }

  get #prober(): Prober {
    return this.#atParser().prober;
  }

  #atParser(): { site: number | null; prober: Prober } {
    if (!this.#parser) {
      const machine = new Machine(this.#story);
      let text = machine.start(0);
      for (const input of this.#intro) text = trySend(machine, input) ?? "";
      const site = reachParser(machine, text);
      this.#parser = { site, prober: new Prober(machine) };
    }
    return this.#parser;
  }

  #shown(): Counters {
    return this.#found.counters ?? this.#keep("counters", findCounters(this.#prober));
  }

  #keep<Name extends keyof Found, Value extends Found[Name]>(name: Name, value: Value): Value {
    this.#found[name] = value;
    this.#cache.write(Buffer.from(JSON.stringify(this.#found)));
    return value;
  }

  #addressOf(global: number | undefined): number | null {
    return global === undefined ? null : this.#story.globalsAddress + 2 * global;
  }
}

const known = new WeakMap<Story, Facts>();

export function factsOf(story: Story, intro: readonly string[]): Facts {
  const facts = known.get(story) ?? new Facts(story, intro);
  known.set(story, facts);
  return facts;
}
