import { z } from "zod";
import { between, change, LIMITS, name, note, plainText, when } from "../turn/proposal/fields.js";

const passage = plainText(600);

export const STORY_FORMS = [
  change("plot", {
    truth: passage.optional().describe("what is really going on; a new one starts a new plot"),
    antagonist: passage.optional().describe("who, what they want, and why"),
    clues: z.array(note).max(8).optional().describe("each: where it is or who knows it, and what it shows"),
    moves: z
      .array(z.strictObject({ hours: between(1, 2400), text: note }))
      .max(6)
      .optional()
      .describe("what the antagonist does, so many hours from now, unless stopped"),
    drop: z.array(between(1, 1e6)).max(20).optional().describe("ids of notes that play has made void"),
    ...when,
  }).describe("Writes or adds to your private notes."),
  change("reveal", {
    id: between(0, 1e6).describe("the note's; 0 for the truth itself"),
    text: passage.describe("only what the hero now sees or learns"),
    ...when,
  }).describe("Play uncovers a private note. The player reads the text."),
  change("backstory", { text: plainText(LIMITS.summary).describe("all of it, old and new") }).describe(
    "The player tells of the hero's past or looks: people, places, debts, goals.",
  ),
  change("instruction", {
    text: note,
    remove: z.boolean().optional().describe('drops the one with this text or number, or "all"'),
  }).describe("The player asks, out of character, for something lasting: style, length, content to avoid."),
  change("correct", {
    text: note.describe("what is true"),
    wrong: note.optional().describe("the mistaken words, exactly as the notes have them"),
  }).describe("The player puts a fact of the story right."),
  change("rename", { from: name, to: name }).describe(
    "The player corrects the name of the hero, a character, a place or a quest; or a true name is learned.",
  ),
] as const;

export type StoryChange = z.infer<(typeof STORY_FORMS)[number]>;
export type StoryChangeOf<Type> = Extract<StoryChange, { type: Type }>;
