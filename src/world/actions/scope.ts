import { attributeSet, isLive, type Rule, type Rules } from "../code/rule.js";
import type { OwnRules } from "../code/rulebook.js";
import { fill } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import { isA, type Word } from "../vocabulary/vocabulary.js";
import type { Collector } from "./collector.js";
import { phrasesFor } from "./name-object.js";
import type { Profile } from "./profiles.js";
import type { Thing } from "./thing.js";

const MOST_OFFERED = 60;
const NOTHING: ReadonlySet<number> = new Set();

/** What the player can name now. The tree and the text suggest things, and the parser has the last word. */
export class Scope {
  readonly things: Thing[] = [];
  /** The room, the player and what is between them: their code sees every command. */
  readonly surroundings: (Profile & OwnRules)[] = [];
  /** Those that are not everywhere, and that the parser can see. */
  readonly nearby: Thing[];
  /** The player, where the player is an object that a command can name. */
  readonly me: Thing[];
  /** The words of the room's description and of the last reply. */
  readonly text: string[];
  private readonly profiles = new Map<number, Profile>();
  private readonly offered = new Map<number, number[]>();
  private readonly counted: Set<number>;
  private readonly player: number;
private readonly users = new Map<Word, number>();

  constructor(
    private readonly model: StoryModel,
    private readonly collector: Collector,
  ) {
    const { trial } = collector;
    const { game } = trial;
    trial.finish();
    const { objects } = game.machine;
    const player = game.player ?? 0;
    this.player = player;
const room = game.roomId ?? 0;
    this.text = wordsOf(
      `${trial.idle.get("look")?.turn.text} ${trial.start.turn.text} ${trial.idle.get("inventory")?.turn.text}`,
    );

    const places = new Map<number, Thing["place"]>();
    const descend = (parent: number, place: Thing["place"], inner: Thing["place"]) => {
      for (const child of parent ? objects.children(parent) : []) {
        if (places.has(child) || child === player) continue;
        places.set(child, place);
        descend(child, inner, inner);
      }
    };
    descend(player, "held", "packed");
    descend(room, "room", "nested");
    for (const object of new Set([room, objects.parent(player), player])) {
      if (object)
        this.surroundings.push({
          ...this.profileOf(object),
          ...model.rulebook.of(this.profileOf(object)),
        });
    }
    const isInfocom = model.grammar.format === "infocom";
    for (const holder of isInfocom ? [room] : [room, ...places.keys()]) {
      for (const other of holder ? this.profileOf(holder).related : []) {
        if (places.has(other) || other === room || other === player || model.everywhere.includes(other))
          continue;
        if (this.profileOf(other).words.length === 0 || !this.mayBeShared(other)) continue;
        places.set(other, "nested");
        descend(other, "nested", "nested");
      }
    }
    const near = [...places.keys()];
    for (const object of model.everywhere) if (!places.has(object)) places.set(object, "around");
    this.counted = new Set(isInfocom ? near : places.keys());
    for (const object of this.counted) {
      for (const word of this.profileOf(object).words) this.users.set(word, (this.users.get(word) ?? 0) + 1);
    }

    for (const [object, place] of places) this.addObject(object, place);
    if (player && !isInfocom)
      this.things.push({ ...this.describe(player, "around"), isCharacter: false, name: () => "me" });
    for (const thing of this.things) if (thing.place !== "around") thing.name();
    this.me = this.things.filter(({ id }) => id === player);
    this.addScenery();
    this.nearby = this.things.filter((thing) => thing.place !== "around" && thing.name() !== null);
  }

  isLive(rule: Rule, actor = this.player) {
if (this.model.isInfocom && rule.actors?.includes(actor) === false) return false;
    if (rule.state.length === 0) return true;
    this.collector.trial.finish();
    return isLive(rule, this.collector.trial.game.machine);
  }

  /** An object that is not at hand, as a topic or as a far thing. */
  phraseFor(object: number): string | undefined {
    return this.phrasesFor(object)[0];
  }

  /** The objects that a grammar's scope routine may offer: by their number, their parent, their class or an attribute. */
  offeredBy(routine: number) {
    let offered = this.offered.get(routine);
    if (offered) return offered;
    this.collector.trial.finish();
    const { objects } = this.collector.trial.game.machine;
    const steps = this.model.program.routineAt(routine)?.steps ?? [];
    const attributes = steps.flatMap(({ name, operands }) => (name === "test_attr" ? operands[1] : []));
    const constants = steps.flatMap(({ name, operands, callee }) =>
      callee || /^(jin|get_child)$/.test(name) ? operands.filter((o) => o > 4) : [],
    );
    offered = [];
    for (let object = 1; object <= objects.count && offered.length < MOST_OFFERED; object++) {
      const isOffered = (other: number) =>
        other === object || other === objects.parent(object) || this.profileOf(object).related.has(other);
      if (
        attributes.some((attribute) => objects.hasAttribute(object, attribute)) ||
        constants.some(isOffered)
      )
        offered.push(object);
    }
    this.offered.set(routine, offered);
    return offered;
  }

  phrasesFor(object: number) {
    const profile = this.profileOf(object);
    return phrasesFor(profile, (word) => (this.users.get(word) ?? 0) > (this.counted.has(object) ? 1 : 0));
  }

  profileOf(object: number) {
    let profile = this.profiles.get(object);
    if (!profile) {
      this.collector.trial.finish();
      profile = this.model.profiles.of(this.collector.trial.game.machine, object);
      this.profiles.set(object, profile);
    }
    return profile;
  }

