import type { KnownAction } from "../archive/graph.js";
import type { ObservedState } from "../archive/state.js";
import type { StateFeature } from "../novelty/feature.js";
import type { SearchContext } from "../search/context.js";
import { LONGEST_ROLLOUT, ROLLOUT_STEPS, ROLLOUT_STEPS_PER_STATE } from "../tuning.js";
import { makeRoomFor } from "./make-room-for.js";
import { Policy } from "./rollout-policy.js";

/** A walk from an archived state, which tries to bring one feature, its target, to new places and scores. */
export class Rollout {
  readonly #policy: Policy;

  constructor(
    private readonly context: SearchContext,
    private readonly target: StateFeature,
  ) {
    this.#policy = new Policy(context.cursor, context.knownActions, context.dice, target);
  }

  run(): void {
    const { cursor, expander, log } = this.context;
    let allowed = this.target.isPaired ? ROLLOUT_STEPS.travelling : ROLLOUT_STEPS.local;
    for (let attempts = 0; attempts < Math.min(allowed, LONGEST_ROLLOUT) && !cursor.isOver(); attempts++) {
      if (log.claim()) expander.expand();
      const action = this.#policy.choose();
      if (!action) return;
      if (this.#attempt(action)) allowed += ROLLOUT_STEPS_PER_STATE;
    }
  }

  /** Whether it led to a state that the archive kept. */
  #attempt(action: KnownAction): boolean {
    const { cursor, trimmer, dice } = this.context;
    const policy = this.#policy;
    const before = cursor.here;
    if (!cursor.play(action) && !this.#makeRoomFor(action)) {
      policy.failed(action);
      return false;
    }
    const isKept = cursor.archive.holds(cursor.here.state);
    const hasGained = cursor.here.state.score > before.state.score;
    if (cursor.hasDiscovered) trimmer.trim();
    else if (!hasGained && dice.chance(this.#regret(action, before))) {
      cursor.backTo(before);
      policy.failed(action);
      return isKept;
    }
    if (action.effect.kind === "stow") for (const thing of action.effect.needs) policy.dropped.add(thing);
    const isUsedUp = action.isUnclaimed(before) ? !hasGained : action.merit > 0;
    if (isUsedUp && action.effect.kind !== "exit" && dice.chance(0.5)) policy.spent.add(action);
    policy.succeeded(action);
    return isKept;
  }

  /** The chance of taking back a move that earned nothing. The archive has seen its result either way. */
  #regret({ effect, merit, needsFreeHands }: KnownAction, before: ObservedState) {
    const { here, archive } = this.context.cursor;
    const { place, score } = here.state;
    if (score < before.state.score) return 0.9;
    const isRobbed = effect.kind === "exit" && !needsFreeHands && here.carried.length < before.carried.length;
    if (isRobbed || (before.has(this.target) && !here.has(this.target))) return 0.8;
    const isExperiment =
      (effect.kind === "deed" || effect.kind === "stow") && merit <= 0 && effect.changes.length > 0;
    if (!isExperiment || place !== before.state.place || place.isQuestion) return 0;
    return archive.holds(here.state) ? 0.5 : 0.8;
  }

  #makeRoomFor(action: KnownAction): boolean {
    const { cursor, dice } = this.context;
    const dropped =
      dice.chance(action.needsFreeHands || action.isUnclaimed(cursor.here) ? 0.9 : 0.3) &&
      makeRoomFor(this.context, action, [this.target.object]);
    for (const thing of dropped || []) this.#policy.dropped.add(thing);
    return Boolean(dropped);
  }
}
