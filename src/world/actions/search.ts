import type { Attributes, Demand, Rule } from "../code/rule.js";
import { type ActionRules, ANYTHING } from "../code/rulebook.js";
import { fill, type Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import type { Collector } from "./collector.js";
import { phrasesForSlot } from "./phrases-for-slot.js";
import type { Scope } from "./scope.js";
import type { Thing } from "./thing.js";

const PLACES = { held: 1, packed: 2, room: 3, nested: 4, around: 5 };
/** How many failures rule out a class of things, when each had code of its own that may be to blame. */
const PATIENCE = 3;
/** How many equal replies in a row show that an action whose code we cannot read does nothing to any pair. */
const MONOTONY = 5;
const ALONE = [undefined];

const hasAny = (attributes: Attributes) => (attributes[0] | attributes[1]) !== 0;

function meets({ id, attributes }: Thing, { values, has, lacks }: Demand) {
  if (values && !values.includes(id)) return false;
  return (
    ((has[0] & ~attributes[0]) |
      (has[1] & ~attributes[1]) |
      (lacks[0] & attributes[0]) |
      (lacks[1] & attributes[1])) ===
    0
  );
}

/** The thing whose code a rule is from, and which object of the command it has to be. */
interface Owner {
  thing: Thing;
  side: number;
}

/**
 * Tries one template, on the things for which some rule says that it may do something. Where a rule would take any
 * thing, things that the action cannot tell apart form a class, which is dropped when its first members fail.
 */
export class TemplateSearch {
  private readonly action: ActionRules;
  /** Whether each command was a new change, by the indexes of its things or by its text. */
  private readonly tried = new Map<number | string, boolean>();
  private readonly applied = new Set<number>();
  /** The second objects with which the action has worked, and those that took the first one in. */
  private readonly worked = new Set<Thing | undefined>();
  private readonly receivers = new Set<Thing | undefined>();
  /** Whether the action takes things out of the player's hands, wherever it is aimed. */
  private scatters = false;
  private lastReply = "";
  private repeats = 0;
  private faulty: Thing | undefined;
  private faults = 0;

  /** `listener` is the character who is being given the command as an order. */
  constructor(
    private readonly model: StoryModel,
    private readonly scope: Scope,
    private readonly collector: Collector,
    private readonly template: Template,
    private readonly listener?: Thing,
  ) {
    this.action = model.rulebook.action(template.action);
  }

  apply(rule: Rule, owner?: Owner) {
    const { template, scope } = this;
    const { slots, hasPlainSlots } = template;
    const key = rule.key * 2 ** 12 + (owner ? 2 + 2 * owner.thing.index + owner.side : 0);
    if (this.applied.has(key) || (hasPlainSlots && rule.objectCount > slots.length)) return;
    if (owner && !meets(owner.thing, rule.demands[owner.side])) return;
    if (!scope.isLive(rule, this.listener?.id)) return;
    this.applied.add(key);

    if (slots.length === 0) return this.offerWords();
    if (hasPlainSlots) {
      const firsts = this.thingsFor(rule, 0, owner);
      if (firsts.length > 0)
        this.tryThings(rule, firsts, slots.length === 1 ? ALONE : this.thingsFor(rule, 1, owner), owner);
    }
    if (!hasPlainSlots || rule.demands[template.openSide].values) this.tryPhrases(rule, owner);
  }

  /** Tries `all` wherever the action has worked. */
  finish() {
    const { slots, reversed, isTakingFrom } = this.template;
    if (!slots[reversed ? 1 : 0]?.many) return;
    const holders = isTakingFrom ? this.scope.nearby.filter(({ hasContents }) => hasContents) : [];
    // Throwing everything at one of the things held spares that one.
    const spared = this.scatters ? this.scope.nearby.filter(({ place }) => place === "held") : [];
    for (const second of [...holders, ...this.worked, ...spared])
      this.offerWords("all", second?.name() ?? undefined);
    if (this.template === this.model.take) this.offerWords("all");
    if (this.template.phrase === "drop _" && this.model.throwsAll) {
      for (const { place, name } of this.scope.nearby)
        if (place === "held") this.offerWords(`all but ${name()}`);
    }
    if (slots.length === 1 && this.worked.size > 0)
      for (const plural of this.scope.plurals()) this.offerWords(plural);
  }

  private thingsFor(rule: Rule, side: number, owner?: Owner) {
    if (owner?.side === side) return [owner.thing];
    const { scope, template } = this;
    const demand = rule.demands[side];
    let things = scope.nearby;
    if (demand.values || (owner && side === 1 && template.takesDirection)) things = scope.things;
    else if (side === template.carriedSide && !this.listener)
      things = things.filter(({ isPortable }) => isPortable);
    if (demand.isInspected && !demand.values && (owner || this.listener)) things = [...things, ...scope.me];
    return things.filter((thing) => meets(thing, demand));
  }

  private tryThings(rule: Rule, firsts: Thing[], seconds: (Thing | undefined)[], owner?: Owner) {
    const { isTakingFrom, isPutting } = this.template;
    const failures = new Map<number, number>();
    const firstClasses = firsts.map((thing) => this.classOf(thing, 0, rule, owner));
    const isBlind = rule === ANYTHING && seconds !== ALONE && !isPutting;
    for (const second of seconds) {
      const secondClass = second ? this.classOf(second, 1, rule, owner) : 0;
      for (let index = 0; index < firsts.length; index++) {
        const first = firsts[index];
        if (first === second || (isTakingFrom && first.parent !== second?.id)) continue;
        if (second && (first.related.has(second.id) || second.related.has(first.id))) {
          this.offerThings(first, second);
          continue;
        }
        const pairClass = Math.imul(firstClasses[index], 0x9e3779b1) ^ secondClass;
        const failed = failures.get(pairClass) ?? 0;
        if (failed >= PATIENCE || (isBlind && this.repeats >= MONOTONY)) continue;
        const isNew = this.offerThings(first, second);
        if (isNew === null) continue;
        const mayBeToBlame = this.mayInterfere(first, owner) || this.mayInterfere(second, owner);
        failures.set(pairClass, isNew ? -1 : failed + (mayBeToBlame ? 1 : PATIENCE));
      }
      // Whatever takes in one thing may take any other.
      if (this.receivers.has(second) || (isPutting && (second?.isReceptive || hasAny(rule.demands[1].has)))) {
        for (const first of firsts) if (first.isPortable && first !== second) this.offerThings(first, second);
      }
    }
  }

  /** Inform's scenery often refuses every action without naming any. */
  private mayInterfere(thing: Thing | undefined, owner?: Owner) {
    if (!thing || thing === owner?.thing) return false;
    return (
      thing.rules.has(this.template.action) ||
      (!this.model.isInfocom && !thing.isPortable && thing.rules.size > 0)
    );
  }

  /** Equal for things that neither the rule nor the action tells apart. */
  private classOf(thing: Thing, side: number, rule: Rule, owner?: Owner) {
    const { values, has, isInspected } = rule.demands[side];
    const { tested, named } = this.action;
    const isTarget = hasAny(has) && (this.template.slots.length === 1 || side !== this.template.carriedSide);
    const isSingledOut =
      values ||
      isTarget ||
      named.has(thing.id) ||
      (owner && (isInspected || (owner.thing.isCharacter && thing.isPortable))) ||
      this.model.isOpaque;
    if (isSingledOut || thing.place === "around") return -1 - thing.index;
    const attributes =
      Math.imul(thing.attributes[0] & tested[side][0], 0x9e3779b1) ^
      Math.imul(thing.attributes[1] & tested[side][1], 0x85ebca6b);
    return (
      (attributes >>> 8) ^ (4 * PLACES[thing.place] + (thing.isPortable ? 2 : 0) + Number(thing.hasContents))
    );
  }

  /** Fills one slot with what the rule looks for that is not a thing at hand: topics, numbers, far things. */
  private tryPhrases(rule: Rule, owner?: Owner) {
    const { template, model, scope } = this;
    const side = template.openSide;
    if (owner?.side === side && template.slots.length === 2) return;
    const phrases = phrasesForSlot(model, scope, template, rule, owner?.thing);
    if (phrases.length === 0) return;
    const takesAnyThing = owner || rule.demands[1 - side].values || !template.isAboutTopic;
    for (const thing of template.slots.length === 1 ? ALONE : this.thingsFor(rule, 1 - side, owner)) {
      const name =
        thing &&
        !takesAnyThing &&
        !thing.isCharacter &&
        !thing.rules.has(template.action) &&
        !this.action.named.has(thing.id)
          ? null
          : thing?.name();
      if (name === null) continue;
      for (const phrase of phrases)
        side === 0 ? this.offerWords(phrase, name) : this.offerWords(name, phrase);
    }
  }

  /** Whether it made a new change; null if the parser cannot see one of the things. */
  private offerThings(first: Thing, second?: Thing) {
    const key = first.index * 2 ** 12 + (second?.index ?? 0);
    let isNew = this.tried.get(key);
    if (isNew !== undefined) return isNew;
    const firstName = first.name();
    const secondName = second?.name();
    if (firstName === null || secondName === null) return null;
    // A fault may be a deep recursion, which is slow, and what faults twice running is likely to go on.
    if (second && second === this.faulty && this.faults > 1) return null;
    const command = this.phrase(firstName, secondName);
    const result = this.collector.run(command);
    this.faults = result ? 0 : this.faults + 1;
    this.faulty = second;
    isNew = this.collector.keep(command, result);
    this.tried.set(key, isNew);

    const { turn, machine } = this.collector.trial.game;
    this.repeats = !isNew && turn.text === this.lastReply ? this.repeats + 1 : 0;
    this.lastReply = turn.text;
    const parent = first.id > 0 ? machine.objects.parent(first.id) : 0;
    if (this.template === this.model.take && parent === this.collector.trial.game.player)
      first.isPortable = true;
    this.scatters ||=
      second !== undefined && first.place === "held" && parent !== first.parent && parent !== second.id;
    if (!isNew) return false;
    if (!second || parent !== first.parent) this.worked.add(second);
    if (this.template === this.model.take && !this.listener) first.isPortable = true;
    if (second && parent === second.id && first.parent !== second.id) {
      this.receivers.add(second);
      second.isReceptive ||= this.template.isPutting;
    }
    return true;
  }

  private offerWords(first?: string, second?: string) {
    const command = this.phrase(first, second);
    if (!this.tried.has(command)) this.tried.set(command, this.collector.offer(command));
  }

  private phrase(first?: string, second?: string) {
    const command = this.template.reversed
      ? fill(this.template, second, first)
      : fill(this.template, first, second);
    return this.listener ? `${this.listener.name()}, ${command}` : command;
  }
}
