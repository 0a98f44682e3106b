import { expect, it } from "vitest";
import { reportsFullScore } from "../ask/numbers-in.js";
import { withoutPrompt } from "../without-prompt.js";
import { announcesEnd, verdictOf } from "./ending.js";

const STORY = "\n\nYou wake on a cold slab, a little the worse for wear, and a long way from your luggage.";

it.each([
  [`  **** You have died ****${STORY}`, true],
  ["  *** You have won ***", true],
  ["  **** You have died ****", false],
  [`  *** The robot has died ***${STORY}`, false],
  [`  *** You won't like this ***${STORY}`, false],
  [`The sign says *** You have died *** in red.${STORY}`, false],
])("judges the banner in %j, with play going on", (text, isEnd) => {
  expect(announcesEnd(text, true)).toBe(isEnd);
});

it("is not fooled by congratulations on a death, or by the maximum alone", () => {
  const text =
    "Congratulations, you have sunk the boat.\n\nYour score is 28 points out of 100, in 100 turns.";
  expect([verdictOf(text), reportsFullScore(text)]).toEqual([null, false]);
  expect(reportsFullScore("You have scored 250 points out of a maximum of 250.")).toBe(true);
});

it.each([
  ["You have lost", false],
  ["You have lost the game", false],
  ["You have lost your life", false],
  ["You have lost the crown but won her heart", null],
  ["You have won, but lost your hat", true],
])("takes the banner %j for a verdict of %s", (words, verdict) => {
  expect(verdictOf(`  *** ${words} ***`)).toBe(verdict);
});

it("drops the prompt, and no other >", () => {
  const raws = ["\nTaken.\n\n>", "Sure? >> ", "<MORE>", "a > b\n>", "<< Hall >>\n\n> ", ">"];
  expect(raws.map(withoutPrompt)).toEqual(["Taken.", "Sure?", "<MORE>", "a > b", "<< Hall >>", ""]);
  expect(withoutPrompt("Dropped.\n\n>[ A quotation ]\n")).toBe("Dropped.\n\n[ A quotation ]");
});
