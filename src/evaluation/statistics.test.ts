import { expect, it } from "vitest";
import { estimate, estimateOverGroups } from "./statistics.js";

it.each([
  [2, 12.706205],
  [5, 2.776445],
  [11, 2.228139],
  [31, 2.042272],
  [1001, 1.962339],
])("uses Student's t for %i values", (count, t) => {
  const { mean, standardError, interval } = estimate(Array.from({ length: count }, (_, index) => index));
  expect((interval[1] - mean) / standardError).toBeCloseTo(t, 3);
});

it("claims no error where it cannot know one", () => {
  expect(estimate([])).toBeNull();
  expect(estimate([3])).toEqual({ count: 1, mean: 3, spread: null, standardError: null, interval: null });
  expect(estimate([3, 3]).interval).toEqual([3, 3]);
});

it("weighs groups alike, and takes the error from within them", () => {
  const { mean, standardError } = estimateOverGroups([[0, 2], [], [100, 100, 100, 104]]);
  expect(mean).toBe(51);
  expect(standardError).toBeCloseTo(Math.sqrt(2 / 2 + 4 / 4) / 2);
});

it("takes the error from between the groups when one has a single value", () => {
  const { mean, standardError, interval } = estimateOverGroups([[1], [2, 4], [5]]);
  expect({ mean, standardError }).toEqual({ mean: 3, standardError: Math.sqrt(4 / 3) });
  expect(interval[1]).toBeCloseTo(3 + 4.3027 * standardError);
});
