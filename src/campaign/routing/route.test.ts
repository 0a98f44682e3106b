import { expect, it } from "vitest";
import { sitDown, tempFolder } from "../../../test/campaign/table.js";
import { openingTurn, planStart } from "../turn/start.js";
import { parseInput } from "./parse-input.js";
import { route } from "./route.js";

const ready = () => openingTurn(planStart({ readyMade: "fighter" }, 1)).state;

it("tries the nine rules in order", () => {
  const state = ready();
  Object.assign(state, {
    encounter: { round: 1 },
    flags: { creationInProgress: true, levelUpPending: true, ascensionGranted: true },
  });
  const situation = {
    state,
    input: { prefix: "god", text: "", changes: [{ type: "finish_modal" }] },
    reading: { intent: "dialogue", confidence: 0.9 },
    mode: "info",
  };
  // Each step takes away the reason that the rule above it had to match.
  const steps = [
    [() => {}, "god_mode"],
    [() => delete situation.input.prefix, "story"],
    [() => delete situation.input.changes, "character_creation"],
    [() => (state.flags.creationCompleted = true), "campaign_upgrade"],
    [() => delete state.flags.ascensionGranted, "level_up"],
    [() => delete state.flags.levelUpPending, "combat"],
    [() => (state.encounter = null), "dialogue"],
    [() => (situation.reading.intent = null), "info"],
    [() => delete situation.mode, "story"],
  ];
  for (const [index, [step, agent]] of steps.entries()) {
    step();
    expect(route(situation)).toMatchObject({ rule: index + 1, agent });
  }
});

it("does not open a level-up on intent alone", () => {
  const reading = { intent: "level_up", confidence: 1 };
  expect(route({ state: ready(), input: { text: "skip ahead three days" }, reading })).toMatchObject({
    rule: 9,
    agent: "story",
    reason: expect.stringContaining("no level is earned"),
  });
});

it.each([
  ["GOD MODE: hello", "god"],
  ["  god mode : hello", "god"],
  ["God Mode:hello", "god"],
  ["THINK: hello", "think"],
  ["tHiNk:\nhello", "think"],
  ["hello", undefined],
])("reads the prefix of %j", (input, prefix) => {
  const parsed = parseInput(ready(), input);
  expect([parsed.prefix, parsed.text]).toEqual([prefix, "hello"]);
});

it("takes only an offered choice, in any letter case", () => {
  expect(parseInput(ready(), "choice: OPTION_1").text).toBe("Look around");
  expect(() => parseInput(ready(), "CHOICE:finish_level_up_return_to_game")).toThrow(
    /not an offered choice. On offer: option_1/,
  );
  expect(() => parseInput(ready(), " \n")).toThrow("The input is empty.");
});

it("warns once and goes on without rule 7 when the embedding model cannot be had", async () => {
  const table = await sitDown(undefined, { embeddingModel: tempFolder() });
  expect((await table.say("I greet her", { mode: "dialogue" })).route).toMatchObject({
    rule: 8,
    agent: "dialogue",
  });
  expect((await table.say("I attack")).route.rule).toBe(9);
  expect((await table.say("think: what now")).route).toMatchObject({ rule: 8, agent: "planning" });
  expect(table.logged).toEqual([expect.stringContaining("without the intent classifier")]);
});
