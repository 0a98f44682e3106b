import { expect, it } from "vitest";
import { decimal } from "../src/evaluation/report/tables.js";
import { duration, number } from "./format.js";

it("rounds as the terminal does", () => {
  for (let twentieths = -400; twentieths <= 400; twentieths++) {
    const mean = twentieths / 20;
    expect(number(mean)).toBe(decimal(mean).replace(/\.0$/, "").replace("-", "−"));
  }
  expect(number(-0.04)).toBe("0");
});

it("tells a wait in minutes and seconds", () => {
  expect([400, 59_000, 60_000, 299_400].map(duration)).toEqual(["1 s", "59 s", "1 min", "4 min 59 s"]);
});
