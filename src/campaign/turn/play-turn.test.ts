import { describe, expect, it } from "vitest";
import { scriptedModel, sitDown } from "../../../test/campaign/table.js";
import { CampaignMemory } from "../memory/memory.js";
import { PLAY_AGENTS } from "../routing/agents.js";
import { playTurn } from "./play-turn.js";
import { createServices } from "./services.js";
import { openingTurn, planStart } from "./start.js";

const purposes = ({ model }) => model.requests.map(({ purpose }) => purpose);
const inTurn =
  (...replies) =>
  () => ({ suggestions: [], ...(replies.length > 1 ? replies.shift() : replies[0]) });

/** One turn whose words the classifier reads as `intent`. */
function playAs(intent, request, changes) {
  const { state, turn } = openingTurn(planStart({ readyMade: "bard" }, 1));
  const model = Object.assign(scriptedModel(), { script: { changes } });
  const classifier = { classify: async () => ({ intent, confidence: 1 }) };
  const services = {
    ...createServices({ model }),
    understanding: async () => ({ classifier, embedder: null }),
  };
  return playTurn({ state, recent: [turn], memory: async () => new CampaignMemory() }, request, services);
}

describe("an intent sets the voice, never the verbs", () => {
  const changes = [
    { type: "check", test: "acrobatics", dc: 12 },
    { type: "move", place: "The far bank", minutes: 20 },
    { type: "rest", kind: "short" },
  ];

  it.each(PLAY_AGENTS)("%s rolls, moves and rests", async (intent) => {
    const input = "What level am I? I jump aboard, ask the ferryman to take me across, and we rest there.";
    const { turn, state } = await playAs(intent, { input }, changes);
    expect([turn.route.agent, turn.warnings, state.location]).toEqual([intent, [], "The far bank"]);
    expect([turn.rolls[0].text, state.clock]).toEqual([
      expect.stringContaining("Acrobatics"),
      8 * 3600 + 1200,
    ]);
  });

  it.each([
    { input: "THINK: I jump" },
    { input: "I jump", mode: "info" },
    { input: "I jump", mode: "planning" },
  ])("%j freezes the world, whatever the words read as", async (request) => {
    const { turn, state } = await playAs("story", request, changes);
    expect([turn.rolls, turn.events, state.clock]).toEqual([[], [], 7 * 3600]);
  });
});

describe("a refused proposal", () => {
  const check = { type: "check", test: "athletics", dc: 10 };
  const wrong = { changes: [check, { type: "start_encounter", foes: [{ monster: "Bog Lurker" }] }] };

  it("is restated once, blind to the dice", async () => {
    const table = await sitDown();
    const right = {
      changes: [check, { type: "start_encounter", foes: [{ monster: "Rat", name: "Lurker" }] }],
    };
    const turn = await table.say("I wade in", { reply: inTurn(wrong, right) });
    expect([turn.warnings, table.view.mode, purposes(table)]).toEqual([
      [],
      "combat",
      ["propose", "propose", "narrate"],
    ]);
    const asked = table.model.requests[1].messages.at(-1).content;
    expect(asked).toContain("Bog Lurker");
    expect(asked).not.toContain(turn.rolls[0].text);
  });

  it("is played as far as it goes if the second call fails, and the narrator and later turns are told", async () => {
    const table = await sitDown();
    const turn = await table.say("I wade in", { reply: inTurn(wrong, { changes: "none" }) });
    expect([turn.rolls.length, turn.warnings.length]).toEqual([1, 1]);
    expect(table.prompt()).toContain(`# Refused or limited\n${turn.warnings[0]}`);
    await table.say("Why didn't that work? What did I roll?");
    for (const { messages } of table.model.requests.slice(-2)) {
      expect(messages[0].content).toContain(turn.warnings[0]);
      expect(messages[0].content).toContain(turn.rolls[0].text);
    }
  });
});

describe("code finishes a modal on the player's words", () => {
  it("with no model, when nothing is open", async () => {
    const table = await sitDown(undefined, { model: "" });
    await table.god("set xp 300");
    await table.choose("begin_level_up");
    expect((await table.say("Done, back to the game.")).events[0]).toMatch(/^Not finished yet/);
    await table.choose("recommended");
    await table.say("Done, back to the game.");
    expect([table.view.mode, table.view.sheet.level, table.logged]).toEqual(["story", 2, []]);
  });

  it("after the picks that came with them", async () => {
    const table = await sitDown({});
    const picks = ["race_human", "class_bard", "recommended"].map((option) => ({ type: "choose", option }));
    const story = "Pick Finish Character Creation and Start Game when you like.";
    const turn = await table.say("A human bard, you pick the rest. Let's start.", {
      reply: inTurn({ changes: picks }, { changes: [] }),
      story,
    });
    expect([table.view.mode, turn.warnings, turn.narration]).toEqual(["story", [], story]);
  });

  it("and never on the model's", async () => {
    const table = await sitDown({});
    await table.choose("ready_made_bard");
    await table.say("What does a bard do?", { changes: [{ type: "finish_modal" }] });
    expect(table.view.mode).toBe("character_creation");
  });
});

it("tells the outcome itself when the filter leaves nothing", async () => {
  const table = await sitDown();
  const turn = await table.say("I look", {
    changes: [{ type: "gold", amount: 5 }],
    story: '{"story": "hi"}',
  });
  expect([turn.narration, turn.warnings]).toEqual([turn.events[0], ["Left JSON or code out of the story."]]);
});

it("keeps the reply and not the thinking that was streamed before it, and logs a provider's warning once", async () => {
  const model = {
    name: "thinker",
    async generate({ jsonSchema, onText }) {
      const text = jsonSchema ? '{"changes": []}' : "Let me see. It should rain.</think>Rain falls.";
      for (const piece of text.split(/(?<= )/)) onText?.(piece);
      return { text, usage: { inputTokens: 0, outputTokens: 0 }, warnings: ["It takes no temperature."] };
    },
  };
  const table = await sitDown(undefined, { model });
  expect([(await table.say("I look up")).narration, table.logged]).toEqual([
    "Rain falls.",
    ["It takes no temperature."],
  ]);
});
