// The generator that Jericho's seeds are made for.

import { add, and, gt, le, mul, rem, ret, select, set, shr, sub, tee, when } from "../wasm/code.js";
import { func } from "./define.js";
import { RANDOM_CYCLE, RANDOM_VALUE, SEED } from "./layout.js";

const MULTIPLIER = 0x015a4e35;
/** A seed above this makes the generator count from 1 up to it, over and over. */
const COUNTING = -1000;

/** The `random` opcode: a positive range draws, 0 returns to the game's seed, and a negative one reseeds. */
export const drawRandom = func("draw_random", 1, (_, range, drawn) => [
  when(le(range, 0), [
    set(RANDOM_CYCLE, select(gt(range, COUNTING), sub(0, range), 0)),
    set(RANDOM_VALUE, select(range, select(RANDOM_CYCLE, 0, sub(0, range)), SEED)),
    ret(0),
  ]),
  when(RANDOM_CYCLE, set(RANDOM_VALUE, rem(add(tee(drawn, RANDOM_VALUE), 1), RANDOM_CYCLE)), [
    set(RANDOM_VALUE, add(mul(RANDOM_VALUE, MULTIPLIER), 1)),
    set(drawn, and(shr(RANDOM_VALUE, 16), 0x7fff)),
  ]),
  add(rem(drawn, range), 1),
]);
