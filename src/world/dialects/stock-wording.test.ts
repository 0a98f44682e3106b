import { expect, it } from "vitest";
import { asksWhich, isHousekeeping, wantsMoreWords } from "./stock-wording.js";

it.each([
  ["Did you want to take the red key or the blue key?", true],
  ["The robot whirs. Did you want him to:\n1. take the red key, or\n2. take the blue key?", true],
  ["The guard frowns. He did not want you to go.", false],
])("knows whether %j asks which thing was meant", (reply, asks) => {
  expect(asksWhich(reply)).toBe(asks);
});

it("knows a question for the rest of a command, though it does not repeat the verb", () => {
  const replies = ["In what?", "To whom?", "In what direction?", "Do you swear it?"];
  expect(replies.map((reply) => wantsMoreWords("swim", reply))).toEqual([true, true, true, false]);
});

it("takes a change of the display for housekeeping", () => {
  const replies = ["Status bar disabled.", "The tutorial is now off.", "The lamp is now off."];
  expect(replies.map(isHousekeeping)).toEqual([true, true, false]);
});
