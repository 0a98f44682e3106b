import { hasAny, type Rule } from "../../code/rule.js";
import type { ActionRules } from "../../code/rulebook.js";
import { fillObjects, type Template } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import type { Pruning } from "../../state/pruning.js";
import { Candidates, meets, type Owner } from "../candidates/candidates.js";
import { phrasesForSlot } from "../candidates/phrases-for-slot.js";
import type { Collector } from "../listing/collector.js";
import type { Scope } from "../scope/scope.js";
import type { Thing } from "../scope/thing.js";
import { ReplyGroups } from "./reply-groups.js";

/** How many failures rule out a class of things, when each had code of its own that may be to blame. */
const PATIENCE = 3;
/** Fewer pairs than this cost less to try than to sort by their replies. */
const MANY_PAIRS = 30;
const ALONE = [undefined];

/**
 * Tries one template, on the things for which some rule says that it may do something. Where a rule would take any
 * thing, things that the action cannot tell apart form a class, which is dropped when its first members fail.
 */
export class TemplateSearch {
  private readonly action: ActionRules;
  private readonly candidates: Candidates;
  private readonly pruning: Pruning;
  /** Whether each command was a new change, by the indexes of its things. */
  private readonly tried = new Map<number, boolean>();
  private readonly applied = new Set<number>();
  /** The second objects with which the action has worked, and those that took the first one in. */
  readonly worked = new Set<Thing | undefined>();
  private readonly receivers = new Set<Thing | undefined>();
  /** For each second object, the first ones with which it changed something, even if another command had done the same. */
  readonly effective = new Map<Thing | undefined, Set<Thing>>();
  /** Whether the action takes things out of the player's hands, wherever it is aimed. */
  scatters = false;

  /** `listener` is the character who is being given the command as an order. */
  constructor(
    private readonly model: StoryModel,
    private readonly scope: Scope,
    private readonly collector: Collector,
    readonly template: Template,
    private readonly listener?: Thing,
  ) {
    this.action = model.rulebook.action(template.action);
    this.pruning = collector.trial.pruning;
    this.candidates = new Candidates(model, scope, template, this.pruning, listener);
  }

  apply(rule: Rule, owner?: Owner) {
    const { template, scope } = this;
    const { slots, hasPlainSlots } = template;
    const key = rule.key * 2 ** 12 + (owner ? 2 + 2 * owner.thing.index + owner.side : 0);
    if (this.applied.has(key) || (hasPlainSlots && rule.objectCount > slots.length)) return;
    if (owner && !meets(owner.thing, rule.demands[owner.side])) return;
    if (this.pruning.deadRule && !scope.isLive(rule, this.listener?.id)) return;
    this.applied.add(key);

    if (slots.length === 0) return this.tryAlone(rule);
    if (hasPlainSlots) {
      const firsts = this.candidates.thingsFor(rule, 0, owner);
      if (firsts.length > 0)
        this.tryThings(
          rule,
          firsts,
          slots.length === 1 ? ALONE : this.candidates.thingsFor(rule, 1, owner),
          owner,
        );
    }
    if (!hasPlainSlots || rule.demands[template.openSide].values) this.tryPhrases(rule, owner);
  }

  /** A verb without objects may still read the rest of the line: Infocom's `answer "a well"`. */
  private tryAlone({ words }: Rule) {
    this.offerWords();
    for (const alternatives of this.template.isSpeaking ? words : []) {
      const [word] = this.model.vocabulary.typeable(alternatives);
      if (word) this.collector.offer(`${this.phrase()} "${word.spelling}"`);
    }
  }

