import { expect, it } from "vitest";
import { Pace } from "./pace.js";

function paces(doneBy: (seconds: number) => number, seconds: number) {
  const pace = new Pace();
  return Array.from({ length: seconds * 4 + 1 }, (_, tick) => pace.after(tick / 4, doneBy(tick / 4)));
}

it("leaves a slow start out of even the first estimate", () => {
  const known = paces(
    (seconds) => (seconds < 2 ? 0 : seconds < 3 ? 0.1 : 10 * (seconds - 3) + 0.1),
    8,
  ).filter(Boolean);
  expect(known.length).toBeGreaterThan(0);
  for (const pace of known) expect(pace).toBeCloseTo(10);
});

it("goes by the whole time while long episodes show no progress", () => {
  expect(paces((seconds) => 2 * Math.floor(seconds / 60), 80).at(-1)).toBe(2 / 80);
});
