import { attributeSet, isLive, type Rule } from "../../code/rule.js";
import type { OwnRules } from "../../code/rulebook.js";
import type { ObjectProfile } from "../../dialects/profile.js";
import type { StoryModel } from "../../model/story-model.js";
import { roomObject } from "../../state/room-object.js";
import { wordsOf } from "../../vocabulary/spell-words.js";
import { isA, type Word } from "../../vocabulary/vocabulary.js";
import type { Collector } from "../listing/collector.js";
import { findOffered } from "./find-offered.js";
import { findPlaces } from "./find-places.js";
import { meaningOf, SOMETHING } from "./meaning-of.js";
import { NAMES_NOTHING, parsedNames, phrasesFor, phrasesOnScreen } from "./name-object.js";
import { type Thing, wordThing } from "./thing.js";

/** What the player can name now. The tree and the text suggest things, and the parser has the last word. */
export class Scope {
  readonly things: Thing[] = [];
  /** Those that are not everywhere, and that the parser can see. */
  readonly nearby: Thing[];
  /** The player, if a command can name the player's object. */
  readonly me: Thing[];
  /** The room, the player and what is between them: their code sees every command. */
  readonly surroundings: (ObjectProfile & OwnRules)[];
  /** The room's description, the inventory and the last reply, and their words. */
  readonly screen: string;
  readonly text: string[];
  private readonly meanings = new Map<string, number | null>();
  private readonly profiles = new Map<number, ObjectProfile>();
  private readonly offered = new Map<number, number[]>();
  /** The objects here that answer to each word. */
  private readonly users = new Map<Word, number[]>();
  private readonly player: number;

  constructor(
    private readonly model: StoryModel,
    private readonly collector: Collector,
  ) {
    const { game, idle, start } = collector.trial;
    const { objects } = this.machine;
    const player = game.player ?? 0;
    this.player = player;
    this.screen = [idle.get("look"), start, idle.get("inventory")]
      .map((result) => result?.turn.text)
      .join(" ");
    this.text = wordsOf(this.screen);
    this.surroundings = [...new Set([roomObject(game), objects.parent(player), player])]
      .filter(Boolean)
      .map((object) => ({ ...this.profileOf(object), ...model.rulebook.of(this.profileOf(object)) }));

    for (const [object, place] of findPlaces(game, model, (object) => this.profileOf(object))) {
      if (object === model.directionObject)
        for (const direction of model.directions) this.add(object, place, () => direction);
      else this.add(object, place, this.lazyName(object, place));
      const { words, printed } = this.profileOf(object);
      for (const word of place === "around" && model.conventions.prefersNearby
        ? []
        : words.length > 0
          ? words
          : printed) {
        this.users.set(word, [...(this.users.get(word) ?? []), object]);
      }
    }
    this.me = player ? [this.add(player, "around", () => "me")] : [];
    this.nearby = this.things.filter((thing) => thing.place !== "around" && thing.name() !== null);
    this.addScenery();
  }

  /** Whether a rule can apply in this state, to a command that `actor` carries out. */
  isLive(rule: Rule, actor = this.player) {
    if (this.model.conventions.charactersRunActions && rule.actors?.includes(actor) === false) return false;
    return rule.state.length === 0 || isLive(rule, this.machine);
  }

  /** The floor or the ground, if the story offers one everywhere. */
  ground() {
    const isGround = ({ spelling }: Word) => spelling === "ground" || spelling === "floor";
    return this.things.filter(
      ({ id, place }) => place === "around" && this.profileOf(id).nouns.some(isGround),
    );
  }

  /** The words that name several things here at once. */
  plurals() {
    const shared = [...this.users].filter(([, objects]) => objects.length > 1);
    return shared
      .map(([{ spelling }]) => `${spelling}s`)
      .filter((plural) => this.model.conventions.hasPlurals && this.model.vocabulary.find(plural));
  }

  phrasesFor(object: number) {
    const profile = this.profileOf(object);
    const isShared = (word: Word) => this.users.get(word)?.some((other) => other !== object) ?? false;
    const phrases = phrasesFor(profile, isShared);
    return profile.printed.length > 0 || phrases[0] === "me"
      ? phrases
      : [...phrasesOnScreen(profile, isShared, this, this.model.vocabulary), ...phrases];
  }

