import { describe, expect, it } from "vitest";
import { scriptedModel, sitDown } from "../../../test/campaign/table.js";
import { CampaignMemory } from "../memory/memory.js";
import { retell } from "../turn/narration/retell.js";
import { playTurn } from "../turn/play-turn.js";
import { createServices } from "../turn/services.js";
import { openingTurn, planStart } from "../turn/start.js";

const TRUTH = "The warden Zebulon opened the sluices on purpose forty years ago.";
const plot = {
  type: "plot",
  truth: TRUTH,
  antagonist: "Zebulon, who wants the ledger burnt",
  clues: ["The sluice key in the belfry bears Zebulon's mark"],
  moves: [{ hours: 2, text: "Zebulon sends men to fire the archive" }],
};
const asked = ({ model }, purpose) =>
  JSON.stringify(model.requests.findLast((request) => request.purpose === purpose).messages);

describe("the plot", () => {
  it("is asked for once, and is read by nothing but the proposal", async () => {
    const table = await sitDown();
    const leaks = { direction: `Fog. ${TRUTH}`, suggestions: [TRUTH, "Look"] };
    await table.say("I look about", { reply: { changes: [plot, { ...plot, Zebulon: 1 }], ...leaks } });
    expect(asked(table, "propose")).toContain("write a plot");
    for (let turn = 0; turn < 6; turn++)
      await table.say("I wait", { reply: { changes: [], summary: `They wait. ${TRUTH}`, ...leaks } });
    await table.say("THINK: who did it?");

    expect(table.view.summary).toBe("They wait.");
    const [thought, ...proposals] = table.model.requests
      .filter(({ purpose }) => purpose === "propose")
      .reverse();
    expect(proposals[0].messages[0].content).toContain(TRUTH);
    expect(proposals[0].messages[0].content).not.toContain("write a plot");
    const seen = [
      thought,
      table.model.requests.filter(({ purpose }) => purpose === "narrate"),
      table.view,
      table.logged,
      await table.campaigns.turns(table.id),
      await table.campaigns.export(table.id, "markdown"),
    ];
    expect(JSON.stringify(seen)).not.toContain("Zebulon");
  });

  it("moves as time passes, and gives up only what is revealed", async () => {
    const table = await sitDown();
    await table.propose(plot);
    await table.propose({ type: "pass_time", amount: 3, unit: "hours" });
    expect(asked(table, "propose")).toContain("2. Move at Day 1, 09:00");
    const turn = await table.propose({ type: "reveal", id: 1, text: "The key bears a Z." });
    expect(asked(table, "propose")).toContain("2. Move, NOW DUE");
    expect(turn.events).toEqual(["Discovered: The key bears a Z."]);
    await table.propose();
    expect(asked(table, "propose")).not.toContain("belfry");
    expect(asked(table, "narrate")).toContain("# Discovered so far\\nThe key bears a Z.");

    await table.propose({ type: "reveal", id: 0, text: "The warden did it." });
    await table.propose();
    expect(asked(table, "propose")).toContain("write a plot");
  });

  it("can wait on a roll, and keeps a long revelation whole", async () => {
    const table = await sitDown();
    await table.propose(plot);
    const text = `${"The warden opened the sluices. ".repeat(15)}He had help.`;
    const turn = await table.propose(
      { type: "check", test: "history", dc: 10 },
      ...["success", "failure"].map((when) => ({ type: "plot", drop: [1], when })),
      { type: "reveal", id: 0, text },
    );
    expect(turn).toMatchObject({ warnings: [], events: [`Discovered: ${text}`] });
    await table.propose();
    expect(asked(table, "propose")).not.toContain("belfry");
  });
});

