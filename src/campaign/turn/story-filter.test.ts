import fc from "fast-check";
import { expect, it } from "vitest";
import { claimChecker } from "./claims.js";
import { StoryFilter } from "./story-filter.js";

function filter(pieces, agent = "combat") {
  const outcome = {
    route: { agent },
    rolls: [{ faces: [12], total: 17 }],
    events: ["Goblin takes 7 damage."],
  };
  const story = new StoryFilter(claimChecker(outcome, { level: 1 }, false));
  for (const piece of pieces) story.write(piece);
  story.end();
  return story;
}

it.each([
  'You roll a 12, for 17 in all. It takes 7 slashing damage.\n\n"Mercy!" it cries [in Goblin].',
  "You roll 10 feet down the slope. The barrel rolled 3 yards. Your choice: run or stand.",
  "He wants 50 gold for it… Élodie laughs. 雨が降る。",
])("keeps honest prose as it is: %s", (text) => {
  expect(filter([text])).toMatchObject({ text, warnings: new Set() });
});

it.each([
  "A natural 20!",
  "(Roll: 3)",
  "The d20 lands on a 9.",
  "It takes 30 damage.",
  "+50 XP",
  "You've gained 9 gold.",
  '"xp": 5,',
  '[{"a": [1]}]',
  '["Go north", "Wait"]',
  '{"never": "closed',
  "CHOICE:option_1",
  "**Player:** I run.",
])("leaves out %s", (text) => {
  const story = filter([`Rain falls.\n${text}`]);
  expect([story.text, story.warnings.size]).toEqual(["Rain falls.", 1]);
});

it("lets rules be explained with numbers", () => {
  const text = "If you roll a 20, it is a critical hit. Level 2 takes 300 XP.";
  expect(filter([text], "info").text).toBe(text);
});

it("drops a model's thinking and terminal codes, and cuts a story that never ends", () => {
  expect(filter(["<think>Hm. So.</think>Rain\u001b falls."]).text).toBe("Rain falls.");
  expect(filter(Array(50_000).fill("And on. ")).text.length).toBeLessThanOrEqual(6000);
});

it("gives the same story however the stream is cut", () => {
  const parts = fc.constantFrom(
    "Rain falls. ",
    '"Go!" ',
    "and ",
    "\n",
    "\n\n",
    '{"a": "}. "}',
    "```x. y```",
    '[{"b": 1}]',
    "You rolled 3. ",
    "}",
  );
  fc.assert(
    fc.property(fc.array(parts), (pieces) => {
      const text = pieces.join("");
      expect(filter([...text]).text).toBe(filter([text]).text);
      expect(filter([text]).text).not.toMatch(/[{}`]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
