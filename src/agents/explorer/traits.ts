import type { Game } from "../../game/index.js";
import { describeFact, type Fact, factCell, factValue } from "../../world/index.js";
import { viewOf } from "../../world/state/cell-map.js";
import { modelOf } from "../../world/story-model.js";
import { P } from "./tune.js";

/** A cell with more values than this is a counter, and its further values are no news. */
const MOST_VALUES = 24;
const MOST_PAIRED_VALUES = 4;

/** Something about a state that can make it worth keeping: a fact, or a fact about a thing that is carried. */
export class Trait {
  /** Whether it also counts anew in every place. */
  isPaired = false;
  chosen = 0;
  /** How often the valid actions were sought while it held. */
  surveys = 0;

  constructor(
    readonly id: number,
    public weight: number,
  ) {}
}

interface Meaning {
  readonly object: number;
  readonly isParent: boolean;
  /** How many values its cell had shown before this one. */
  readonly rank: number;
  isCaused: boolean;
  /** Above zero if discoveries have tended to need it. */
  merit: number;
  loose?: Trait;
  carried?: Trait;
}

/** Reads a state as a list of traits, leaving out where things were merely dropped. */
export class Traits {
  readonly all: Trait[] = [];
  /** Every state has it. */
  readonly any = this.#create(1);
  /** The things that the player has held in some state. */
  readonly portable = new Set<number>();
  /** What the player carries in the state last read, at any depth. */
  readonly carried = new Set<number>();
  /** How many facts of the state last read have been needed for discoveries. */
  merit = 0;
  readonly #meanings = new Map<Fact, Meaning>();
  readonly #valueCounts = new Map<number, number>();
  readonly #holding: Trait[] = [];
  readonly #model;
  readonly #pages;

  constructor(
    private readonly game: Game,
    private readonly isRoom: (object: number) => boolean,
  ) {
    this.#model = modelOf(game);
    this.#pages = this.#model.cells.pages;
    this.any.isPaired = true;
  }

  facts(): Fact[] {
    const { cells, original } = this.#model;
    return cells.differences(viewOf(this.game.machine.memory), original, this.#pages);
  }

  read(facts: Fact[]): Trait[] {
    const traits = [this.any];
    const player = this.game.player ?? 0;
    this.carried.clear();
    this.merit = 0;
    if (player) this.#addContents(player, traits);
    for (const fact of facts) {
      const meaning = this.meaningOf(fact);
      const { object, isParent, rank } = meaning;
      if (isParent ? this.#isIncidental(object, factValue(fact), player) : rank >= MOST_VALUES) continue;
      const side = this.carried.has(object) ? "carried" : "loose";
      const isStowed = isParent && this.portable.has(object) && factValue(fact) !== 0;
      meaning[side] ??= this.#create(isStowed ? (P.stow ?? 0.05) : 1 / (1 + rank));
      const trait = meaning[side];
      trait.isPaired = meaning.isCaused && (isParent ? !isStowed : rank < MOST_PAIRED_VALUES);
      traits.push(trait);
      if (meaning.merit > 0 && trait.isPaired) this.merit++;
    }
    return traits;
  }

  carriedNow(): Set<number> {
    this.read([]);
    return this.carried;
  }

  holding(thing: number): Trait {
    return this.#holding[thing];
  }

  meaningOf(fact: Fact): Meaning {
    let meaning = this.#meanings.get(fact);
    if (!meaning) {
      const info = describeFact(this.game, fact);
      const rank = this.#valueCounts.get(factCell(fact)) ?? 0;
      this.#valueCounts.set(factCell(fact), rank + 1);
      const object = ("object" in info && info.object) || 0;
      meaning = { object, isParent: info.kind === "parent", rank, isCaused: false, merit: 0 };
      this.#meanings.set(fact, meaning);
    }
    return meaning;
  }

  #isIncidental(object: number, holder: number, player: number) {
    if (holder === player) return true;
    return (object === player || this.portable.has(object)) && this.isRoom(holder);
  }

  #addContents(holder: number, traits: Trait[]) {
    const { objects } = this.game.machine;
    for (
      let thing = objects.child(holder);
      thing && !this.carried.has(thing);
      thing = objects.sibling(thing)
    ) {
      this.carried.add(thing);
      if (!this.#holding[thing]) {
        this.portable.add(thing);
        this.#holding[thing] = this.#create(P.hw ?? 3);
        this.#holding[thing].isPaired = true;
      }
      traits.push(this.#holding[thing]);
      this.#addContents(thing, traits);
    }
  }

  #create(weight: number) {
    const trait = new Trait(this.all.length, weight);
    this.all.push(trait);
    return trait;
  }
}
