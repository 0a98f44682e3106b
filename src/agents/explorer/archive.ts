import type { Dice } from "./dice.js";
import type { Place } from "./place.js";
import type { Position, Standing } from "./position.js";
import type { Trait, Traits } from "./traits.js";
import { P } from "./tune.js";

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
    private readonly capacity: number,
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
    if (++this.size > this.capacity) this.#thin();
    return true;
  }

  bestIn(place: Place, trait = this.traits.any): Position | undefined {
    return this.#shelves.get(place)?.[trait.id];
  }

  /** A position to go on from: one of the best, one with a little-tried trait, or one in a little-tried place. */
  choose(): { position: Position; mission: Trait } {
    const { dice, traits } = this;
    const leader = this.#anywhere[traits.any.id] as Position;
    const places = [...this.#shelves.keys()];
    const promise = (position?: Position) =>
      position ? (position.score >= leader.score ? 1 : (P.low ?? 0.4)) : 0;
    const roll = dice.fraction();
    let chosen: Position | undefined;
    let mission = traits.any;
    if (roll < (P.top ?? 0.3)) {
      const place = dice.weighted(places, (place) =>
        this.bestIn(place)?.score === leader.score ? 1 / (1 + place.chosen) : 0,
      );
      chosen = place && this.bestIn(place);
    } else if (roll < (P.tr ?? 0.7)) {
      const trait = dice.weighted(traits.all, (trait) => {
        return (
          (trait.weight ** 2 * (trait.isPaired ? 1 : (P.unp ?? 0.1)) * promise(this.#anywhere[trait.id])) /
          (1 + trait.chosen) ** 2
        );
      }) as Trait;
      trait.chosen++;
      if (trait.isPaired) mission = trait;
      const at = (place: Place) => this.#shelves.get(place)?.[trait.id];
      const place =
        dice.chance(0.5) && dice.weighted(places, (place) => promise(at(place)) / (1 + place.chosen));
      chosen = place ? at(place) : this.#anywhere[trait.id];
    } else {
      const place = dice.weighted(places, (place) => 1 / (1 + place.chosen) ** 2) as Place;
      const shelf = this.#shelves.get(place) as Shelf;
      const trait = dice.weighted(traits.all, ({ id, weight }) => weight * promise(shelf[id]));
      chosen = trait && shelf[trait.id];
    }
    chosen ??= leader;
    chosen.place.chosen++;
    return { position: chosen, mission };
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

  /** Forgets positions at random, but never the best of a place. */
  #thin() {
    for (const shelf of [this.#anywhere, ...this.#shelves.values()]) {
      for (const id of shelf.keys())
        if (id !== this.traits.any.id && this.dice.chance(0.5)) this.#vacate(shelf, id);
    }
  }
}
