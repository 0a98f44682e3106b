import type { StateFeature } from "../novelty/feature.js";
import type { Features } from "../novelty/features.js";
import type { SearchDice } from "../search/dice.js";
import { PROMISE_WHEN_BEHIND, PROMISE_WHEN_UNPAIRED, SELECTION_SHARE, WORTH } from "../tuning.js";
import type { SearchPlace } from "./graph.js";
import type { ObservedState, State } from "./state.js";

interface Choice {
  state: State;
  target: StateFeature;
}

/** The best state for each feature, by the feature's id. */
type Cells = (State | undefined)[];

/** Keeps the worthiest state for each feature, and for each pair of a place and a feature. */
export class Archive {
  /** How many states it has ever taken in. */
  admitted = 0;
  /** The states held now, each with the number of its cells. */
  readonly #held = new Map<State, number>();
  /** How often each place and feature has been gone on from. */
  readonly #chosen = new Map<SearchPlace | StateFeature, number>();
  readonly #anywhere: Cells = [];
  readonly #cellsByPlace = new Map<SearchPlace, Cells>();

  constructor(
    private readonly features: Features,
    private readonly dice: SearchDice,
    private capacity: number,
    /** Whether a feature's cells go to short paths rather than to points. The best of each place still has the most. */
    private readonly isFrugal = false,
  ) {}

  get size(): number {
    return this.#held.size;
  }

  get states(): State[] {
    return [...this.#held.keys()];
  }

  holds(state: State): boolean {
    return this.#held.has(state);
  }

  /** Whether the state was kept. */
  offer({ state, features }: ObservedState): boolean {
    let cells = this.#cellsByPlace.get(state.place);
    if (!cells) {
      cells = [];
      this.#cellsByPlace.set(state.place, cells);
    }
    const wasHeld = this.holds(state);
    for (const feature of features) {
      this.#contest(this.#anywhere, feature, state);
      if (feature.isPaired) this.#contest(cells, feature, state);
    }
    if (wasHeld || !this.holds(state)) return false;
    this.admitted++;
    this.limitTo(this.capacity);
    return true;
  }

  /** When there are more states than this it forgets about half, at random, but never the best of a place. */
  limitTo(capacity: number): void {
    this.capacity = capacity;
    const isOver = (share: number) => this.size > Math.max(share * capacity, this.#cellsByPlace.size + 1);
    if (!isOver(1)) return;
    while (isOver(0.5))
      for (const cells of [this.#anywhere, ...this.#cellsByPlace.values()]) this.#thin(cells);
  }

  best(feature: StateFeature): State | undefined {
    return this.#anywhere[feature.id];
  }

  bestIn(place: SearchPlace, feature = this.features.any): State | undefined {
    return this.#cellsByPlace.get(place)?.[feature.id];
  }

  /** A state to go on from, and the feature that it was chosen for. */
  choose(): Choice {
    const roll = this.dice.fraction();
    const { any } = this.features;
    let choice: Partial<Choice>;
    if (roll < SELECTION_SHARE.leaders) choice = { state: this.#amongLeaders() };
    else if (roll < SELECTION_SHARE.leaders + SELECTION_SHARE.features) choice = this.#byFeature();
    else choice = { state: this.#byPlace() };
    const { state = this.leader, target = any } = choice;
    this.#noteChoice(state.place);
    return { state, target };
  }

  get leader(): State {
    return this.#anywhere[this.features.any.id] as State;
  }

  #noteChoice(choice: SearchPlace | StateFeature) {
    this.#chosen.set(choice, (this.#chosen.get(choice) ?? 0) + 1);
  }

  #rarity(choice: SearchPlace | StateFeature) {
    return 1 / (1 + (this.#chosen.get(choice) ?? 0));
  }

  #promiseOf(state: State | undefined, leader: State) {
    if (!state) return 0;
    return state.score >= leader.score ? 1 : PROMISE_WHEN_BEHIND;
  }

  /** One with the best score, in a place where few rollouts have begun. */
  #amongLeaders() {
    const { score } = this.leader;
    const place = this.dice.weighted(this.#cellsByPlace.keys(), (place) =>
      this.bestIn(place)?.score === score ? this.#rarity(place) : 0,
    );
    return place && this.bestIn(place);
  }

  /** One with a feature that has seldom been chosen: its best, or its best in some place. */
  #byFeature(): Partial<Choice> {
    const { dice } = this;
    const leader = this.leader;
    const target = dice.weighted(this.features.all, (feature) => {
      const { id, weight, isPaired } = feature;
      const promise =
        this.#promiseOf(this.#anywhere[id], leader) *
        (isPaired || !this.#chosen.has(feature) ? 1 : PROMISE_WHEN_UNPAIRED);
      return promise * (weight * this.#rarity(feature)) ** 2;
    });
    if (!target) return {};
    this.#noteChoice(target);
    const promiseIn = (place: SearchPlace) =>
      this.#promiseOf(this.bestIn(place, target), leader) * this.#rarity(place);
    const place = dice.chance(0.5) && dice.weighted(this.#cellsByPlace.keys(), promiseIn);
    return { state: place ? this.bestIn(place, target) : this.#anywhere[target.id], target };
  }

  /** Any in a place where few rollouts have begun. */
  #byPlace() {
    const leader = this.leader;
    const [, cells = []] =
      this.dice.weighted(this.#cellsByPlace, ([place]) => this.#rarity(place) ** 2) ?? [];
    const feature = this.dice.weighted(
      this.features.all,
      ({ id, weight }) => weight * this.#promiseOf(cells[id], leader),
    );
    return feature && cells[feature.id];
  }

  #contest(cells: Cells, { id }: StateFeature, state: State) {
    while (cells.length <= id) cells.push(undefined);
    const holder = cells[id];
    if (holder) {
      const ignored = this.isFrugal && id !== this.features.any.id ? WORTH.point - WORTH.frugalPoint : 0;
      if (holder.worth - state.worth >= ignored * (holder.score - state.score)) return;
    }
    this.#vacate(cells, id);
    cells[id] = state;
    this.#held.set(state, (this.#held.get(state) ?? 0) + 1);
  }

  #vacate(cells: Cells, id: number) {
    const holder = cells[id];
    if (!holder) return;
    const count = this.#held.get(holder) ?? 0;
    if (count > 1) this.#held.set(holder, count - 1);
    else this.#held.delete(holder);
    cells[id] = undefined;
  }

  #thin(cells: Cells) {
    // A feature's only state anywhere is a greater loss than one of its many pairs.
    const chance = cells === this.#anywhere ? 0.05 : 0.25;
    for (const id of cells.keys())
      if (cells[id] && id !== this.features.any.id && this.dice.chance(chance)) this.#vacate(cells, id);
  }
}
