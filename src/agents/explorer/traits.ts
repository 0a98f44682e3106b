import type { Game } from "../../game/index.js";
import { describeFact, type Fact, factCell, factValue } from "../../world/index.js";
import { viewOf } from "../../world/state/cell-map.js";
import { keyOf } from "../../world/state/fact.js";
import { modelOf } from "../../world/story-model.js";
import type { Places } from "./places.js";

/** A cell with more values than this is a counter, and its further values are no news. */
const MOST_VALUES = 24;
const MOST_PAIRED_VALUES = 4;
const WEIGHT = { holding: 3, stowed: 0.05, setting: 1 };
const MOST_SETTINGS = 128;
const DEEPEST_NESTING = 8;

/** Something about a state that can make it worth keeping: a fact, or that a thing is carried. */
export class Trait {
  /** Whether it also counts anew in every place. */
  isPaired = false;
  /** How often it was an outing's mission, and how often the valid actions were sought while it held. */
  chosen = 0;
  surveys = 0;
  /** For carrying a thing: how often the way to a discovery has used the thing. */
  uses = 0;

  constructor(
    readonly id: number,
    readonly weight: number,
  ) {}
}

/** What is known of one fact. */
interface Meaning {
  readonly object: number;
  readonly isParent: boolean;
  /** How many values its cell had shown before this one. */
  readonly rank: number;
  /** Whether a command has brought it about, rather than time. */
  isCaused: boolean;
  /** Above zero if discoveries have tended to need it. */
  merit: number;
  /** A lit lamp in hand is not a lit lamp left behind. */
  loose?: Trait;
  carried?: Trait;
}

export interface Reading {
  readonly facts: Fact[];
  readonly traits: Trait[];
  /** Those of them that are about the room or something in it. */
  readonly nearby: Trait[];
  /** At any depth. */
  readonly carried: number[];
  /** How many of its facts and things discoveries have needed. */
  readonly merit: number;
}

/** Reads a state as a list of traits, leaving out where things were merely dropped. */
export class Traits {
  readonly all: Trait[] = [];
  /** Every state has it. */
  readonly any = this.#create(1);
  /** The things that the player has held in some state, each with the trait of carrying it. */
  readonly portable = new Map<number, Trait>();
  readonly #meanings = new Map<Fact, Meaning>();
  readonly #valueCounts = new Map<number, number>();
  readonly #settings = new Map<number, Map<number, Trait>>();
  readonly #model;
  readonly #pages;

  constructor(
    private readonly game: Game,
    private readonly places: Places,
  ) {
    this.#model = modelOf(game);
    this.#pages = this.#model.cells.pages;
    this.any.isPaired = true;
  }

  read(): Reading {
    const { cells, original } = this.#model;
    const { machine, player } = this.game;
    const facts = cells.differences(viewOf(machine.memory), original, this.#pages);
    const carried = this.carried();
    const traits = [this.any];
    const room = this.game.location?.id ?? 0;
    const nearby: Trait[] = [];
    const fixtures: Fact[] = [];
    const contents: Fact[] = [];
    let merit = 0;
    for (const thing of carried) {
      const trait = this.holding(thing);
      traits.push(trait);
      if (trait.uses > 0) merit++;
    }
    for (const fact of facts) {
      const meaning = this.meaningOf(fact);
      const { object, isParent, rank } = meaning;
      const holder = isParent ? factValue(fact) : 0;
      const isStowed = holder !== 0 && (object === player || this.portable.has(object));
      if (isParent ? holder === player || (isStowed && this.places.isRoom(holder)) : rank >= MOST_VALUES)
        continue;
      const side = object !== 0 && carried.includes(object) ? "carried" : "loose";
      const isMinor = isStowed && object !== player;
      meaning[side] ??= this.#create(isMinor ? WEIGHT.stowed : 1 / (1 + rank));
      const trait = meaning[side];
      trait.isPaired =
        meaning.isCaused && (isParent ? !isMinor || meaning.merit > 0 : rank < MOST_PAIRED_VALUES);
      traits.push(trait);
      if (meaning.merit > 0 && trait.isPaired) merit++;
      const anchor = isParent ? holder : object;
      if (side === "carried" || !this.isIn(anchor, room)) continue;
      nearby.push(trait);
      if (meaning.isCaused && !this.portable.has(anchor)) (isMinor ? contents : fixtures).push(fact);
    }
    const setting = fixtures.length + contents.length > 1 && this.#settingOf(room, fixtures, contents);
    if (setting) traits.push(setting);
    return { facts, traits, nearby, carried, merit };
  }

  carried(): number[] {
    const { player, machine } = this.game;
    const { objects } = machine;
    const things = player ? objects.children(player) : [];
    for (const thing of things) {
      if (objects.child(thing) !== 0)
        things.push(...objects.children(thing).filter((inner) => !things.includes(inner)));
    }
    return things;
  }

  holding(thing: number): Trait {
    let trait = this.portable.get(thing);
    if (!trait) {
      trait = this.#create(WEIGHT.holding);
      trait.isPaired = true;
      this.portable.set(thing, trait);
    }
    return trait;
  }

  /** Whether an object is the room or lies somewhere in it. */
  isIn(object: number, room: number): boolean {
    const { objects } = this.game.machine;
    for (let at = object, depth = 0; at !== 0 && depth < DEEPEST_NESTING; at = objects.parent(at), depth++) {
      if (at === room) return true;
    }
    return false;
  }

  meaningOf(fact: Fact): Meaning {
    let meaning = this.#meanings.get(fact);
    if (!meaning) {
      const info = describeFact(this.game, fact);
      const rank = this.#valueCounts.get(factCell(fact)) ?? 0;
      this.#valueCounts.set(factCell(fact), rank + 1);
      const object = ("object" in info && info.object) || 0;
      meaning = {
        object,
        isParent: info.kind === "parent",
        rank,
        isCaused: false,
        merit: 0,
        loose: undefined,
        carried: undefined,
      };
      this.#meanings.set(fact, meaning);
    }
    return meaning;
  }

  /** The state of a room's fixtures as a whole: a furnace that is both filled and shut, or a row of switches. */
  #settingOf(room: number, fixtures: Fact[], contents: Fact[]) {
    const settings = this.#settings.get(room) ?? new Map<number, Trait>();
    this.#settings.set(room, settings);
    // Of the many ways to put several things away, one for each number is enough.
    const key = keyOf([...fixtures, contents.length === 1 ? contents[0] : contents.length]);
    if (!settings.has(key) && settings.size < MOST_SETTINGS)
      settings.set(key, this.#create(WEIGHT.setting / Math.sqrt(1 + settings.size / 4)));
    return settings.get(key);
  }

  #create(weight: number) {
    const trait = new Trait(this.all.length, weight);
    this.all.push(trait);
    return trait;
  }
}
