import type { Attributes, Demand, Rule } from "../code/rule.js";
import type { ActionRules } from "../code/rulebook.js";
import { fill, type Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import type { Collector } from "./collector.js";
import { phrasesForSlot } from "./phrases-for-slot.js";
import type { Scope } from "./scope.js";
import type { Thing } from "./thing.js";

const PLACES = { held: 1, packed: 2, room: 3, nested: 4, around: 5 };
/** How many failures rule out a class of things. Failures of things that have code of their own count for less. */
const PATIENCE = 3;

const hasAny = (attributes: Attributes) => (attributes[0] | attributes[1]) !== 0;

function meets({ id, attributes: [low, high] }: Thing, { values, has, lacks }: Demand) {
  if (values && !values.includes(id)) return false;
  return (low & has[0]) === has[0] && (high & has[1]) === has[1] && !(low & lacks[0]) && !(high & lacks[1]);
}

/**
 * Tries one template, on the things for which some rule says that it may do something. Where a rule would take any
 * thing, things that the action cannot tell apart form a class, which is dropped when its first members fail.
 */
export class TemplateSearch {
  private readonly action: ActionRules;
  /** Whether each command was a new change, by the indexes of its things or by its text. */
  private readonly tried = new Map<number | string, boolean>();
  private readonly applied = new Set<string>();
  /** For each second object, how many first objects the action has worked on. */
  private readonly successes = new Map<Thing | undefined, number>();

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

  /** Applies a rule of the action or the surroundings, or one of `owner`'s, which then has to be in the command. */
  apply(rule: Rule, owner?: Thing, ownerSide = 0) {
    const { template, scope } = this;
    const { slots } = template;
    if (!owner && this.applied.has(rule.key)) return;
    if (
      rule.demands.some(({ values }, side) => side >= slots.length && values && !values.includes(0)) &&
      template.hasPlainSlots
    )
      return;
    if (!scope.isLive(rule)) return;
    if (!owner) this.applied.add(rule.key);

    const thingsFor = (side: number) => {
      const demand = rule.demands[side];
      if (owner && side === ownerSide) return meets(owner, demand) ? [owner] : [];
      const isAsked =
        demand.values !== null || (template.takesDirection && side === 1 && owner !== undefined);
      const mayBeMe = demand.isInspected && (owner ?? this.listener) !== undefined;
      return (isAsked ? scope.things : mayBeMe ? [...scope.nearby, ...scope.me] : scope.nearby).filter(
        (thing) => meets(thing, demand),
      );
    };
    if (slots.length === 0) this.offerWords();
    else if (template.hasPlainSlots && slots.length === 1)
      this.tryThings(rule, thingsFor(0), [undefined], owner);
    else if (template.hasPlainSlots) this.tryThings(rule, thingsFor(0), thingsFor(1), owner);
    if (slots.length > 0) this.tryPhrases(rule, thingsFor, owner);
  }

  /** Tries `all` wherever the action has worked on several things. */
  finish() {
    const { slots, reversed, isTakingFrom } = this.template;
    if (!slots[reversed ? 1 : 0]?.many) return;
    const holders = isTakingFrom ? this.scope.nearby.filter(({ hasContents }) => hasContents) : [];
    const least = slots.length === 1 ? 1 : 2;
    const others = [...this.successes].filter(([, count]) => count >= least).map(([second]) => second);
    for (const second of [...holders, ...others]) this.offerWords("all", second?.name() ?? undefined);
  }

  private tryThings(rule: Rule, firsts: Thing[], seconds: (Thing | undefined)[], owner?: Thing) {
    const failures = new Map<number, number>();
    const firstClasses = firsts.map((thing) => this.classOf(thing, 0, rule, owner));
    for (const second of seconds) {
      const secondClass = second ? this.classOf(second, 1, rule, owner) : 0;
      for (const [index, first] of firsts.entries()) {
        if (first === second || (this.template.isTakingFrom && first.parent !== second?.id)) continue;
        const isLinked =
          second !== undefined &&
          (first.related.has(second.id) ||
            second.related.has(first.id) ||
            (this.template.isPutting && first.isPortable && second.isReceptive));
        const pairClass = firstClasses[index] * 2 ** 22 + secondClass;
        const failed = failures.get(pairClass) ?? 0;
        if (failed >= PATIENCE && !isLinked) continue;
        const isNew = this.offerThings(first, second);
        if (isNew === null || isLinked) continue;
        const isTypical = (thing?: Thing) => !thing || thing === owner || !thing.hasCode;
        failures.set(
          pairClass,
          isNew ? failed - PATIENCE : failed + (isTypical(first) && isTypical(second) ? PATIENCE : 1),
        );
      }
      // Whatever takes one thing may take any other that can be carried.
      if (second && this.successes.has(second)) {
        for (const first of firsts)
          if (first.isPortable && first !== second && !this.template.isTakingFrom)
            this.offerThings(first, second);
      }
    }
  }

  /** Equal for things that neither the rule nor the action tells apart. */
  private classOf(thing: Thing, side: number, rule: Rule, owner?: Thing) {
    const { values, has, isInspected } = rule.demands[side];
    const { tested, named } = this.action;
    const isSingledOut =
      values ||
      (hasAny(has) && side === this.template.slots.length - 1) ||
      named.has(thing.id) ||
      (isInspected && owner) ||
      this.model.isOpaque;
    if (isSingledOut || thing.place === "around") return -1 - thing.index;
    const [low, high] = thing.attributes;
    const attributes =
      Math.imul(low & tested[side][0], 0x9e3779b1) ^ Math.imul(high & tested[side][1], 0x85ebca6b);
    return (
      (attributes >>> 12) ^ (4 * PLACES[thing.place] + (thing.isPortable ? 2 : 0) + Number(thing.hasContents))
    );
  }

  /** Fills one slot with what the rule looks for that is not a thing at hand: topics, numbers, far things. */
  private tryPhrases(rule: Rule, thingsFor: (side: number) => Thing[], owner?: Thing) {
    const { template, model, scope } = this;
    const side = template.openSide;
    const phrases = phrasesForSlot(model, scope, template, rule, owner);
    if (phrases.length === 0) return;
    const isFor = (thing: Thing) =>
      owner ||
      thing.isCharacter ||
      rule.demands[1 - side].values ||
      template.slots.some(({ kind }) => kind === "remote");
    for (const thing of template.slots.length === 1 ? [undefined] : thingsFor(1 - side).filter(isFor)) {
      const name = thing?.name();
      if (name === null) continue;
      for (const phrase of phrases)
        side === 0 ? this.offerWords(phrase, name) : this.offerWords(name, phrase);
    }
  }

  /** Whether it made a new change; null if the parser cannot see one of the things. */
  private offerThings(first: Thing, second?: Thing) {
    const key = first.index * 2 ** 12 + (second?.index ?? 0);
    let isNew = this.tried.get(key);
    if (isNew === undefined) {
      const [firstName, secondName] = [first.name(), second?.name()];
      if (firstName === null || secondName === null) return null;
      isNew = this.collector.offer(this.phrase(firstName, secondName));
      this.tried.set(key, isNew);
      if (isNew) this.noteSuccess(first, second);
    }
    return isNew;
  }

  private noteSuccess(first: Thing, second?: Thing) {
    this.successes.set(second, (this.successes.get(second) ?? 0) + 1);
    if (this.listener) return;
    if (this.template === this.model.take || first.place === "held") first.isPortable = true;
    if (second && this.template.isPutting) second.isReceptive = true;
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
