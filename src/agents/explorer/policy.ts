import type { Action, ActionKind } from "./action.js";
import type { Dice } from "./dice.js";
import { planRoute } from "./plan-route.js";
import type { Repertoire } from "./repertoire.js";
import type { Trait } from "./trait.js";
import type { Walker } from "./walker.js";

/** Chooses the actions of one outing. Each outing draws a temper of its own, so that no one habit decides. */
export class Policy {
  /** What has failed or been used up on this outing. */
  readonly spent = new Set<Action>();
  /** Things put down on purpose. */
  readonly dropped = new Set<number>();
  readonly #retried = new Set<Action>();
  /** The chances of trying something on the way, of picking things up, and of doing what has helped before. */
  readonly #curiosity: number;
  readonly #greed: number;
  readonly #habit: number;
  #route: Action[] = [];
  /** The things to try before travelling on. */
  #tries: number;
  /** The turns left of an outing that only waits. */
  #waits: number | null;

  constructor(
    private readonly walker: Walker,
    private readonly repertoire: Repertoire,
    private readonly dice: Dice,
    private readonly mission: Trait,
  ) {
    this.#curiosity = dice.pick([0, 0, 0.1, 0.5]);
    this.#greed = dice.pick([0.1, 0.9, 0.9, 0.9]);
    this.#habit = dice.pick([0.2, 0.9, 0.9]);
    this.#tries = dice.pick(mission.isPaired ? [0, 0, 2, 8] : [0, 4, 8]);
    this.#waits = dice.chance(0.06) ? dice.pick([3, 10, 40]) : null;
  }

  choose(): Action | undefined {
    const { dice } = this;
    const { here } = this.walker;
    const { place } = here.position;
    const odds = (action: Action) => action.works.in(here);
    if (this.#waits !== null && !place.isQuestion)
      return this.#waits-- > 0 ? place.actions.get("wait") : undefined;

    const open: Record<ActionKind, Action[]> = { exit: [], take: [], stow: [], deed: [] };
    let helpful: Action | undefined;
    for (const action of place.actions.values()) {
      if (!action.fits(here) || this.spent.has(action)) continue;
      if (action.isUnclaimed(here) && dice.chance(0.9 * Math.sqrt(action.pays.in(here)))) return action;
      if (action.isHelpful(here) && dice.chance(this.#habit * odds(action))) helpful = action;
      open[action.lesson.kind].push(action);
    }
    if (place.isQuestion) return helpful ?? dice.weighted(Object.values(open).flat(), odds);
    return (
      helpful ??
      this.#take(open.take) ??
      this.#experiment(dice.chance(0.2) ? open.stow : open.deed) ??
      this.#travel() ??
      dice.weighted(Object.values(open).flat(), odds)
    );
  }

  succeeded(action: Action): void {
    if (action !== this.#route.at(-1)) return;
    this.#route.pop();
    if (this.#route.length === 0) this.#tries = this.dice.pick([0, 0, 1, 4]);
  }

  /** At a blocked exit, it either tries something that may open the way, or looks for another. */
  failed(action: Action): void {
    const isExit = action === this.#route.at(-1);
    if (isExit && !this.#retried.has(action) && this.dice.chance(0.6)) {
      this.#retried.add(action);
      this.#tries = this.dice.pick([1, 2, 4]);
      return;
    }
    this.spent.add(action);
    if (isExit) this.#route = [];
  }

  #take(known: Action[]) {
    if (!this.dice.chance(this.#greed)) return undefined;
    const { here } = this.walker;
    const lying = this.repertoire.takersHere().filter((taker) => !this.spent.has(taker));
    const wanted = [...known, ...lying].filter(
      ({ lesson }) => !lesson.takes.some((thing) => this.dropped.has(thing)),
    );
    return this.dice.weighted(wanted, (action) => action.works.in(here));
  }

  /** Prefers commands that have seldom been played anywhere. */
  #experiment(actions: Action[]) {
    if (this.#tries-- <= 0 && !this.dice.chance(this.#curiosity)) return undefined;
    const { here } = this.walker;
    return this.dice.weighted(actions, (action) =>
      action.isDone(here)
        ? 0
        : (action.works.in(here) * (/ all /.test(action.command) ? 3 : 1)) / Math.sqrt(1 + action.use.count),
    );
  }

  #travel() {
    const next = this.#route.at(-1);
    if (!next || !this.walker.here.position.place.exits.includes(next))
      this.#route = planRoute(this.walker, this.mission, this.spent, this.dice);
    return this.#route.at(-1);
  }
}
