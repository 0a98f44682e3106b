import { addBehaviour, type Behaviour, noBehaviour, OTHER_ACTIONS } from "../code/behaviour.js";
import { fill, type Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import type { Collector } from "./collector.js";
import type { Scope } from "./scope.js";
import type { Thing } from "./thing.js";
import { wordsFor } from "./words-for.js";

const PLACES = { held: 1, packed: 2, room: 3, nested: 4, around: 5 };
const NONE = noBehaviour();

/** A thing as one action sees it. */
interface Part {
  thing: Thing;
  index: number;
  /** Its own code for the action. */
  own: Behaviour;
  /** Whether some code singles it out. */
  isSpecial: boolean;
  /** Whether the action may do something on its account. */
  acts: boolean;
}

/**
 * Tries one template. Things that no code singles out, and that agree in every attribute that the action tests,
 * are alike: when the action does nothing new to one, it is not tried on the others.
 */
export class TemplateSearch {
  private readonly general: Behaviour;
  private readonly parts: Part[];
  private readonly failed = new Set<number>();

  /** `listener` is the character who is being given the command as an order. */
  constructor(
    private readonly model: StoryModel,
    private readonly scope: Scope,
    private readonly collector: Collector,
    private readonly template: Template,
    private readonly listener?: Thing,
  ) {
    const { action } = template;
    const base = model.defaultOf(action);
    let general = base;
    for (const { reactions } of listener ? [listener] : scope.surroundings) {
      const reaction = reactions.get(action);
      if (reaction)
        general = addBehaviour(general === base ? addBehaviour(noBehaviour(), base) : general, reaction);
    }
    this.general = general;
    this.parts = template.slots.length === 0 ? [] : this.castParts();
  }

  run() {
    const { slots, action } = this.template;
    const named = slots.map(({ kind }) => kind === "object" || kind === "creature");
    if (slots.length === 0) {
      if (this.general.acts || (!this.listener && this.model.actsSomewhere.has(action))) this.offer();
    } else if (!this.general.acts && !this.parts.some(({ acts }) => acts)) return;
    else if (slots.length === 1) named[0] ? this.trySingles() : this.tryWords(0);
    else if (named[0] && named[1]) this.tryPairs();
    else this.tryWords(named.indexOf(false));
  }

  private castParts(): Part[] {
    const { template, general, scope, model } = this;
    const { action } = template;
    const mentioned = new Set<number>();
    const wanted = new Set<number>();
    const delegates =
      template.slots.length === 2
        ? [...general.delegates].filter((other) => other >= model.defaults.length)
        : [];
    const owns = scope.things.map(({ reactions }) => {
      let own = reactions.get(action) ?? NONE;
      for (const other of delegates) {
        const reaction = reactions.get(other);
        if (reaction) own = addBehaviour(addBehaviour(noBehaviour(), own), reaction);
      }
      if (template.slots.length === 1)
        for (const object of own.objects) (own.acts ? wanted : mentioned).add(object);
      return own;
    });
    return scope.things.map((thing, index) => {
      const own = owns[index];
      const isNamed = general.objects.has(thing.id) || wanted.has(thing.id);
      const isSpecial =
        own !== NONE ||
        isNamed ||
        mentioned.has(thing.id) ||
        thing.reactions.has(OTHER_ACTIONS) ||
        model.isOpaque;
      const isRemote = thing.place === "around";
      const acts = own.acts || wanted.has(thing.id) || (general.acts && (!isRemote || isNamed));
      return { thing, index, own, isSpecial, acts };
    });
  }

  /** Equal for things that are alike to the action and to the code of the other object. */
  private likeness({ thing, index, isSpecial }: Part, side: number, other?: Part) {
    const theirs = other?.own ?? NONE;
    if (
      isSpecial ||
      theirs.objects.has(thing.id) ||
      (theirs.acts && theirs.inspects[side]) ||
      other?.thing.related.has(thing.id)
    )
      return -1 - index;
    const low = thing.attributes[0] & (this.general.attributes[0] | theirs.attributes[0]);
    const high = thing.attributes[1] & (this.general.attributes[1] | theirs.attributes[1]);
    return (
      (Math.imul(low, 0x9e3779b1) ^
        Math.imul(high, 0x85ebca6b) ^
        (2 * PLACES[thing.place] + Number(thing.hasContents))) >>>
      12
    );
  }

  private trySingles() {
    let successes = 0;
    for (const part of this.parts) {
      if (!part.acts) continue;
      const likeness = this.likeness(part, 0);
      const name = this.failed.has(likeness) ? null : part.thing.name();
      if (name === null) continue;
      if (this.offer(name)) successes++;
      else this.failed.add(likeness);
    }
    if (successes > 1 && this.template.slots[0].many) this.offer("all");
    if (this.model.grammar.format === "infocom") this.tryWords(0);
  }

  private tryPairs() {
    const { parts, failed, template } = this;
    const takesDirection = template.phrase.startsWith("push");
    for (const second of parts) {
      let successes = 0;
      for (const first of parts) {
        if (first === second || !(first.acts || second.acts)) continue;
        if (
          !this.isWorthNaming(first, second) ||
          !(this.isWorthNaming(second, first) || (takesDirection && first.own.acts))
        )
          continue;
        const likeness = this.likeness(first, 0, second) * 2 ** 21 + this.likeness(second, 1, first);
        if (failed.has(likeness)) continue;
        const secondName = second.thing.name();
        if (secondName === null) break;
        const firstName = first.thing.name();
        if (firstName === null) continue;
        if (this.offerPair(firstName, secondName)) successes++;
        else failed.add(likeness);
      }
      if (successes > 1 && template.slots[template.reversed ? 1 : 0].many)
        this.offerPair("all", second.thing.name() ?? "");
    }
    if (this.model.grammar.format === "infocom") this.tryWords(1);
  }

  /** What is everywhere takes part only when some code asks for it. */
  private isWorthNaming({ thing, acts }: Part, other: Part) {
    return (
      thing.place !== "around" ||
      (acts && other.thing.place !== "around") ||
      (other.own.acts && other.own.objects.has(thing.id))
    );
  }

  /** Fills the slot at `at` with words that the code involved is looking for, and any other slot with a thing. */
  private tryWords(at: number) {
    const { template, general, scope, model } = this;
    const words = (behaviours: Behaviour[]) => wordsFor(model, scope, template, at, behaviours);
    if (template.slots.length === 1) {
      const listeners = this.parts.map(({ own }) => own).filter(({ acts }) => acts);
      for (const word of words([general, ...listeners])) this.offer(word);
      return;
    }
    for (const part of this.parts) {
      const { thing, own } = part;
      if (
        !own.acts &&
        !(
          part.acts &&
          (thing.isCharacter || general.objects.has(thing.id) || template.slots[at].kind === "remote")
        )
      )
        continue;
      for (const word of words([own, general])) {
        const name = thing.name();
        if (name !== null) this.offer(...(at === 0 ? [word, name] : [name, word]));
      }
    }
  }

  private offerPair(first: string, second: string) {
    return this.template.reversed ? this.offer(second, first) : this.offer(first, second);
  }

  private offer(...words: string[]) {
    const command = fill(this.template, words[0], words[1]);
    return this.collector.offer(this.listener ? `${this.listener.name()}, ${command}` : command);
  }
}
