import type { Game } from "../../../game/index.js";
import { describeFact, type Fact, factCell } from "../../../world/index.js";
import type { StateFeature } from "./feature.js";

const RECENT = 2 ** 13;

/** What is known of one fact. */
export interface Meaning {
  readonly object: number;
  readonly isParent: boolean;
  readonly isArray: boolean;
  /** How many values its cell had shown before this one. */
  readonly rank: number;
  /** Whether a command has brought it about, rather than time. */
  isCaused: boolean;
  /** For a thing put into another: whether that would take nothing else. */
  isSingular: boolean;
  /** Above zero if discoveries have tended to need it. */
  merit: number;
  /** The weight of its features, once it has any. */
  weight?: number;
  /** A lit lamp in hand is not a lit lamp left behind. */
  loose?: StateFeature;
  carried?: StateFeature;
  /** For a thing put into another: whether that had been altered, and the feature of its being as it was again. */
  neededOpening?: boolean;
  shutIn?: StateFeature;
}

export class Meanings {
  readonly all = new Map<Fact, Meaning>();
  readonly #valueCounts = new Map<number, number>();

  /** Recent answers. A fact is too large a number to be a quick key. */
  readonly #recent = { facts: new Float64Array(RECENT).fill(-1), meanings: new Array<Meaning>(RECENT) };

  constructor(private readonly game: Game) {}

  of(fact: Fact): Meaning {
    const { facts, meanings } = this.#recent;
    const slot = (factCell(fact) * 31 + (fact | 0)) & (RECENT - 1);
    if (facts[slot] !== fact) {
      meanings[slot] = this.#find(fact);
      facts[slot] = fact;
    }
    return meanings[slot];
  }

  #find(fact: Fact): Meaning {
    let meaning = this.all.get(fact);
    if (!meaning) {
      const info = describeFact(this.game, fact);
      const rank = this.#valueCounts.get(factCell(fact)) ?? 0;
      this.#valueCounts.set(factCell(fact), rank + 1);
      const object = ("object" in info && info.object) || 0;
      meaning = {
        object,
        isParent: info.kind === "parent",
        isArray: info.kind === "array",
        rank,
        isCaused: false,
        isSingular: false,
        merit: 0,
        weight: undefined,
        loose: undefined,
        carried: undefined,
        neededOpening: undefined,
        shutIn: undefined,
      };
      this.all.set(fact, meaning);
    }
    return meaning;
  }
}
