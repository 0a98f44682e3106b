import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { bundledGame, openGameFromBytes, storyPath, validActions, worldHash } from "../../src/api/root.js";
import { corrupted, fuzz, worksOrFailsTyped } from "../stories/fuzz.js";

const story = readFileSync(storyPath(bundledGame));

it("reads an object that cannot exist as empty", () => {
  const { objects } = openGameFromBytes(story).machine;
  expect([objects.parent(40_000), objects.name(40_000), objects.properties(40_000)]).toEqual([0, "", []]);
});

it("opens, plays and surveys a damaged story, or gives a typed error", () => {
  const objectTable = story.readUInt16BE(0x0a);
  const play = (bytes) => {
    const game = openGameFromBytes(bytes, { seed: 1 });
    for (const command of ["take all", "east"]) worksOrFailsTyped(() => game.step(command));
    game.restore(game.snapshot().serialize());
    return [game.location, game.inventory, worldHash(game), validActions(game)];
  };
  const damaged = fc.oneof(corrupted(story), corrupted(story, objectTable + 1000));
  fuzz(damaged, (bytes) => worksOrFailsTyped(() => play(bytes)), 10);
});
