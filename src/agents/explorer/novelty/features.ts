import type { Game } from "../../../game/index.js";
import { type Fact, factValue, keyOf, type WorldView } from "../../../world/index.js";
import { DEEPEST_NESTING, type Places } from "../archive/places.js";
import {
  FEATURE_WEIGHT,
  LONG_SCENE,
  MOST_PAIRED_VALUES,
  MOST_SETTINGS,
  MOST_TWINS,
  MOST_VALUES,
} from "../tuning.js";
import { StateFeature } from "./feature.js";
import { type Meaning, Meanings } from "./meanings.js";
import type { Reading } from "./reading.js";
import { Scenes } from "./scenes.js";
import type { Wording } from "./wording.js";

/** A fact that came with new prose matters more than one that came with a stock reply. */
function weightOf({ rank, isArray, isParent, isSingular }: Meaning, isPutAway: boolean, isNewScene: boolean) {
  if (isSingular) return 1;
  if (isNewScene) return isParent ? 1 / Math.sqrt(1 + rank) : 1 / (1 + rank);
  if (isPutAway) return FEATURE_WEIGHT.stowed;
  return (isArray ? FEATURE_WEIGHT.quietArray : FEATURE_WEIGHT.quiet) / (1 + rank);
}

/** Reads a state as a list of features, leaving out where things were merely dropped. */
export class Features {
  readonly all: StateFeature[] = [];
  /** Every state has it. */
  readonly any = this.#create(1, true);
  readonly #emptyHanded = this.#create(FEATURE_WEIGHT.emptyHanded, true);
  /** The things that the player has held in some state, each with the feature of carrying it. */
  readonly portable = new Map<number, StateFeature>();
  /** How many of them count: of many with one name, only the first few are discoveries. */
  thingCount = 0;
  readonly meanings: Meanings;
  readonly #words = new Map<number, string[]>();
  readonly #settings = new Map<number, Map<number, StateFeature>>();
  /** For each thing that has been carried in an altered state: the feature of carrying it as it was. */
  readonly #intact = new Map<number, StateFeature>();
  readonly #scenes: Scenes<StateFeature>;

  constructor(
    private readonly game: Game,
    private readonly world: WorldView,
    private readonly places: Places,
    wording: Wording,
  ) {
    this.meanings = new Meanings(game);
    this.#scenes = new Scenes(wording);
  }