describe("the opening", () => {
  async function madeHero(services) {
    const table = await sitDown({}, services);
    await table.choose("ready_made_wizard");
    await table.say("concept: A diver whose sister rang the bell");
    return table;
  }

  it("grows from the hero's story", async () => {
    const table = await madeHero();
    const changes = [plot, { type: "character", name: "Ilse", note: "Your sister" }];
    const turn = await table.say("Let's start", {
      reply: { direction: "Ilse's bell tolls.", changes },
      story: "It tolls.",
    });
    expect([turn.route.rule, turn.narration, turn.warnings, table.view.mode]).toEqual([
      2,
      "It tolls.",
      [],
      "story",
    ]);
    expect(asked(table, "propose")).toContain("whose sister rang the bell");
    expect(asked(table, "narrate")).toContain("Ilse's bell tolls.");
    const { stored, replayed } = await table.campaigns.replay(table.id);
    expect(replayed).toEqual(stored);
    await table.propose();
    expect(asked(table, "propose")).toContain(TRUTH);
  });

  it.each([
    ["no model", { model: "" }, []],
    ["a model that fails", {}, [expect.stringMatching(/narrator failed.* down\.$/)]],
  ])("is the setting's own with %s", async (_, services, warnings) => {
    const table = await madeHero(services);
    const outcomes = [];
    const script = { story: () => Promise.reject(new Error("down")) };
    const turn = await table.say("Let's start", script, { onOutcome: (outcome) => outcomes.push(outcome) });
    expect([turn.narration, turn.warnings, outcomes.length]).toEqual([
      expect.stringMatching(/^Dawn finds you/),
      warnings,
      1,
    ]);
  });
});

it("gives standing instructions to every prompt, until they are dropped", async () => {
  const table = await sitDown();
  const changes = [{ type: "instruction", text: "No spiders, ever" }];
  await table.say("((OOC: no spiders, ever.))", { changes });
  await table.god("instruction: Shorter; darker");
  table.model.requests.length = 0;
  for (let turn = 0; turn < 7; turn++) await table.propose();
  await table.say("THINK: what now?");
  await table.god("make it rain");
  await table.god("set xp 300");
  await table.say("Level up!");
  for (const { messages } of table.model.requests)
    expect(messages[0].content).toContain('1. "No spiders, ever"\n2. "Shorter; darker"');

  await table.god("drop instruction 1");
  await table.say("What do I get?");
  expect(table.prompt()).toContain('you write\n1. "Shorter; darker"\n\n');
});

it("renames and corrects wherever later prompts read, and after the campaign is opened again", async () => {
  const table = await sitDown();
  await table.propose(
    { type: "move", place: "The Mill", note: "Bram's home." },
    { type: "character", name: "Bram", note: "A miller. He is your cousin." },
    { type: "character", name: "Bramble", note: "Bram's dog." },
  );
  await table.god("rename bram to Tam; rename the mill to Tam's Mill");
  await table.say("My name is Wren, by the way", { changes: [{ type: "rename", from: "me", to: "Wren" }] });
  const changes = [{ type: "correct", text: "He is your brother", wrong: "your cousin" }];
  await table.say("No, he's my brother", { changes });
  await table.propose({ type: "character", name: "Bram", status: "friendly" });
  expect((await table.god("rename Tam to Bramble")).warnings).toEqual([expect.stringContaining("is taken")]);

  const view = await table.campaigns.branch(table.id, table.view.turn);
  expect(view).toMatchObject({
    location: "Tam's Mill",
    sheet: { name: "Wren" },
    places: [{ name: "Tam's Mill", description: "Tam's home." }],
    characters: [
      { name: "Tam", description: "A miller. He is your brother.", status: "friendly" },
      { name: "Bramble", description: "Tam's dog." },
    ],
  });
  expect(table.prompt()).toContain('"Bram" is now called "Tam".');
});

it("tells a turn again with the same dice and direction, and without the old telling's warnings", async () => {
  const { state, turn: opening } = openingTurn(planStart({ readyMade: "rogue" }, 1));
  const model = scriptedModel();
  const services = createServices({ model, embeddingModel: false });
  const changes = [{ type: "check", test: "stealth", dc: 12 }];
  model.script = { reply: { direction: "A cat watches.", changes }, story: "You creep. You gain 900 XP." };
  const scene = { state, recent: [opening], memory: async () => new CampaignMemory() };
  const played = await playTurn(scene, { input: "I creep" }, services);

  model.script = { story: "You slink." };
  const turn = { ...played.turn, direction: played.command.direction };
  const told = await retell({ state: played.state, recent: [opening] }, turn, services, {}, "darker");
  expect([played.turn.warnings.length, told]).toEqual([1, { narration: "You slink.", warnings: [] }]);
  for (const part of [turn.rolls[0].text, "A cat watches.", '"darker"'])
    expect(model.requests.at(-1).messages[0].content).toContain(part);
});
