import { z } from "zod";
import { clip } from "../text/clip.js";
import { explainIssue } from "../validation/explain-issue.js";
import { CampaignError } from "./errors.js";
import { MODES } from "./routing/route.js";
import { type ChangeField, FIELDS, LIMITS } from "./turn/proposal/changes.js";

export const turnRequestSchema = z.strictObject({
  input: z
    .string()
    .max(LIMITS.input)
    .describe("What the player does or says; or CHOICE:<id>, THINK: ... or GOD MODE: ..."),
  mode: z.enum(MODES).optional().describe("The agent to use when no earlier routing rule decides."),
  requestId: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("A request sent again with the same id is applied once."),
  expectedTurn: z
    .int()
    .min(0)
    .optional()
    .describe("Refuse the turn unless this is still the campaign's last."),
});
export type TurnRequest = z.input<typeof turnRequestSchema>;

const TEXT_FIELDS: ChangeField[] = ["name", "location", "title", "premise", "tone", "defeat"];
const settable = (field: ChangeField) =>
  (TEXT_FIELDS.includes(field) ? z.string().trim().min(1).max(LIMITS.premise) : z.number()).optional();

export const campaignUpdateSchema = z.strictObject(
  Object.fromEntries(FIELDS.map((field) => [field, settable(field)])) as Record<
    ChangeField,
    ReturnType<typeof settable>
  >,
);
export type CampaignUpdate = z.input<typeof campaignUpdateSchema>;

const words = (length: number) => z.string().trim().min(1).max(length);
const turn = z.int().min(0).optional().describe("By default the latest turn that was no edit in god mode.");

export const retellingSchema = z.strictObject({
  turn,
  wish: words(LIMITS.note)
    .optional()
    .describe('How to tell it this time, as in "shorter, and from the door".'),
});
export type Retelling = z.input<typeof retellingSchema>;

export const narrationEditSchema = z.strictObject({ turn, narration: words(2 * LIMITS.narration) });
export type NarrationEdit = z.input<typeof narrationEditSchema>;

export const correctionSchema = z.strictObject({
  fact: words(LIMITS.note).describe("What is true."),
  wrong: words(LIMITS.note)
    .optional()
    .describe("The mistaken words. Notes and memories that hold them are no longer used."),
});
export type Correction = z.input<typeof correctionSchema>;

export const renamingSchema = z.strictObject({
  from: words(LIMITS.name).describe("The name that the hero, a character, a place or a quest has now."),
  to: words(LIMITS.name),
});
export type Renaming = z.input<typeof renamingSchema>;

export const instructionSchema = words(LIMITS.note);

export function checked<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path } = result.error.issues[0];
  const sentence = clip(explainIssue(result.error, what), 300);
  // Deep in a file, a field's name is not enough to find it.
  throw new CampaignError(
    "invalid",
    path.length > 1 ? `${what} is not valid at ${path.join(".")}. ${sentence}` : sentence,
  );
}