  private tryThings(rule: Rule, firsts: Thing[], seconds: (Thing | undefined)[], owner?: Owner) {
    const { pruning, candidates } = this;
    const { isTakingFrom, isPutting } = this.template;
    const failures = new Map<number, number>();
    const firstClasses = firsts.map((thing) => candidates.classOf(thing, 0, rule, owner));
    const hasManyPairs = seconds !== ALONE && firsts.length * seconds.length >= MANY_PAIRS;
    const isOpen = !rule.demands[0].values && !rule.demands[1].values;
    const groups =
      pruning.sameReplies && hasManyPairs && isOpen ? new ReplyGroups(this.model.vocabulary) : undefined;
    for (const second of seconds) {
      groups?.nextSecond();
      const secondClass = second ? candidates.classOf(second, 1, rule, owner) : 0;
      for (let index = 0; index < firsts.length; index++) {
        const first = firsts[index];
        if (first === second || (isTakingFrom && pruning.notInside && first.parent !== second?.id)) continue;
        if (second && (first.related.has(second.id) || second.related.has(first.id))) {
          this.offerThings(first, second);
          continue;
        }
        const pairClass = Math.imul(firstClasses[index], 0x9e3779b1) ^ secondClass;
        const failed = failures.get(pairClass) ?? 0;
        if ((pruning.sameClass && failed >= PATIENCE) || groups?.isSettled(first)) continue;
        const isNew = this.offerThings(first, second, groups);
        if (isNew === null) continue;
        const mayBeToBlame = candidates.mayInterfere(first, owner) || candidates.mayInterfere(second, owner);
        // Things are few, but pairs are not, so only a class of single things is followed to its end.
        const credit = second ? -1 : -Infinity;
        failures.set(pairClass, isNew ? credit : failed + (mayBeToBlame ? 1 : PATIENCE));
      }
      // Whatever takes in one thing may take any other.
      if (this.receivers.has(second) || (isPutting && (second?.isReceptive || hasAny(rule.demands[1].has))))
        for (const first of firsts) if (first.isPortable && first !== second) this.offerThings(first, second);
    }
  }

  /** Fills one slot with what the rule looks for that is not a thing at hand: topics, numbers, far things. */
  private tryPhrases(rule: Rule, owner?: Owner) {
    const { template, model, scope } = this;
    const side = template.openSide;
    if (owner?.side === side && template.slots.length === 2) return;
    const phrases = phrasesForSlot(model, scope, template, rule, owner?.thing);
    if (phrases.length === 0) return;
    const takesAnyThing = owner || rule.demands[1 - side].values || !template.isAboutTopic;
    for (const thing of template.slots.length === 1
      ? ALONE
      : this.candidates.thingsFor(rule, 1 - side, owner)) {
      const name =
        thing &&
        this.pruning.notListener &&
        !takesAnyThing &&
        !thing.isCharacter &&
        !thing.rules.has(template.action) &&
        !this.action.named.includes(thing.id)
          ? null
          : thing?.name();
      if (name === null) continue;
      for (const phrase of phrases)
        side === 0 ? this.offerWords(phrase, name) : this.offerWords(name, phrase);
    }
  }

  /** Whether it made a new change; null if the parser cannot see one of the things. */
  offerThings(first: Thing, second?: Thing, groups?: ReplyGroups) {
    const key = first.index * 2 ** 12 + (second?.index ?? 0);
    let isNew = this.tried.get(key);
    if (isNew !== undefined) return isNew;
    const firstName = first.name();
    const secondName = second?.name();
    if (firstName === null || secondName === null) return null;
    if (
      this.pruning.alreadyInside &&
      this.template.isPutting &&
      first.parent === second?.id &&
      first.place === "packed"
    )
      return null;
    const command = this.phrase(firstName, secondName);
    if (this.collector.hasTried(command)) return false;
    const result = this.collector.run(command);
    isNew = this.collector.keep(command, result, second ? undefined : first.id);
    this.tried.set(key, isNew);

    if (!isNew) groups?.record(first, result?.turn.text ?? "");
    // Most commands change nothing, and then there is nothing more to learn.
    if (!result?.changes.length) return false;

    const { machine, player } = this.collector.trial.game;
    const parent = first.id > 0 ? machine.objects.parent(first.id) : 0;
    if (this.template === this.model.take && parent === player) first.isPortable = true;
    this.scatters ||=
      second !== undefined && first.place === "held" && parent !== first.parent && parent !== second.id;
    if (isNew || (first.id > 0 && parent !== first.parent && parent !== player))
      this.effective.set(second, (this.effective.get(second) ?? new Set<Thing>()).add(first));
    if (!isNew) return false;
    if (!second || parent !== first.parent) this.worked.add(second);
    if (this.template === this.model.take && !this.listener) first.isPortable = true;
    if (second && parent === second.id && first.parent !== second.id) {
      this.receivers.add(second);
      second.isReceptive ||= this.template.isPutting;
    }
    return true;
  }

  offerWords(first?: string, second?: string, wording?: Template) {
    return this.collector.offer(this.phrase(first, second, wording));
  }

  private phrase(first?: string, second?: string, wording = this.template) {
    const command = fillObjects(wording, first, second);
    return this.listener ? `${this.listener.name()}, ${command}` : command;
  }
}
