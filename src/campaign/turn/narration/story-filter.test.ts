import fc from "fast-check";
import { expect, it } from "vitest";
import { claimChecker } from "./claims.js";
import { StoryFilter } from "./story-filter.js";

function filter(pieces) {
  const outcome = {
    rolls: [{ faces: [12], total: 17 }],
    events: ["Goblin takes 7 damage.", "Goblin takes 4 damage."],
  };
  const story = new StoryFilter(
    claimChecker(outcome, {
      state: { hero: { level: 1 } },
      recent: [{ rolls: [], events: ["Wren takes 23 damage."] }],
    }),
  );
  for (const piece of pieces) story.write(piece);
  story.end();
  return story;
}

it.each([
  'You roll a 12, for 17 in all. It takes 7 slashing damage.\n\n"Mercy!" it cries [in Goblin].',
  "You roll 10 feet down the slope. The barrel rolled 3 yards. Your choice: run or stand.",
  "He wants 50 gold for it… Élodie laughs. 雨が降る。",
  "The gambler rolls a 6 and a 4. You roll a 3 and a 5. She rolled 18 on three dice.",
  "Both blows land, for 11 damage in all. Earlier the ogre hit you for 23 damage.",
  '"Hard luck. You lost 50 gold at my table," she says. The sign reads "Closed": nobody is home.',
  "You have 6,500 XP, and level 6 takes 14,000 XP. Fireball deals 8d6 fire damage; a dart deals 4 damage.",
  "When you like, pick Finish Character Creation and Start Game. Or type GOD MODE: restore.",
  'The label says ["poison"] in a child\'s hand.',
])("keeps honest prose as it is: %s", (text) => {
  expect(filter([text])).toMatchObject({ text, warnings: new Set() });
});

it.each([
  "A natural 20!",
  "(Roll: 3)",
  "You roll a 9 on the save.",
  "- Finish Level-Up and Return to Game",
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
  expect(filter([text]).text).toBe(text);
});

it("drops terminal codes, keeps the words in braces, and cuts a story that never ends", () => {
  expect(filter(["Rain\u001b falls {hard. It stops."]).text).toBe("Rain falls (hard. It stops.");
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
    "{\n",
    "[\n",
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
