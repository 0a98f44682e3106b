import fc from "fast-check";
import { expect, it } from "vitest";
import { scaleOf } from "./scale.js";

it("takes round ticks", () => {
  expect(scaleOf([35, 350]).ticks).toEqual([0, 100, 200, 300, 400]);
  expect(scaleOf([-10, 5]).ticks).toEqual([-10, -5, 0, 5]);
  expect(scaleOf([0], { leastStep: 1 }).ticks).toEqual([0, 1]);
});

it("places every value on the axis", () => {
  const values = fc.array(fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 100));
  const isOnAxis = (all: number[]) =>
    all.map(scaleOf(all).place).every((share) => share > -1e-6 && share < 1 + 1e-6);
  fc.assert(fc.property(values, isOnAxis), { seed: 1 });
});