  profileOf(object: number) {
    let profile = this.profiles.get(object);
    if (!profile) {
      profile = this.model.profiles.of(this.machine, object);
      this.profiles.set(object, profile);
    }
    return profile;
  }

  /** The objects that a grammar's scope routine may offer. */
  offeredBy(routine: number) {
    let offered = this.offered.get(routine);
    if (!offered) {
      offered = findOffered(
        this.model.outline.slotRoutines[routine]?.steps ?? [],
        this.machine.objects,
        this,
      );
      this.offered.set(routine, offered);
    }
    return offered;
  }

  /** The machine, in the state that the scope is of. */
  private get machine() {
    this.collector.trial.rewind();
    return this.collector.trial.game.machine;
  }

  private meaningOf(phrase: string) {
    let meaning = this.meanings.get(phrase);
    if (meaning === undefined) {
      meaning = meaningOf(phrase, this.model, this.collector, (object) => this.profileOf(object).words);
      this.meanings.set(phrase, meaning);
    }
    return meaning;
  }

  private lazyName(object: number, place: Thing["place"]) {
    const profile = this.profileOf(object);
    const isAround = place === "around";
    const means = (phrase: string) => [object, SOMETHING].includes(this.meaningOf(phrase) ?? -1);
    const direction = isAround
      ? profile.nouns.find((word) => isA(word, "direction") && word.spelling.length > 2)
      : undefined;
    let name: string | null | undefined = direction?.spelling;
    return () => {
      if (name !== undefined) return name;
      name = this.phrasesFor(object).find(means) ?? null;
      if (!isAround && this.model.conventions.objectsParseNames)
        name ??= parsedNames(this.model, profile, this.screen).find(means) ?? null;
      // Inform 7's characters act through the player's globals, and so may hide which object the parser chose.
      if (!isAround && this.model.rulebook.hasOpaqueActions)
        name ??= this.phrasesFor(object).find((phrase) => this.meaningOf(phrase) !== null) ?? null;
      return name;
    };
  }

  private add(id: number, place: Thing["place"], name: Thing["name"]): Thing {
    const { animate, rulebook } = this.model;
    const { rules, related } = rulebook.of(this.profileOf(id));
    const { objects } = this.machine;
    const thing = {
      id,
      index: this.things.length,
      name,
      place,
      parent: objects.parent(id),
      attributes: attributeSet(objects.attributes(id)),
      hasContents: objects.child(id) !== 0,
      isCharacter: animate !== undefined && id !== this.player && objects.hasAttribute(id, animate),
      isPortable: place === "held" || place === "packed",
      isReceptive: false,
      rules,
      related,
    };
    this.things.push(thing);
    return thing;
  }

  /** Things that only a word leads to: a room's scenery, parts of objects, whatever the story puts in scope itself. */
  private addScenery() {
    const { vocabulary, conventions } = this.model;
    const room = this.surroundings.at(0);
    const listed = room?.otherWords ?? [];
    const known = [...this.nearby, ...this.things.filter(({ place }) => place === "around")];
    const taken = new Set([
      ...known.flatMap(({ id }) => this.profileOf(id).words),
      // An object that parses its own name lists no words.
      ...this.nearby.flatMap(({ name }) => vocabulary.wordsIn(name() ?? "")),
      ...((conventions.roomsListIdleWords && room?.nouns) || []),
    ]);
    for (const word of new Set([...listed, ...this.text.map((word) => vocabulary.find(word))])) {
      if (!word || taken.has(word) || !isA(word, "noun")) continue;
      if (isA(word, "direction") || isA(word, "preposition") || NAMES_NOTHING.test(word.spelling)) continue;
      const object = this.meaningOf(word.spelling);
      if (object === null || known.some(({ id }) => id === object)) continue;
      if (object === SOMETHING || listed.includes(word)) {
        const thing = wordThing(
          word.spelling,
          this.things.length,
          listed.includes(word) ? room?.rules : undefined,
        );
        this.things.push(thing);
        this.nearby.push(thing);
      } else {
        const thing = this.add(object, "nested", () => word.spelling);
        known.push(thing);
        this.nearby.push(thing);
        for (const other of this.profileOf(object).words) taken.add(other);
      }
    }
  }
}
