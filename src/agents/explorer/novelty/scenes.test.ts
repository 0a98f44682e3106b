import { expect, it } from "vitest";
import { Scenes } from "./scenes.js";
import { Wording } from "./wording.js";

it("finds new prose, knows it again, and takes a stock reply about other things for the same", () => {
  const scenes = new Scenes<number>(new Wording(["brass lanthorn", "chest"]));
  let count = 0;
  const read = (reply: string) => scenes.in(reply, () => ++count);
  expect(read("You carefully put the lanthorn into the chest.")).toEqual([1]);
  expect(read("You carefully put the chest into the lanthorn.")).toEqual([1]);
  expect(read("Done.")).toEqual([]);
  expect(read("Somewhere far below, something heavy begins to grind.")).toEqual([2]);
  expect(read("Done. Somewhere far below, something heavy begins to grind!")).toEqual([2]);
});
