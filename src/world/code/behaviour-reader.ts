import {
  ATTRIBUTES_PER_NUMBER,
  addBehaviour,
  addReactions,
  type Behaviour,
  noBehaviour,
  OTHER_ACTIONS,
  type Reactions,
} from "./behaviour.js";
import type { CommandVariables } from "./command-variables.js";
import { isEffect } from "./effects.js";
import { constantsComparedWith, leadsTo, reachableWhen, resolveCopies } from "./flow.js";
import type { Program } from "./program.js";
import { isConstant, isLocal, type Routine, type Step } from "./routine.js";

/** Reads what routines do for each action. Every answer errs towards "it may act". */
export class BehaviourReader {
  private readonly bodies = new Map<number, Behaviour>();
  private readonly reactions = new Map<number, Reactions>();

  constructor(
    private readonly program: Program,
    private readonly variables: CommandVariables,
  ) {}

  /** All that a routine and its callees may do. */
  body(address: number): Behaviour {
    const known = this.bodies.get(address);
    if (known) return known;
    const behaviour = noBehaviour();
    this.bodies.set(address, behaviour);
    const routine = this.program.routineAt(address);
    if (!routine) return behaviour;
    if (this.program.library.has(address)) {
      behaviour.acts = this.program.libraryActs(routine);
      return behaviour;
    }
    const steps = resolveCopies(routine.steps, this.variables);
    return addBehaviour(
      behaviour,
      this.read(routine, steps, () => true),
    );
  }

  /** What a routine and its callees do for each action that they single out. */
  reactionsOf(address: number): Reactions {
    const known = this.reactions.get(address);
    if (known) return known;
    const reactions: Reactions = new Map();
    this.reactions.set(address, reactions);
    const routine = this.program.routineAt(address);
    if (!routine || this.program.library.has(address)) return reactions;

    addReactions(reactions, this.ownReactions(routine));
    for (const callee of routine.callees) addReactions(reactions, this.reactionsOf(callee));
    return reactions;
  }

  /** As `reactionsOf`, without the actions that only its callees single out. */
  ownReactions(routine: Routine): Reactions {
    const { action: variable, actionCopies } = this.variables;
    const reactions: Reactions = new Map();
    const mentions = ({ operands }: Step) => operands.some((o) => o === variable || actionCopies.includes(o));
    if (!routine.steps.some(mentions)) return reactions;

    const steps = resolveCopies(routine.steps, this.variables);
    const actions = new Set(steps.flatMap((step) => constantsComparedWith(step, variable)));
    if (actions.size === 0) return reactions;
    const always = reachableWhen(steps, variable, OTHER_ACTIONS);
    const otherwise = this.read(routine, steps, (at) => always[at] === 1);
    if (steps.some((step, at) => always[at] && step.prints)) reactions.set(OTHER_ACTIONS, otherwise);

    for (const action of actions) {
      const reached = reachableWhen(steps, variable, action);
      const behaviour = this.read(routine, steps, (at) => reached[at] === 1 && !always[at]);
      // The test of the objects may come before the test of the action.
      for (const object of otherwise.objects) behaviour.objects.add(object);
      reactions.set(action, behaviour);
    }
    return reactions;
  }

  private read(routine: Routine, steps: Step[], includes: (at: number) => boolean) {
    const behaviour = noBehaviour();
    const acts = (step: Step) => (step.callee ? this.body(step.callee).acts : isEffect(step, routine));
    const leadsToEffect = leadsTo(steps, acts);
    for (const [at, step] of steps.entries()) {
      if (!includes(at)) continue;
      const { name, operands, callee } = step;
      behaviour.acts ||= acts(step);
      if (callee) addBehaviour(behaviour, this.body(callee));
      if (name === "test_attr" && isConstant(operands[1]) && !isConstant(operands[0])) {
        const side = operands[1] < ATTRIBUTES_PER_NUMBER ? 0 : 1;
        behaviour.attributes[side] |= 1 << (operands[1] % ATTRIBUTES_PER_NUMBER);
      }
      if (name === "store" && step.store === this.variables.action && isConstant(operands[1])) {
        behaviour.delegates.add(operands[1]);
      }
      const isCue = name === "je" ? leadsToEffect[step.ifTrue] : callee && leadsToEffect[at];
      if (isCue && !operands.includes(this.variables.action)) {
        for (const operand of operands.slice(callee ? 1 : 0))
          if (isConstant(operand)) behaviour.cues.add(operand);
      }
      for (const [side, variable] of this.variables.objects.entries()) {
        if (!operands.includes(variable)) continue;
        const constants = constantsComparedWith(step, variable);
        for (const object of constants) behaviour.objects.add(object);
        behaviour.inspects[side] ||= constants.length === 0 && this.inspects(step);
      }
    }
    return behaviour;
  }

  /** Printing an object's name, moving it or testing an attribute says no more about it than we already note. */
  private inspects({ name, operands, callee, store }: Step) {
    if (callee) return store !== 0 || (operands.length > 2 && !this.program.library.has(callee));
    if (name === "store") return isLocal(~operands[0]);
    return !["test_attr", "print_obj", "insert_obj", "remove_obj", "set_attr", "clear_attr"].includes(name);
  }
}