  /** What is said on first coming to a place is no scene: the place itself is the news. */
  read(isNewPlace = false, facts = this.world.facts()): Reading {
    const { player } = this.game;
    const carried = this.world.carried();
    const known = this.all.length;
    const scenes = this.#scenes.in(this.game.turn.text, (news) =>
      isNewPlace
        ? null
        : Object.assign(this.#create(FEATURE_WEIGHT.scene * Math.min(1, news / LONG_SCENE)), {
            isScene: true,
          }),
    );
    const isNewScene = this.all.length > known;
    const features = [this.any, ...scenes];
    if (carried.length === 0) features.push(this.#emptyHanded);
    const altered: number[] = [];
    const putAway: [Meaning, holder: number][] = [];
    const room = this.game.roomId ?? 0;
    const nearby: StateFeature[] = [];
    const fixtures: Fact[] = [];
    const contents: Fact[] = [];
    let merit = 0;
    let load = 0;
    let damage = 0;
    for (const thing of carried) {
      const feature = this.holding(thing);
      features.push(feature);
      if (feature.uses > 0) merit++;
      if (feature.isHolding) load++;
    }
    for (const fact of facts) {
      const meaning = this.meaningOf(fact);
      const { object, isParent, rank } = meaning;
      const holder = isParent ? factValue(fact) : 0;
      if (isParent ? holder === 0 && this.portable.has(object) : meaning.merit < 0) damage++;
      const isStowed = holder !== 0 && (object === player || this.portable.has(object));
      if (isParent ? holder === player || (isStowed && this.places.isRoom(holder)) : rank >= MOST_VALUES)
        continue;
      const side = object !== 0 && carried.includes(object) ? "carried" : "loose";
      const isPutAway = isStowed && object !== player;
      if (!meaning[side]) {
        meaning.weight = Math.max(meaning.weight ?? 0, weightOf(meaning, isPutAway, isNewScene));
        meaning[side] = this.#create(meaning.weight, false, object);
      }
      const feature = meaning[side];
      const isMinor = feature.weight <= FEATURE_WEIGHT.quietArray;
      feature.isPaired =
        (meaning.isCaused || (!isParent && rank === 0)) &&
        (!isMinor || meaning.merit > 0) &&
        (isParent || rank < MOST_PAIRED_VALUES);
      if (isPutAway) putAway.push([meaning, holder]);
      else if (!isParent && meaning.isCaused) altered.push(object);
      features.push(feature);
      if (meaning.merit > 0 && feature.isPaired) merit++;
      const anchor = isParent ? holder : object;
      if (side === "carried" || !this.isIn(anchor, room)) continue;
      nearby.push(feature);
      if (meaning.isCaused && !this.portable.has(anchor)) (isPutAway ? contents : fixtures).push(fact);
    }
    features.push(...this.#intactOf(carried, altered));
    for (const feature of this.#shutInOf(putAway, carried, altered)) {
      features.push(feature);
      if (this.isIn(feature.object, room)) nearby.push(feature);
    }
    const setting = fixtures.length + contents.length > 1 && this.#settingOf(room, fixtures, contents);
    if (setting) features.push(setting);
    return { facts, features, nearby, carried, load, merit, damage, isNewText: isNewScene || isNewPlace };
  }

  holding(thing: number): StateFeature {
    let feature = this.portable.get(thing);
    if (!feature) {
      // A machine may hand out dozens of the same thing.
      const name = this.game.objectName(thing);
      const twins = [...this.portable.keys()].filter((other) => this.game.objectName(other) === name).length;
      feature = this.#create(FEATURE_WEIGHT.holding / Math.max(1, twins - 1) ** 2, twins < MOST_TWINS, thing);
      feature.isHolding = twins < MOST_TWINS;
      if (feature.isHolding) this.thingCount++;
      this.portable.set(thing, feature);
    }
    return feature;
  }

  /** Whether an object is the room or lies somewhere in it. */
  isIn(object: number, room: number): boolean {
    for (
      let at = object, depth = 0;
      at !== 0 && depth < DEEPEST_NESTING;
      at = this.world.holderOf(at), depth++
    ) {
      if (at === room) return true;
    }
    return false;
  }

  /** The words of a thing's name, as it was first seen. */
  wordsFor(thing: number): string[] {
    let words = this.#words.get(thing);
    if (!words) {
      words = this.game.objectName(thing).toLowerCase().split(" ");
      this.#words.set(thing, words);
    }
    return words;
  }

  meaningOf(fact: Fact): Meaning {
    return this.meanings.of(fact);
  }

  #intactOf(carried: number[], altered: number[]) {
    return carried.flatMap((thing) => {
      if (!altered.includes(thing)) return this.#intact.get(thing) ?? [];
      if (!this.#intact.has(thing)) this.#intact.set(thing, this.#create(FEATURE_WEIGHT.intact, true, thing));
      return [];
    });
  }

  /** Shutting a box again undoes a fact, so without these the state would look like one that is known. */
  #shutInOf(putAway: [Meaning, holder: number][], carried: number[], altered: number[]) {
    return putAway.flatMap(([meaning, holder]) => {
      meaning.neededOpening ??= altered.includes(holder);
      if (!meaning.neededOpening || altered.includes(holder)) return [];
      meaning.shutIn ??= this.#create(FEATURE_WEIGHT.shutIn, carried.includes(holder), holder);
      return meaning.shutIn;
    });
  }

  /** The state of a room's fixtures as a whole: a furnace that is both filled and shut, or a row of switches. */
  #settingOf(room: number, fixtures: Fact[], contents: Fact[]) {
    const settings = this.#settings.get(room) ?? new Map<number, StateFeature>();
    this.#settings.set(room, settings);
    // Of the many ways to put several things away, one for each number is enough.
    const key = keyOf([...fixtures, contents.length === 1 ? contents[0] : contents.length]);
    if (!settings.has(key) && settings.size < MOST_SETTINGS)
      settings.set(key, this.#create(FEATURE_WEIGHT.setting / Math.sqrt(1 + settings.size / 4)));
    return settings.get(key);
  }

  #create(weight: number, isPaired = false, object = 0) {
    const feature = new StateFeature(this.all.length, weight, object);
    feature.isPaired = isPaired;
    this.all.push(feature);
    return feature;
  }
}
