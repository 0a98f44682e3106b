import { type Cache, Machine, type MachineState, type Story } from "../../zmachine/index.js";
import { askedOnce } from "../ask/ask-aside.js";
import { understandsLook } from "../ask/questions.js";
import { storyCache } from "../cache/story-cache.js";
import { type Family, familyOf } from "../family.js";
import { siteOf } from "../prompt-site.js";
import { nameOf } from "../surroundings/name-of.js";
import { type Body, roomOf } from "../surroundings/object-tree.js";
import { type Counters, findCopy, findCounters } from "./find-counters.js";
import { findCompletionFlag, findEndingFlag, findHiddenScore } from "./find-ending-flag.js";
import { findNameProperty } from "./find-name-property.js";
import { findPlayer } from "./find-player.js";
import { findRooms, type Rooms } from "./find-rooms.js";
import { passPrologue } from "./pass-prologue.js";
import { Prober, trySend } from "./prober.js";
import { reachParser } from "./reach-parser.js";

/** Dialog tags a number by adding this. */
const DIALOG_ZERO = 0x4000;

const parsesAt = askedOnce(understandsLook);

interface Parser {
  site: number | null;
  /** The sites of the prompts that came before it. */
  passed: number[];
  prober: Prober;
}

interface Found {
  parserSite?: number | null;
  openingSites?: number[];
  counters?: Counters;
  scoreAddress?: number | null;
  body?: Body | null;
  rooms?: Rooms;
  endingFlag?: number | null;
  completionFlag?: number | null;
  creditedScoreAddress?: number | null;
  nameProperty?: number | null;
}

/**
 * What probing has found out about a story. It is found once, from a fixed seed, so that every process agrees.
 * Each getter probes on first use, so that opening a game costs no more than running it to its first prompt.
 */
export class Facts {
  readonly family: Family;
  readonly isInform: boolean;
  /** How the story stores the number 0. */
  readonly zero: number;
  readonly #story: Story;
  readonly #intro: readonly string[];
  readonly #cache: Cache;
  readonly #found: Found;
  #parser?: Parser;

  constructor(story: Story, intro: readonly string[]) {
    this.family = familyOf(story);
    this.isInform = this.family === "inform";
    this.zero = this.family === "dialog" ? DIALOG_ZERO : 0;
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

  /** The `promptSite` of each title page and question that comes before play. */
  get openingSites(): number[] {
    return this.#found.openingSites ?? this.#keep("openingSites", this.#atParser().passed);
  }

  /** Whether the main parser is listening. Where it could not be reached, any prompt for a line counts. */
  isAtParser(machine: Machine): boolean {
    const site = this.parserSite;
    if (machine.prompt !== "line") return false;
    if (site === null) return true;
    const here = siteOf(machine, this.family);
    if (here === site) return true;
    // A program without a library may read its commands in many places.
    return this.body === null && !this.openingSites.includes(here) && parsesAt(machine.state);
  }

  /** The state from which the story is probed: at its parser, if that could be reached. */
  get start(): MachineState {
    return this.#prober.start;
  }

  /** The score at the start, in a game that works its score out only when asked. Otherwise null. */
  get firstAskedScore(): number | null {
    return this.scoreAddress === null ? this.#shown().firstScore : null;
  }

  /** Whether the score can be had only by asking. */
  get asksScore(): boolean {
    return this.scoreAddress === null && (this.#shown().firstScore !== null || this.withholdsScore);
  }

  /** Whether the game may tell a score later in play, though it tells none at the start. */
  get withholdsScore(): boolean {
    return this.parserSite === null || this.#shown().isEvasive;
  }

  get scoreAddress(): number | null {
    if (this.#found.scoreAddress !== undefined) return this.#found.scoreAddress;
    const { score, firstScore, isScoreless } = this.#shown();
    const flag = score === undefined && firstScore === null && !isScoreless ? this.endingFlag : null;
    return this.#keep(
      "scoreAddress",
      this.#addressOf(flag === null ? score : findHiddenScore(this.#prober, flag)),
    );
  }

  get movesAddress(): number | null {
    return this.#addressOf(this.#shown().moves);
  }

  /** Of a number that changes when a turn passes, whether or not it counts moves. */
  get clockAddress(): number | null {
    return this.#addressOf(this.#shown().clock);
  }

  /** The maximum that the game itself states. */
  get maxScore(): number | null {
    return this.#shown().maxScore || null;
  }

  get body(): Body | null {
    const { body } = this.#found;
    return body !== undefined
      ? body
      : this.#keep("body", findPlayer(this.#prober, this.family, this.nameProperty));
  }

  get rooms(): Rooms {
    if (this.#found.rooms !== undefined) return this.#found.rooms;
    const { body, family, nameProperty } = this;
    if (this.parserSite === null && !body)
      return this.#keep("rooms", { by: "title", isProven: false } as Rooms);
    const tree = {
      room: (machine: Machine) => roomOf(machine, body, family),
      name: (machine: Machine, room: number) => nameOf(machine, nameProperty, room),
    };
    return this.#keep("rooms", findRooms(this.#prober, tree, family === "dialog"));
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

  /** The number of the global that Inform 7 sets when a story ends "finally". */
  get completionFlag(): number | null {
    if (this.#found.completionFlag !== undefined) return this.#found.completionFlag;
    return this.#keep("completionFlag", this.endingFlag && findCompletionFlag(this.#prober, this.endingFlag));
  }

  /** The number of Inform's `short_name` property. */
  get nameProperty(): number | null {
    if (this.#found.nameProperty !== undefined) return this.#found.nameProperty;
    return this.#keep("nameProperty", this.isInform ? findNameProperty(this.#prober.rewind()) : null);
  }

  get #prober(): Prober {
    return this.#atParser().prober;
  }

  #atParser(): Parser {
    if (!this.#parser) {
      const machine = new Machine(this.#story);
      let text = machine.start(0);
      const passed = new Set<number>();
      for (const input of this.#intro) {
        passed.add(siteOf(machine));
        text = trySend(machine, input) ?? "";
      }
      const site = reachParser(machine, text, passed);
      if (site !== null) passPrologue(machine);
      this.#parser = { site, passed: [...passed], prober: new Prober(machine) };
    }
    return this.#parser;
  }

  #shown(): Counters {
    return this.#found.counters ?? this.#keep("counters", findCounters(this.#prober, this.zero));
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
