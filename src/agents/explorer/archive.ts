import type { Dice } from "./dice.js";
import type { Place } from "./place.js";
import type { Position, Standing } from "./position.js";
import type { Trait } from "./trait.js";
import type { Traits } from "./traits.js";

/** How positions are chosen. The rest are chosen by place. */
const SHARE = { leaders: 0.3, traits: 0.4 };
/** High enough that a branch with fewer points can overtake a leader that is in a dead end. */
const PROMISE_WHEN_BEHIND = 0.4;
const PROMISE_WHEN_UNPAIRED = 0.3;

interface Choice {
  position: Position;
  mission: Trait;
}

/** The best position for each trait, by the trait's id. */
type Shelf = (Position | undefined)[];

/** Keeps the worthiest position for each trait, and for each pair of a place and a trait. */
export class Archive {
  /** The positions held now, and those ever taken in. */
  size = 0;
  admitted = 0;
  readonly #anywhere: Shelf = [];
  readonly #shelves = new Map<Place, Shelf>();

  constructor(
    private readonly traits: Traits,
    private readonly dice: Dice,
    private capacity: number,
  ) {}

  /** Whether the position was kept. */
  offer({ position, traits }: Standing): boolean {
    let shelf = this.#shelves.get(position.place);
    if (!shelf) {
      shelf = [];
      this.#shelves.set(position.place, shelf);
    }
    const wasHeld = position.slots > 0;
    for (const trait of traits) {
      this.#contest(this.#anywhere, trait, position);
      if (trait.isPaired) this.#contest(shelf, trait, position);
    }
    if (position.slots === 0 || wasHeld) return false;
    this.admitted++;
    this.size++;
    this.limitTo(this.capacity);
    return true;
  }

  /** When there are more positions than this it forgets about half, at random, but never the best of a place. */
  limitTo(capacity: number): void {
    this.capacity = capacity;
    const isOver = (share: number) => this.size > Math.max(share * capacity, this.#shelves.size + 1);
    if (!isOver(1)) return;
    while (isOver(0.5)) for (const shelf of [this.#anywhere, ...this.#shelves.values()]) this.#thin(shelf);
  }

  best(trait: Trait): Position | undefined {
    return this.#anywhere[trait.id];
  }

  bestIn(place: Place, trait = this.traits.any): Position | undefined {
    return this.#shelves.get(place)?.[trait.id];
  }

  /** A position to go on from, and the trait that it was chosen for. */
  choose(): Choice {
    const roll = this.dice.fraction();
    const { any } = this.traits;
    let choice: Partial<Choice>;
    if (roll < SHARE.leaders) choice = { position: this.#amongLeaders() };
    else if (roll < SHARE.leaders + SHARE.traits) choice = this.#byTrait();
    else choice = { position: this.#byPlace() };
    const { position = this.leader, mission = any } = choice;
    position.place.chosen++;
    return { position, mission };
  }

  get leader(): Position {
    return this.#anywhere[this.traits.any.id] as Position;
  }

  #promiseOf(position: Position | undefined, leader: Position) {
    if (!position) return 0;
    return position.score >= leader.score ? 1 : PROMISE_WHEN_BEHIND;
  }

  /** One with the best score, in a place where few outings have begun. */
  #amongLeaders() {
    const { score } = this.leader;
    const place = this.dice.weighted(this.#shelves.keys(), (place) =>
      this.bestIn(place)?.score === score ? 1 / (1 + place.chosen) : 0,
    );
    return place && this.bestIn(place);
  }

  /** One with a trait that has seldom been chosen: its best, or its best in some place. */
  #byTrait(): Partial<Choice> {
    const { dice } = this;
    const leader = this.leader;
    const mission = dice.weighted(this.traits.all, ({ id, weight, isPaired, chosen, surveys }) => {
      const promise =
        this.#promiseOf(this.#anywhere[id], leader) * (isPaired || surveys === 0 ? 1 : PROMISE_WHEN_UNPAIRED);
      return promise * (weight / (1 + chosen)) ** 2;
    });
    if (!mission) return {};
    mission.chosen++;
    const promiseIn = (place: Place) =>
      this.#promiseOf(this.bestIn(place, mission), leader) / (1 + place.chosen);
    const place = dice.chance(0.5) && dice.weighted(this.#shelves.keys(), promiseIn);
    return { position: place ? this.bestIn(place, mission) : this.#anywhere[mission.id], mission };
  }

  /** Any in a place where few outings have begun. */
  #byPlace() {
    const leader = this.leader;
    const [, shelf = []] = this.dice.weighted(this.#shelves, ([place]) => 1 / (1 + place.chosen) ** 2) ?? [];
    const trait = this.dice.weighted(
      this.traits.all,
      ({ id, weight }) => weight * this.#promiseOf(shelf[id], leader),
    );
    return trait && shelf[trait.id];
  }

  #contest(shelf: Shelf, { id }: Trait, position: Position) {
    while (shelf.length <= id) shelf.push(undefined);
    const holder = shelf[id];
    if (holder && holder.worth >= position.worth) return;
    this.#vacate(shelf, id);
    shelf[id] = position;
    position.slots++;
  }

  #vacate(shelf: Shelf, id: number) {
    const holder = shelf[id];
    if (holder && --holder.slots === 0) this.size--;
    shelf[id] = undefined;
  }

  #thin(shelf: Shelf) {
    // A trait's only position anywhere is a greater loss than one of its many pairs.
    const chance = shelf === this.#anywhere ? 0.05 : 0.25;
    for (const id of shelf.keys())
      if (shelf[id] && id !== this.traits.any.id && this.dice.chance(chance)) this.#vacate(shelf, id);
  }
}
