import type { Action } from "./action.js";
import { makeRoomFor } from "./make-room-for.js";
import { Policy } from "./policy.js";
import type { Standing } from "./position.js";
import type { Search } from "./search.js";
import type { Trait } from "./trait.js";

const ATTEMPTS = { travelling: 40, local: 8 };
/** An outing whose states keep entering the archive goes on for longer, up to a limit. */
const ATTEMPTS_PER_STATE = 0.7;
const MOST_ATTEMPTS = 400;

/** A walk from an archived position, which tries to bring one trait, its mission, to new places and scores. */
export class Outing {
  readonly #policy: Policy;

  constructor(
    private readonly search: Search,
    private readonly mission: Trait,
  ) {
    this.#policy = new Policy(search.walker, search.repertoire, search.dice, mission);
  }

  run(): void {
    const { walker, surveyor, log } = this.search;
    let allowed = this.mission.isPaired ? ATTEMPTS.travelling : ATTEMPTS.local;
    for (let attempts = 0; attempts < Math.min(allowed, MOST_ATTEMPTS) && !walker.isOver(); attempts++) {
      if (log.isDue()) surveyor.survey();
      const action = this.#policy.choose();
      if (!action) return;
      if (this.#attempt(action)) allowed += ATTEMPTS_PER_STATE;
    }
  }

  /** Whether it led to a state that the archive kept. */
  #attempt(action: Action): boolean {
    const { walker, tidier, dice } = this.search;
    const policy = this.#policy;
    const before = walker.here;
    if (!walker.play(action) && !(action.lesson.kind === "take" && this.#makeRoomFor(action))) {
      policy.failed(action);
      return false;
    }
    const isKept = walker.here.position.slots > 0;
    const hasGained = walker.here.position.score > before.position.score;
    if (walker.hasDiscovered) tidier.tidy();
    else if (!hasGained && dice.chance(this.#regret(action, before))) {
      walker.backTo(before);
      policy.failed(action);
      return isKept;
    }
    if (action.lesson.kind === "stow") for (const thing of action.lesson.needs) policy.dropped.add(thing);
    const isUsedUp = action.isUnclaimed(before) ? !hasGained : action.merit > 0;
    if (isUsedUp && action.lesson.kind !== "exit" && dice.chance(0.5)) policy.spent.add(action);
    policy.succeeded(action);
    return isKept;
  }

  /** The chance of taking back a move that earned nothing. The archive has seen its result either way. */
  #regret({ lesson, merit }: Action, before: Standing) {
    const { here } = this.search.walker;
    const { place, score, slots } = here.position;
    if (score < before.position.score) return 0.9;
    const isRobbed = lesson.kind === "exit" && here.carried.length < before.carried.length;
    if (isRobbed || (before.has(this.mission) && !here.has(this.mission))) return 0.8;
    const isExperiment =
      (lesson.kind === "deed" || lesson.kind === "stow") && merit <= 0 && lesson.effects.length > 0;
    if (!isExperiment || place !== before.position.place || place.isQuestion) return 0;
    return slots > 0 ? 0.5 : 0.8;
  }

  #makeRoomFor(take: Action): boolean {
    const { walker, dice } = this.search;
    const dropped =
      dice.chance(take.isUnclaimed(walker.here) ? 0.9 : 0.3) && makeRoomFor(this.search, take, this.mission);
    for (const thing of dropped || []) this.#policy.dropped.add(thing);
    return Boolean(dropped);
  }
}
