import { expect, it } from "vitest";
import { z } from "zod";
import { explainIssue } from "./explain-issue.js";

const form = z
  .strictObject({
    name: z.string().trim().min(1).max(60),
    maxSteps: z.int().min(1).max(10_000),
    seconds: z.number().positive(),
    defeat: z.enum(["setback", "death"]),
    id: z.string().regex(/^\w+$/, "This is not an id."),
    code: z.string().regex(/^\w+$/),
    order: z.discriminatedUnion("action", [
      z.object({ action: z.literal("pause") }),
      z.object({ action: z.literal("play"), expectedTurn: z.int() }),
    ]),
  })
  .partial();

it.each([
  [{ name: "x".repeat(61) }, "The name must have at most 60 characters."],
  [{ name: "  " }, "The name cannot be empty."],
  [{ name: 3 }, "The name must be text."],
  [{ maxSteps: 10_001 }, "The number of steps must be at most 10,000."],
  [{ maxSteps: 1.5 }, "The number of steps must be a whole number."],
  [{ seconds: 0 }, "The number of seconds must be more than 0."],
  [{ defeat: "nap" }, "The defeat must be one of: setback, death."],
  [{ id: "a b" }, "This is not an id."],
  [{ code: "a b" }, "The code is not in the right form."],
  [{ order: { action: "jump" } }, "The action must be one of: pause, play."],
  [{ order: { action: "play" } }, "The expected turn is missing."],
  [{ nmae: "Ada" }, 'The form has no field named "nmae".'],
  [[], "The form must be a JSON object."],
])("explains %j", (value, sentence) => {
  expect(explainIssue(form.safeParse(value).error as z.ZodError, "The form")).toBe(sentence);
});
