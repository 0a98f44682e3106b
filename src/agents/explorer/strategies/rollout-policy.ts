import type { ActionKind } from "../actions/effect.js";
import type { KnownActions } from "../actions/known-actions.js";
import type { KnownAction } from "../archive/graph.js";
import type { StateFeature } from "../novelty/feature.js";
import type { Cursor } from "../search/cursor.js";
import type { SearchDice } from "../search/dice.js";
import { planRoute } from "./plan-route.js";

/** Chooses the actions of one rollout. Each rollout draws a temper of its own, so that no one habit decides. */
export class Policy {
  /** What has failed or been used up on this rollout. */
  readonly spent = new Set<KnownAction>();
  /** Things put down on purpose. */
  readonly dropped = new Set<number>();
  readonly #retried = new Set<KnownAction>();
  /** The chances of trying something on the way, of picking things up, and of doing what has helped before. */
  readonly #curiosity: number;
  readonly #greed: number;
  readonly #habit: number;
  #route: KnownAction[] = [];
  /** The things to try before travelling on. */
  #tries: number;
  /** The turns left of a rollout that only waits. */
  #waits: number | null;

  constructor(
    private readonly cursor: Cursor,
    private readonly knownActions: KnownActions,
    private readonly dice: SearchDice,
    private readonly target: StateFeature,
  ) {
    this.#curiosity = dice.pick([0, 0, 0.1, 0.5]);
    this.#greed = dice.pick([0.1, 0.9, 0.9, 0.9]);
    this.#habit = dice.pick([0.2, 0.9, 0.9]);
    this.#tries = dice.pick(target.isPaired ? [0, 0, 2, 8] : [0, 4, 8]);
    this.#waits = dice.chance(0.06) ? dice.pick([3, 10, 40]) : null;
  }

  choose(): KnownAction | undefined {
    const { dice } = this;
    const { here } = this.cursor;
    const { place } = here.state;
    const odds = (action: KnownAction) => action.works.in(here);
    if (this.#waits !== null && !place.isQuestion)
      return this.#waits-- > 0 ? place.actions.get("wait") : undefined;

    const open: Record<ActionKind, KnownAction[]> = { exit: [], take: [], stow: [], deed: [] };
    let helpful: KnownAction | undefined;
    for (const action of place.actions.values()) {
      if (!action.fits(here) || this.spent.has(action)) continue;
      if (action.isUnclaimed(here) && dice.chance(0.9 * Math.sqrt(action.pays.in(here)))) return action;
      if (action.isHelpful(here) && dice.chance(this.#habit * odds(action))) helpful = action;
      open[action.effect.kind].push(action);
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

  succeeded(action: KnownAction): void {
    if (action !== this.#route.at(-1)) return;
    this.#route.pop();
    if (this.#route.length === 0) this.#tries = this.dice.pick([0, 0, 1, 4]);
  }

  /** At a blocked exit, it either tries something that may open the way, or looks for another. */
  failed(action: KnownAction): void {
    const isExit = action === this.#route.at(-1);
    if (isExit && !this.#retried.has(action) && this.dice.chance(0.6)) {
      this.#retried.add(action);
      this.#tries = this.dice.pick([1, 2, 4]);
      return;
    }
    this.spent.add(action);
    if (isExit) this.#route = [];
  }

  #take(known: KnownAction[]) {
    if (!this.dice.chance(this.#greed)) return undefined;
    const { here } = this.cursor;
    const lying = this.knownActions.takersHere().filter((taker) => !this.spent.has(taker));
    const wanted = [...known, ...lying].filter(
      ({ effect }) => !effect.takes.some((thing) => this.dropped.has(thing)),
    );
    return this.dice.weighted(wanted, (action) => action.works.in(here));
  }

  /** Prefers commands that have seldom been played anywhere. */
  #experiment(actions: KnownAction[]) {
    if (this.#tries-- <= 0 && !this.dice.chance(this.#curiosity)) return undefined;
    const { here } = this.cursor;
    return this.dice.weighted(actions, (action) =>
      action.isDone(here)
        ? 0
        : (action.works.in(here) * (/ all /.test(action.command) ? 3 : 1)) / Math.sqrt(1 + action.use.count),
    );
  }

  #travel() {
    const next = this.#route.at(-1);
    if (!next || !this.cursor.here.state.place.links.some(({ exit }) => exit === next))
      this.#route = planRoute(this.cursor, this.target, this.spent, this.dice);
    return this.#route.at(-1);
  }
}
