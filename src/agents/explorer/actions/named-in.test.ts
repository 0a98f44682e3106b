import { expect, it } from "vitest";
import { namedIn } from "./named-in.js";

const NAMES = ["red key", "blue key", "red box", "card", "card reader", "pot of gold", "screwdriver"];

it.each([
  ["drop red key", ["red key"]],
  ["put blue key in red box", ["blue key", "red box"]],
  ["put card in card reader", ["card", "card reader"]],
  ["turn key", ["red key", "blue key"]],
  ["get out of boat", []],
  ["drop screwd", ["screwdriver"]],
])("finds what %j names", (command, named) => {
  const names = NAMES.map((name) => name.split(" "));
  const isNamed = namedIn(command, names);
  expect(NAMES.filter((_, index) => isNamed[index])).toEqual(named);
});
