import { z } from "@hono/zod-openapi";
import type { CampaignTurn, CampaignView, TurnOutcome } from "../../campaign/index.js";
import { count } from "../http/openapi.js";

const strings = z.array(z.string());
const choices = z.array(z.object({ id: z.string(), label: z.string() }));

const roll = z.object({
  label: z.string(),
  dice: z.string(),
  faces: z.array(z.int()),
  modifier: z.int(),
  total: z.int(),
  target: z.int().optional(),
  success: z.boolean().optional(),
  text: z.string(),
});

const outcome = z.object({
  route: z.object({ rule: z.int(), name: z.string(), agent: z.string(), reason: z.string() }),
  rolls: z.array(roll),
  events: strings,
  warnings: strings,
});

export const campaignTurnSchema = outcome
  .extend({ number: count, input: z.string(), said: z.string(), narration: z.string(), choices })
  .openapi("CampaignTurn");

const lore = z.array(
  z.object({ name: z.string(), status: z.string().optional(), description: z.string(), notes: strings }),
);

const fighter = z.object({
  name: z.string(),
  initiative: z.int(),
  hp: z.int(),
  maxHp: z.int(),
  ac: z.int(),
  conditions: strings,
  isHero: z.boolean(),
  isAlly: z.boolean(),
});

const effects = z.array(z.object({ name: z.string(), conditions: strings, left: z.string().nullable() }));
const body = fighter.pick({ name: true, hp: true, maxHp: true, ac: true });

export const campaignSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    premise: z.string(),
    tone: z.string(),
    seed: count,
    turn: count,
    mode: z.string(),
    location: z.string(),
    clock: z.object({ seconds: z.number(), text: z.string() }),
    sheet: z
      .object({
        name: z.string(),
        race: z.string(),
        class: z.string(),
        level: count,
        hp: z.int(),
        maxHp: count,
      })
      .nullable()
      .describe("With every other figure of the character sheet."),
    form: body.nullable(),
    effects,
    allies: z.array(
      body.extend({
        role: z.string(),
        kind: z.string(),
        form: z.string().nullable(),
        tempHp: count,
        attacks: z.array(z.object({ name: z.string(), toHit: z.int(), damage: z.string() })),
        effects,
      }),
    ),
    defeat: z.enum(["setback", "death"]),
    gold: z.number(),
    inventory: z.array(z.object({ name: z.string(), quantity: count, equipped: z.boolean() })),
    combat: z.object({ round: count, order: z.array(fighter) }).nullable(),
    quests: lore,
    characters: lore,
    places: lore,
    discoveries: strings,
    instructions: strings,
    corrections: strings,
    choices,
    lastTurn: campaignTurnSchema,
    undecided: strings,
    unsentInput: z.string().nullable(),
  })
  .openapi("Campaign");

const pending = z
  .object({ input: z.string(), outcome: outcome.nullable(), narration: z.string() })
  .nullable();

const branch = z
  .object({ family: z.string(), number: count, turn: count })
  .nullable()
  .describe("For a copy: the original's id, the copy's number from 2, and the last turn that was copied.");

export const tableSchema = z
  .object({
    view: campaignSchema,
    turns: z.array(campaignTurnSchema),
    branch,
    pending,
    error: z.string().nullable(),
  })
  .openapi("CampaignTable");

export const tableUpdateSchema = tableSchema
  .partial()
  .extend({
    piece: z.string().optional().describe("More of the pending turn's narration."),
    retold: campaignTurnSchema.optional().describe("Replaces that one turn."),
  })
  .openapi("CampaignUpdate", { description: "`turns` replace those from the first one's number on." });

export const campaignListSchema = z
  .object({
    campaigns: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        hero: z.string().nullable(),
        turn: count,
        branch,
        lastAction: z.string(),
        updatedAt: z.string(),
      }),
    ),
    settings: z.array(z.object({ id: z.string(), title: z.string(), premise: z.string() })).readonly(),
    classes: strings.readonly(),
  })
  .openapi("CampaignList");

export type CampaignList = z.infer<typeof campaignListSchema>;

/** A turn that is still being told. */
export interface PendingTurn {
  input: string;
  outcome: TurnOutcome | null;
  narration: string;
}

/** All that a page shows of a campaign. */
export interface CampaignTable {
  view: CampaignView;
  turns: CampaignTurn[];
  branch: z.infer<typeof branch>;
  pending: PendingTurn | null;
  error: string | null;
}

export interface TableUpdate extends Partial<CampaignTable> {
  piece?: string;
  retold?: CampaignTurn;
}
