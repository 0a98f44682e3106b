import { z } from "zod";
import { ACTION_FORMS, WORLD_FORMS } from "../../rules/forms.js";
import { STORY_FORMS } from "../../story/forms.js";
import { ABILITIES } from "../../tables/abilities.js";
import { change, LIMITS, name, note, oneOf, plainText } from "./fields.js";

export { LIMITS, plainText } from "./fields.js";

export const FIELDS = [
  "hp",
  "max_hp",
  "xp",
  "level",
  "gold",
  ...ABILITIES,
  "divine_potential",
  "universe_control",
  "name",
  "location",
  "title",
  "premise",
  "tone",
  "defeat",
] as const;
export type ChangeField = (typeof FIELDS)[number];

export const changeSchema = z.discriminatedUnion("type", [
  ...ACTION_FORMS,
  ...WORLD_FORMS,
  change("choose", { option: plainText(LIMITS.summary) }).describe(
    "Makes picks for the sheet, by their ids under Decisions.",
  ),
  change("describe", { field: oneOf(["name", "concept", "personality"]), text: note }).describe(
    "Says who the hero is, in the player's words.",
  ),
  change("domain", { name }).describe("Names what the hero will rule."),
  change("set", { field: oneOf(FIELDS), value: z.union([z.number(), z.string().trim().min(1)]) }).describe(
    'Sets a value outright. defeat is "setback" or "death".',
  ),
  change("restore", {}).describe(
    "Heals the party, restores its slots and uses, and brings a dead hero back.",
  ),
  change("grant", { name, remove: z.boolean().optional() }).describe("Gives the hero a spell or a feature."),
  change("grant_ascension", {}).describe("Makes the ceremony due that turns a mortal divine."),
  ...STORY_FORMS,
  // No agent may propose these two: only the player's choices carry them.
  change("open_modal", {}),
  change("finish_modal", {}),
]);

export type Change = z.infer<typeof changeSchema>;
export type ChangeType = Change["type"];
export type ChangeOf<Type extends ChangeType> = Extract<Change, { type: Type }>;
