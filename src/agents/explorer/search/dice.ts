import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { mixSeeds } from "../../draw.js";

/** The search's only source of chance. */
export class SearchDice {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(mixSeeds(seed, 0));
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.fraction() * items.length)];
  }

  /** Undefined if nothing has any weight. */
  weighted<Item>(items: Iterable<Item>, weightOf: (item: Item) => number): Item | undefined {
    let chosen: Item | undefined;
    let total = 0;
    let nextSwitch = 0;
    for (const item of items) {
      total += weightOf(item);
      if (total <= nextSwitch) continue;
      chosen = item;
      nextSwitch = total / this.fraction();
    }
    return chosen;
  }
}
