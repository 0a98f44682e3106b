import { type Demand, hasAny, type Rule } from "../../code/rule.js";
import type { ActionRules } from "../../code/rulebook.js";
import type { Template } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import type { Pruning } from "../../state/pruning.js";
import type { Scope } from "../scope/scope.js";
import type { Thing } from "../scope/thing.js";

const PLACES = { held: 1, packed: 2, room: 3, nested: 4, around: 5 };

export function meets({ id, attributes }: Thing, { values, has, lacks }: Demand) {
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
export interface Owner {
  thing: Thing;
  side: number;
}

/** Which things in scope a rule lets into a template's slots, and which of them are alike to it. Runs no action. */
export class Candidates {
  private readonly action: ActionRules;

  /** `listener` is the character who is being given the command as an order. */
  constructor(
    private readonly model: StoryModel,
    private readonly scope: Scope,
    private readonly template: Template,
    private readonly pruning: Pruning,
    private readonly listener?: Thing,
  ) {
    this.action = model.rulebook.action(template.action);
  }

  thingsFor(rule: Rule, side: number, owner?: Owner) {
    if (owner?.side === side) return [owner.thing];
    const { scope, template, pruning, listener } = this;
    const demand = rule.demands[side];
    if (demand.values) return this.withDirections().filter((thing) => meets(thing, demand));

    let things = scope.nearby;
    if (side === 1 && template.takesDirection && this.model.rulebook.hasOpaqueActions)
      // Inform 7 pushes things only from room to room.
      things = scope.things.filter(({ id }) => this.model.compass.includes(id));
    else if (side === 1 && template.takesDirection && owner) things = this.withDirections();
    else if (pruning.notCarried && side === template.carriedSide && !listener && !this.isOwnVerb)
      things = things.filter((thing) => thing.isPortable || this.mayBeTransferred(thing));
    // A take and then a put adds nothing for a thing in hand.
    if (pruning.heldTransfer && side === 0 && !owner && this.isTransfer)
      things = things.filter(({ place }) => place !== "held");
    if (pruning.notPerson && side === template.personSide && this.model.animate !== undefined)
      things = things.filter((thing) => thing.isCharacter || thing.rules.has(template.action));
    if (demand.isInspected && listener) things = [...scope.me, ...things];
    else if (demand.isInspected && (owner || side === 1)) things = [...things, ...scope.me];
    return things.filter((thing) => meets(thing, demand));
  }

  /** Everything in scope, with the directions first if the template takes one. */
  private withDirections() {
    const isDirection = ({ id }: Thing) => Number(id === this.model.directionObject);
    const { things } = this.scope;
    return this.template.takesDirection ? things.toSorted((a, b) => isDirection(b) - isDirection(a)) : things;
  }

  private get isTransfer() {
    return this.template.phrase === "push _ to _" && this.model.conventions.pushingTransfers;
  }

  /** Whether a thing's own code may be what refuses the action. */
  mayInterfere(thing: Thing | undefined, owner?: Owner) {
    if (!thing || thing === owner?.thing) return false;
    return (
      thing.rules.has(this.template.action) ||
      (this.model.conventions.sceneryRefusesAll && !thing.isPortable && thing.rules.size > 0)
    );
  }

  /** A transfer takes a thing without asking the code with which that thing refuses to be taken. */
  private mayBeTransferred({ rules, isCharacter }: Thing) {
    const { take } = this.model;
    return this.isTransfer && !isCharacter && take !== undefined && rules.has(take.action);
  }

  /** Whether nothing is known of what the verb needs: the oven in "cook it with oven" is no tool to be carried. */
  private get isOwnVerb() {
    return (
      this.model.rulebook.hasOpaqueActions && !this.template.isCommon && / with _$/.test(this.template.phrase)
    );
  }

  /** Equal for things that neither the rule nor the action tells apart. */
  classOf(thing: Thing, side: number, rule: Rule, owner?: Owner) {
    const { values, has, isInspected } = rule.demands[side];
    const { tested, named } = this.action;
    const isTarget = hasAny(has) && (this.template.slots.length === 1 || side !== this.template.carriedSide);
    const isSingledOut =
      values ||
      isTarget ||
      named.includes(thing.id) ||
      (owner && (isInspected || (owner.thing.isCharacter && thing.isPortable))) ||
      this.model.isOpaque;
    if (isSingledOut || thing.place === "around") return -1 - thing.index;
    // Inform 7 tests kinds and properties by calls, so any of them may set things apart.
    const traits =
      this.model.rulebook.hasOpaqueActions && thing.id > 0 ? this.scope.profileOf(thing.id).traits : 0;
    const attributes =
      Math.imul(thing.attributes[0] & tested[side][0], 0x9e3779b1) ^
      Math.imul(thing.attributes[1] & tested[side][1], 0x85ebca6b);
    return (
      (attributes >>> 8) ^
      traits ^
      (4 * PLACES[thing.place] + (thing.isPortable ? 2 : 0) + Number(thing.hasContents))
    );
  }
}
