import { expect, it } from "vitest";
import { openGame } from "../../../game/index.js";
import { Search } from "../search/search.js";
import { WORTH } from "../tuning.js";
import { Archive } from "./archive.js";
import { ObservedState } from "./state.js";

it("stays within its capacity, keeps the best of every place, and goes on finding points", async () => {
  const game = await openGame("lamplighter", { seed: 3 });
  const search = new Search(game, 1, { moves: 6000, states: 40, isLate: () => false });
  const { whole, places, findings, features } = search.cursor;
  const { archive } = whole;
  while (!search.isOver) {
    search.advance();
    expect(archive.size).toBeLessThanOrEqual(40);
  }
  const held = features.all.flatMap((feature) => [
    archive.best(feature),
    ...places.all.map((place) => archive.bestIn(place, feature)),
  ]);
  expect(new Set(held.filter(Boolean)).size).toBe(archive.size);
  expect(archive.admitted).toBeGreaterThan(200);
  for (const place of places.all) if (place.actions.size > 0) expect(archive.bestIn(place)).toBeDefined();
  expect(findings.best.score).toBeGreaterThan(20);
}, 60_000);

it.each([true, false])("gives a feature to the shorter path only if it is frugal: %s", async (isFrugal) => {
  const game = await openGame("lamplighter", { seed: 3 });
  const { cursor, dice } = new Search(game, 1, { moves: 1, states: 40, isLate: () => false });
  const { features, origin } = cursor;
  const feature = features.holding(1);
  const reading = { ...features.read(), features: [features.any, feature] };
  const late = { ...origin, score: origin.score + 1, worth: origin.worth + WORTH.point - 100 };
  const archive = new Archive(features, dice, 40, isFrugal);
  for (const state of [origin, late]) archive.offer(new ObservedState(state, reading));
  expect(archive.best(feature)).toBe(isFrugal ? origin : late);
  expect(archive.leader).toBe(late);
});
