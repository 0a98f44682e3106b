import { z } from "zod";
import { clip } from "../../text/clip.js";
import { CampaignError } from "../errors.js";
import { Lore } from "../lore.js";
import { completeCreation, makeReady } from "../modals/creation.js";
import { route } from "../routing/route.js";
import { Draft } from "../rules/draft.js";
import { HOUR } from "../rules/time/clock.js";
import type { CampaignState } from "../state.js";
import { CLASS_IDS } from "../tables/classes.js";
import { MAX_LEVEL, xpForLevel } from "../tables/progression.js";
import { SETTINGS } from "../tables/settings.js";
import { slug } from "../text.js";
import { offerChoices } from "./choices.js";
import { LIMITS, plainText } from "./proposal/changes.js";
import { FIRST_SUGGESTIONS, stateText } from "./state-text.js";
import { type PlayedTurn, recordTurn } from "./turn.js";

const title = z.string().trim().min(1).max(LIMITS.name);
const premise = z.string().trim().min(1).max(LIMITS.premise);
const tone = z.string().trim().min(1).max(LIMITS.note);
const hero = {
  readyMade: z
    .enum(CLASS_IDS)
    .optional()
    .describe("Skip character creation, with a ready-made character of this class."),
  name: plainText(LIMITS.name).optional().describe("The character's name."),
};
const defeat = z.enum(["setback", "death"]).optional();
const level = z.int().min(1).max(MAX_LEVEL);
const seed = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);

export const newCampaignSchema = z.strictObject({
  title: title.optional(),
  setting: z
    .string()
    .max(LIMITS.name)
    .optional()
    .describe(`One of: ${SETTINGS.map(({ id }) => id).join(", ")}.`),
  premise: premise.optional().describe("The player's own premise, in place of a setting."),
  tone: tone.optional(),
  ...hero,
  level: level.optional().describe("The starting level; 1 by default."),
  defeat: defeat.describe(
    "What losing a fight means: by default a setback, such as capture, rescue or loss.",
  ),
  seed: seed.optional().describe("Seeds the dice; a fresh one is drawn by default."),
});
export type NewCampaign = z.input<typeof newCampaignSchema>;

/** All that the first state is made from, so that a log replays even if a setting's text changes. */
export const startSchema = z.object({
  title,
  premise,
  tone,
  opening: premise,
  location: title,
  ...hero,
  level,
  defeat,
  seed,
});
export type Start = z.infer<typeof startSchema>;

export function findSetting(name = SETTINGS[0].id) {
  const setting = SETTINGS.find(({ id, title }) => [slug(id), slug(title)].includes(slug(name)));
  if (setting) return setting;
  throw new CampaignError(
    "invalid",
    `There is no setting "${name}". Choose from: ${SETTINGS.map(({ id }) => id).join(", ")}.`,
  );
}

export function planStart(options: NewCampaign, freshSeed: number): Start {
  const { premise, readyMade, name, level = 1, seed = freshSeed } = options;
  if (premise && options.setting)
    throw new CampaignError("invalid", "Give a setting or a premise, not both.");
  const world = premise
    ? {
        title: clip(premise.replace(/\s+/g, " "), 40),
        premise,
        tone: "Heroic fantasy",
        opening: premise,
        start: "Where the story begins",
      }
    : findSetting(options.setting);
  const { title = world.title, tone = world.tone } = options;
  return {
    title,
    tone,
    premise: world.premise,
    opening: world.opening,
    location: world.start,
    readyMade,
    name,
    level,
    defeat: options.defeat,
    seed,
  };
}

export function openingTurn({ readyMade, name, level, defeat = "setback", ...world }: Start): PlayedTurn {
  const blank: CampaignState = {
    ...world,
    turn: -1,
    clock: 7 * HOUR,
    flags: {},
    hero: {
      picks: name ? { name: [name] } : {},
      rolledScores: [],
      adjustments: {},
      level,
      xp: xpForLevel(level),
      hp: 0,
      tempHp: 0,
      dead: false,
      spent: {},
      effects: [],
      copper: 0,
      inventory: [],
      tier: "mortal",
      divinePotential: 0,
      universeControl: 0,
    },
    allies: [],
    bystanders: [],
    encounter: null,
    defeat,
    spoils: null,
    finds: { day: 0, copper: 0 },
    lastLongRest: null,
    summary: "",
    summarizedAt: 0,
    choices: [],
    lore: Lore.empty,
  };
  const draft = new Draft(blank);
  if (readyMade) {
    makeReady(draft, readyMade);
    completeCreation(draft);
  }
  const { state } = draft;
  state.choices = offerChoices(blank, state, FIRST_SUGGESTIONS);
  const finishing = { text: "", changes: [{ type: "finish_modal" as const }] };
  const opening = route({ state: { ...state, flags: blank.flags }, input: finishing });
  const narration = readyMade ? state.opening : `${state.premise}\n\n${stateText(state)}`;
  const command = { agent: opening.agent, changes: [], suggestions: [] };
  return recordTurn(draft, command, { input: "", said: "", route: opening, narration, warnings: [] });
}
