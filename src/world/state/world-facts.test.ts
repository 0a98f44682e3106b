import { expect, it } from "vitest";
import { describeWith, sharedData } from "../../../test/needs.js";
import { playTo } from "../../../test/stories/play-to.js";
import { describeFact, factValue, tryActions, worldFacts, worldHash } from "../index.js";

describeWith([sharedData], "worldHash", () => {
  it.each([
    ["zork1", "north", "west"],
    ["advent", "east", "west"],
    ["library", "north", "south"],
  ])("in %s comes back after %s and %s", async (name, there, back) => {
    const game = await playTo(name, name === "library" ? 10 : 0);
    const hash = worldHash(game);
    game.step(there);
    expect(worldHash(game)).not.toBe(hash);
    for (const command of [back, "look", "inventory", "wait", "wait", "frobnicate"]) {
      game.step(command);
      expect(worldHash(game), command).toBe(hash);
    }
  });

  it("names the facts that a command changes", async () => {
    const game = await playTo("zork1", 0);
    game.step("open mailbox");
    const [{ changes, snapshot }] = tryActions(game, ["take leaflet"]);
    const moved = changes.find((fact) => describeFact(game, fact).kind === "parent");
    expect(game.objectName(describeFact(game, moved).object)).toBe("leaflet");
    expect(factValue(moved)).toBe(game.player);
    expect(worldFacts(game)).not.toContain(moved);
    game.restore(snapshot);
    expect(worldFacts(game)).toContain(moved);
  });
});