  /** A property that holds a number may be naming a door, shared scenery or a part; it is not naming another room's lamp. */
  private mayBeShared(object: number) {
    const { machine } = this.collector.trial.game;
    const parent = machine.objects.parent(object);
    if (this.model.grammar.format !== "infocom") return parent === 0 && machine.objects.child(object) === 0;
    return parent !== 0 && this.model.sharedHolders.has(parent);
  }

  private addObject(object: number, place: Thing["place"]) {
    let name: string | null | undefined =
      place === "around"
        ? this.profileOf(object).nouns.find((word) => isA(word, "direction") && word.spelling.length > 2)
            ?.spelling
        : undefined;
    const means = (phrase: string) => [object, 0].includes(this.examine(phrase) ?? -1);
const find = () =>
      this.phrasesFor(object).find(means) ?? (place === "around" ? null : this.parsedNames(object).find(means)) ?? null;
    this.things.push({
      ...this.describe(object, place),
      name: () => {
        if (name === undefined) name = find();
        return name;
      },
    });
  }

  /** An object may parse its own name: its code then holds the words, or the player has written one on it. */
  private parsedNames(object: number) {
    const { model, collector } = this;
    const { routines, words } = this.profileOf(object);
    if (model.grammar.format !== "inform" || routines.length === 0) return [];
    const operands = routines.flatMap(
      (routine) => model.program.routineAt(routine)?.steps.flatMap((step) => step.operands) ?? [],
    );
    const mentioned = model.vocabulary.typeable(new Set(operands)).map(({ spelling }) => spelling);
    const seen = mentioned.filter((word) => this.text.includes(word));
    const screen = ["look", "inventory"]
      .map((command) => collector.trial.idle.get(command)?.turn.text)
      .join(" ");
    const labels = words.length > 0 ? [] : [...screen.matchAll(/"(\w+)"/g)].map(([, label]) => label);
    return [
      ...new Set([...labels, ...seen.slice(0, 3), seen.slice(0, 2).join(" "), ...mentioned.slice(0, 2)]),
    ].filter(Boolean);
  }

  private describe(id: number, place: Thing["place"]): Omit<Thing, "name"> {
    const { trial } = this.collector;
    const { rules, related } = this.model.rulebook.of(this.profileOf(id));
    trial.finish();
    const { objects } = trial.game.machine;
    const attributes = attributeSet(objects.attributes(id));
    const { animate } = this.model;
    const isCharacter = animate !== undefined && objects.hasAttribute(id, animate);
    return {
      id,
      place,
      parent: objects.parent(id),
      attributes,
      hasContents: objects.child(id) !== 0,
      isCharacter,
      rules,
      related,
      index: this.things.length,
      isPortable: place === "held" || place === "packed", isReceptive: false,
    };
  }

  /** Things that only a word leads to: a room's scenery, parts of objects, whatever the story puts in scope itself. */
  private addScenery() {
    const { vocabulary, grammar } = this.model;
    const [room] = this.surroundings;
    const listed = room?.otherWords ?? [];
    const mentioned = [...new Set(this.text)].flatMap((word) => vocabulary.find(word) ?? []);
    const named = this.things.filter((thing) => thing.place === "around" || thing.name() !== null);
    const taken = new Set(named.flatMap(({ id }) => this.profileOf(id).words));
    for (const word of new Set([...listed, ...mentioned])) {
      const isNoun = grammar.format === "none" ? !isA(word, "meta") : isA(word, "noun");
      if (
        !isNoun ||
        taken.has(word) ||
        isA(word, "direction") ||
        isA(word, "preposition") ||
        IGNORED.test(word.spelling)
      )
        continue;
      if (grammar.format === "inform" && room?.nouns.includes(word)) continue;
      const object = this.examine(word.spelling);
      if (object === null) continue;
      const name = () => word.spelling;
      if (listed.includes(word) || object === 0) {
        const rules: Rules = listed.includes(word) ? room.rules : new Map();
        this.things.push({
          id: -1,
          parent: 0,
          name,
          place: "nested",
          attributes: [0, 0],
          hasContents: false,
          isCharacter: false,
          rules,
          isPortable: false, isReceptive: false,
          index: this.things.length,
          related: NOTHING,
        });
      } else if (!named.some(({ id }) => id === object)) {
        const thing = { ...this.describe(object, "nested"), name };
        named.push(thing);
        this.things.push(thing);
        for (const other of this.profileOf(object).words) taken.add(other);
      }
    }
  }

  /** The object that the parser takes a phrase for; 0 if it accepts the phrase but does not say as what; else null. */
  private examine(phrase: string): number | null {
    const { collector, model } = this;
    const { game, start } = collector.trial;
    if (!model.examine) return 0;
    const command = fill(model.examine, phrase);
    const result = collector.run(command);
    if (!result) return null;
    const object = model.objectGlobal === null ? 0 : game.machine.global(model.objectGlobal);

    const tookTurn = result.turn.moves !== start.turn.moves || result.turn.moves === null || result.turn.done;
    collector.keep(command, result);
    if (WHICH.test(result.turn.text)) return null;
    if (NOT_HERE.test(result.turn.text)) return null;
    // The rest of the turn may clear the global, or use it for something else.
    const words = object >= 1 && object <= model.objectCount ? this.profileOf(object).words : null;
    const fits =
      words &&
      (words.length === 0 || words.some(({ spelling }) => phrase.includes(spelling)) || !model.isInfocom);
    if (!fits) return tookTurn ? 0 : null;
    return tookTurn || model.examiningIsFree ? object : null;
  }
}

const WHICH = /^\W*(which|who)\b.*\bmean\b[^?]*\?/i;
const NOT_HERE = /^\W*(you|I) (can't|don't|cannot|do not) see (any|that|the|it)\b/i;
const IGNORED = /^(a|an|the|and|it|them|him|her|me|all|one|of|some|this|that|you|your|my|but|then|is)$/;
