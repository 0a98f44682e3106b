import fc from "fast-check";
import { expect, it } from "vitest";
import { MOST_PLANS, MOST_REPEATS, parsePlans } from "./parse-plans.js";

const play = (times: number, ...choices: string[]) => ({ kind: "play", choices, times });

it("reads every kind of step, and leaves out the model's thoughts", () => {
  const reply =
    "I would start from here.\n- `from [e3]: fetch key; goto Maze #52. wait *999; say a | Mr. B, go; KEEP`";
  expect(parsePlans(reply)).toMatchObject([
    {
      start: "e3",
      steps: [
        { kind: "fetch", name: "key" },
        { kind: "goto", name: "Maze #52" },
        play(MOST_REPEATS, "wait"),
        play(1, "say a", "Mr B, go"),
        { kind: "keep" },
      ],
    },
  ]);
});

it("keeps an escaped semicolon inside its command", () => {
  expect(parsePlans("from best: type halt()\\; on keypad; north")[0].steps).toEqual([
    play(1, "type halt(); on keypad"),
    play(1, "north"),
  ]);
});

it("bounds the plans in any reply", () => {
  const line = fc.tuple(fc.string(), fc.string()).map(([start, steps]) => `from ${start}: ${steps}`);
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40, size: "max" }), (lines) => {
      expect(parsePlans(lines.join("\n")).length).toBeLessThanOrEqual(MOST_PLANS);
    }),
    { seed: 1, numRuns: 30 },
  );
});
