import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Spreads neighbouring numbers apart, since a generator's first values follow its seed closely. */
export function mixSeeds(seed: number, index: number) {
  let mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b) + Math.imul(index + 1, 0x9e3779b9);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** A draw that depends only on the seed and the step, so that a resumed episode goes on as it would have. */
export function draw<Item>(items: readonly Item[], seed: number, step: number): Item {
  return items[uniformInt(xoroshiro128plus(mixSeeds(seed, step)), 0, items.length - 1)];
}
