import fc from "fast-check";
import { expect, it } from "vitest";
import type { Condition } from "./condition.js";
import { addPath, extend, type Path, START } from "./path-set.js";

const action = (...actions: number[]): Condition => ({ kind: "action", actions });
const pathOf = (...conditions: Condition[]): Path => ({ conditions, inspects: 0 });
const CONDITIONS = [1, 2, 3].flatMap((n): Condition[] => [
  action(n),
  { kind: "is", side: 0, values: [n] },
  { kind: "has", side: 1, attribute: n, holds: n > 1 },
  { kind: "global", global: ~(20 + n), values: [0], holds: n > 1 },
]);

it("merges paths without losing a way in", () => {
  const paths = fc.array(fc.subarray(CONDITIONS, { maxLength: 4 }), { minLength: 20, maxLength: 60 });
  const keepsEachWay = fc.property(paths, (ways) => {
    const set: Path[] = [];
    for (const way of ways) addPath(set, pathOf(...way), 2);
    return ways.every((way) =>
      set.some(({ conditions }) => conditions.every((condition) => way.includes(condition))),
    );
  });
  fc.assert(keepsEachWay, { seed: 1 });
});

it("joins paths unless they exclude each other", () => {
  const [either, one] = [action(1, 2), action(1)];
  expect(extend(START, pathOf(one))).toEqual(pathOf(one));
  expect(extend(pathOf(either), pathOf(one))).toEqual(pathOf(either, one));
  expect(extend(pathOf(either), pathOf(action(3)))).toBeNull();
});
