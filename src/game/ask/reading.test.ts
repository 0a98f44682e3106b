import { expect, it } from "vitest";
import { listedThings } from "./listed-things.js";
import { closingScore, deniesScore, statedMaxScore, statedScore } from "./numbers-in.js";
import { plainRoomTitle, roomTitle } from "./room-title.js";

it.each([
  ["Your score is 7 (of 350 points), in 12 moves.", 7, 350],
  ["Your score would be -5 (total of 80 points), in 1 move.", -5, 80],
  ["It is Day 2, and the time is 4777. Your score is 6 (of 80 points).", 6, 80],
  ["If you stopped now, you would score 32\nout of a possible 1,200.", 32, 1200],
  ["You would score a total of 9 points, out of a possible maximum of 500 points.", 9, 500],
  ["In 14 turns you have earned 3 points of a possible 10.", 3, 10],
  ["I've stored 2 treasures. On a scale of 0 to 100, that rates 15.", 15, 100],
  ["Cellar    Score: 1 of 2", 1, 2],
  ["Your score is 50 points. You need 3 more points for the next rank.", 50, null],
  ["There have been 3,000 casualties in 1 cycle.", null, null],
  ["No score is kept, but it is 9:05 and you have used 2 moves.", null, null],
  ["The high score is 50.", null, null],
  ["Hall    Rooms seen: 1/55", null, null],
])("reads the score and the maximum in %j", (text, score, maximum) => {
  expect([statedScore(text), statedMaxScore(text)]).toEqual([score, maximum]);
});

it("takes the closing report's score, and no number before it", () => {
  expect(closingScore("The dial points to 9. You drown.\n\nYou have scored 6 points out of 400!")).toBe(6);
  expect(closingScore("The dial points to 9. You drown.")).toBe(null);
});

it.each([
  ["There is no score in this story.", true],
  ["This story doesn't keep score.", true],
  ["You have no score yet.", false],
  ['I don\'t know the word "score".', false],
])("tells whether %j denies a score", (reply, denies) => {
  expect(deniesScore(reply)).toBe(denies);
});

it.each([
  ["Attic (on the trunk)\nDust lies over everything.", "", "Attic"],
  ["You are standing in a wood. Paths lead east\nand west.", "", "In a wood"],
  ["You're in a hall\nof mirrors.\nThere is a key here.", "", "In a hall of mirrors"],
  ["Sorry, no more detail.  I will say it\nagain.\n\nYou are in a pit.", "", "In a pit"],
  [
    "You are on a narrow ledge, high above a river that runs from the hills to the sea.",
    "",
    "On a narrow ledge",
  ],
  ["OK.", "I'm in a swamp\nObvious exits: North.", "In a swamp"],
  ["Nothing happens.", "", ""],
  ["(That is not possible now.)", "", ""],
])("finds the room's title in %j", (reply, upperWindow, title) => {
  expect(plainRoomTitle(reply, upperWindow)).toBe(title);
});

it("falls back on the status line, and then on the first words", () => {
  expect(roomTitle("Gulls wheel overhead.", " Quay      Score: 0")).toBe("Quay");
  expect(roomTitle("Gulls wheel overhead. It is cold.", "")).toBe("Gulls wheel overhead");
});

it.each([
  ["You are carrying:\n  a sack (open)\n    a pie\n  some rope\n\nThe wind rises.", ["sack", "rope"]],
  ["You are currently holding the following:\n Set of keys\n Lamp\n*", ["Set of keys", "Lamp"]],
  ["You have a towel, a salt and pepper set, and a list.", ["towel", "salt and pepper set", "list"]],
  ["You have no possessions. You're wearing a velvet cloak.", ["velvet cloak"]],
  ["I'm carrying:\nRusty axe - Empty bottle.\nWhat shall I do?", ["Rusty axe", "Empty bottle"]],
  ["You are holding:\nNothing.", []],
  ["You're not carrying anything.", []],
  ["You are empty-handed.", []],
  ["It is too dark to tell.", null],
])("lists the things in %j", (reply, things) => {
  expect(listedThings(reply)).toEqual(things);
});
