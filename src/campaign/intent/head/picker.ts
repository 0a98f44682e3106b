import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Picks items at random, the same way every time, so that training can be repeated. */
export function createPicker() {
  const random = xoroshiro128plus(1);
  return <Item>(items: readonly Item[]): Item => items[uniformInt(random, 0, items.length - 1)];
}
