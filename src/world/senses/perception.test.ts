import { expect, it } from "vitest";
import { perceive } from "./perception.js";

it("cuts off what the passing turn would bring", () => {
  const knock = "\n\nSomeone knocks.";
  expect(perceive([`Hall\n\nBare.${knock}`, `A drip.${knock}`, "You have a key."])).toEqual({
    look: "Hall\n\nBare.",
    listen: "A drip.",
    inventory: "You have a key.",
  });
});

it.each([
  "You hear nothing unexpected.",
  "You hear nothing unexpected.\n\nSomeone knocks.",
  "At the moment, you hear nothing of interest.",
  "You don't hear anything unusual.",
  "[What do you want to listen to?]",
  "(to the box)\nThe box makes no sound.",
  "I don't understand that!",
  'I don\'t know the word "listen".',
  "That's not a verb I recognise.",
  "",
  null,
])("leaves out the stock reply %j", (reply) => {
  expect(perceive(["Hall", reply, "Nothing."]).listen).toBeNull();
});

it.each([
  "You hear nothing but the drums to the north.",
  "You hear nothing but drums.",
  "(to the parrot)\nIt names a number.",
])("keeps %j", (reply) => {
  expect(perceive(["Hall", reply, "Nothing."]).listen).toBe(reply);
});

it("reads the words out of a box", () => {
  const box = (words) => `┌────────┐\n│${words}│  ▐█▌─\n│        │\n└────────┘`;
  expect(perceive([`Cove\n\n${box("Gulls.  ")}`, null, box("A pack. ")])).toMatchObject({
    look: "Cove\n\nGulls.",
    inventory: "A pack.",
  });
});

it("tells a reply once when the game gives it to everything", () => {
  expect(perceive(Array(3).fill("You are asleep."))).toEqual({
    look: "You are asleep.",
    listen: null,
    inventory: null,
  });
});
