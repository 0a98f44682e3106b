import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { sitDown } from "../../../test/campaign/table.js";
import { embeddingModel } from "../../../test/models/embedding-model.js";
import { describeWith } from "../../../test/needs.js";
import { openCampaigns } from "../index.js";
import { loadEncoder } from "../intent/embedding/encoder.js";

const fact = (text) => ({ type: "fact", text });
const recalled = (table) => /# From earlier\n([^#]*)/.exec(table.prompt())?.[1] ?? "";

it("keeps a running summary, recalls old turns by rare words, and keeps the prompt bounded", async () => {
  const table = await sitDown();
  await table.say("I listen", { story: "The ferryman whispers that the password is heron." });
  const sizes = [];
  for (let turn = 2; turn <= 120; turn++) {
    const changes = [
      { type: "character", name: `Clerk ${turn}`, note: "Keeps a ledger" },
      fact(`Ledger ${turn} is overdue.`),
    ];
    await table.say("I walk on", { reply: { changes, summary: `Summary of turn ${turn}.` } });
    sizes.push(table.prompt().length);
  }
  expect(sizes.at(-1)).toBeLessThan(1.2 * sizes[20]);
  await table.say("I give Clerk 7 the ferryman's password");
  expect(recalled(table)).toContain("heron");
  expect(table.prompt()).toContain("Clerk 7 (character, neutral)");
  expect(table.prompt()).toContain("# The story so far\nSummary of turn 120.");
});

it("loses no memory to a turn that is played while it prepares", async () => {
  const table = await sitDown();
  const story = "The ferryman whispers that the password is hérøn.";
  await Promise.all([table.campaigns.prepare(table.id), table.say("I listen", { story })]);
  for (let turn = 0; turn < 8; turn++) await table.say("I walk on");
  await table.say("I say herøn");
  expect(recalled(table)).toContain(story);
  await expect(table.campaigns.prepare("none")).resolves.toBeUndefined();
});

describeWith([embeddingModel], "with the embedding model", () => {
  const sitDownToListen = () => sitDown(undefined, { embeddingModel: undefined });

  it("recalls facts and scenes by meaning, after a restart too, and forgets them on a rewind", async () => {
    const table = await sitDownToListen();
    await table.say("I go on", {
      mode: "story",
      changes: [fact("The baker's daughter is terrified of dogs.")],
    });
    await table.say("I walk", { story: "You bury the crown jewels beneath an old oak." });
    const slowly = () => sleep(150, "Fog drifts by.");
    for (let turn = 0; turn < 9; turn++)
      await table.say("I walk north", { changes: [fact(`Milestone ${turn} is mossy.`)], story: slowly });
    await table.say("I bring my hound to frighten that girl");
    expect(recalled(table)).toContain("terrified of dogs");

    const resumed = await openCampaigns(table.settings);
    onTestFinished(() => resumed.close());
    await resumed.play(table.id, { input: "I dig up my treasure by that tree" });
    expect(recalled(table)).toContain("crown jewels");
    await resumed.rewind(table.id, 0);
    await table.say("I dig up my treasure by that tree");
    expect(table.prompt()).not.toContain("crown jewels");
  });

  it.each([
    "I walk north",
    "i wlak north along teh rivr",
    `${"The rain has not let up since we left the coast, and my boots are full of it. ".repeat(4)}I walk north.`,
  ])("runs the embedding model once over the player's words: %s", async (input) => {
    const table = await sitDownToListen();
    for (let turn = 0; turn < 8; turn++) await table.propose(fact(`Milestone ${turn} is mossy.`));
    const encode = vi.spyOn(await loadEncoder(), "encode");
    onTestFinished(() => encode.mockRestore());
    await table.say(input);
    const [classifying, recalling] = encode.mock.settledResults;
    expect(recalling.value).toBe(classifying.value);
  });

  it("routes by intent, and takes no skip in time for a level-up", async () => {
    const table = await sitDownToListen();
    const agents = {
      "i swing at the ogre": "combat",
      "I ask the innkeeper about the mill": "dialogue",
      "what is in my inventory?": "info",
    };
    for (const [input, agent] of Object.entries(agents))
      expect((await table.say(input)).route).toMatchObject({ rule: 7, agent });
    const skip = await table.say("skip ahead three days", {
      changes: [{ type: "pass_time", amount: 3, unit: "days" }],
    });
    expect([skip.route.agent, table.view.clock.text]).toEqual(["story", "Day 4, 07:00"]);
    const unearned = await table.say("I want to level up");
    expect(unearned.route.reason).toContain("no level is earned");
    expect([skip.warnings, unearned.warnings]).toEqual([[], ["Level 2 is not earned yet: it takes 300 XP."]]);
    expect(table.view).toMatchObject({ mode: "story", sheet: { level: 1 } });
  });

  it("does not spend a turn of a fight on a question", async () => {
    const table = await sitDownToListen();
    await table.say("GOD MODE: a rat appears", {
      changes: [{ type: "start_encounter", foes: [{ monster: "Rat" }] }],
    });
    const turn = await table.say("how many hit points do I have?");
    expect([turn.route.rule, turn.events, table.view.combat.round]).toEqual([6, [], 1]);
  });
});
