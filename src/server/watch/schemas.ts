import { z } from "@hono/zod-openapi";
import { count, known, seed } from "../http/openapi.js";
import { gameId } from "../library/schemas.js";
import { LIMITS } from "../limits.js";
import { mapSchema } from "../map-view.js";
import { command, turnSchema } from "../play/schemas.js";

const model = z.string().trim().min(1).max(200);
const restMs = count.max(10_000).describe("The least time for a step.");

const player = {
  agent: z.string().max(64).describe("A built-in agent, from /api/setup."),
  model: model.optional().describe("provider:name; by default the server's, for an agent that needs one."),
  maxSteps: z.int().min(1).max(LIMITS.watchSteps).optional().describe("Steps to take from the start given."),
  seconds: z.number().positive().max(LIMITS.searchSeconds).optional().describe("For an agent that searches."),
};

export const episodeAddress = z.object({ run: z.string().max(255), game: z.string().max(255), trial: count });

export const newWatchSchema = z.strictObject({ ...player, game: gameId, seed: seed.optional() });
export const continuationSchema = z.strictObject({ ...player, ...episodeAddress.shape, step: count });

export const controlSchema = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("start"), restMs: restMs.default(0) }),
  z.strictObject({ action: z.literal("pace"), restMs }),
  z.strictObject({ action: z.enum(["pause", "step", "stop", "takeOver", "retry"]) }),
  z.strictObject({ action: z.literal("changeModel"), model }),
  z.strictObject({ action: z.literal("play"), command }),
]);

export const callsSchema = z
  .array(
    z.object({
      model: z.string(),
      purpose: z.string().optional(),
      prompt: z.object({
        system: z.string().optional(),
        messages: z.array(z.object({ role: z.string(), content: z.string() })).readonly(),
      }),
      reply: z.string(),
      reasoning: z.string().optional(),
      finishReason: z.string().optional(),
      servedBy: z.string().optional(),
      usage: z.object({ inputTokens: count, outputTokens: count }),
    }),
  )
  .readonly()
  .openapi("ModelCalls");

const stepSchema = z
  .object({
    ...turnSchema.shape,
    candidates: z.array(z.string()).readonly().optional(),
    reasoning: z.string().optional(),
    plan: z.string().optional().describe("Only where it changes."),
    calls: count,
    tokens: count,
    external: z.boolean().optional().describe("Someone other than this agent moved."),
    invalid: z.boolean().optional(),
    undone: z.boolean().optional(),
    endsGame: z.boolean().optional().describe("There is no playing on from here."),
    playedOn: z
      .enum(["resurrected", "restarted"])
      .optional()
      .describe("The step ended the game, and play went on."),
  })
  .openapi("Step");

const about = { title: z.string(), agent: z.string(), model: z.string().optional(), seed };

export const episodeSchema = z
  .object({
    ...about,
    maxScore: known,
    maxSteps: known,
    ending: z.string().nullable().describe("Why it ended, once it has."),
    steps: z.array(stepSchema),
    map: mapSchema,
  })
  .openapi("Episode");

export const consultationSchema = z
  .object({
    call: count,
    plans: z.array(z.object({ plan: z.string(), outcome: z.string() })),
    scoreBefore: z.number(),
    scoreAfter: z.number(),
    failure: z.string().optional().describe("Why the model gave no advice."),
  })
  .openapi("Consultation");

const searchSchema = z.object({
  seconds: z.number(),
  score: z.number(),
  rooms: count,
  states: count,
  consultation: consultationSchema.optional().describe("A call to the model that ended at this point."),
});

const callSchema = z.object({
  model: z.string(),
  attempt: count,
  mostAttempts: count,
  startsAt: z.number().describe("In milliseconds since 1970. It lies ahead while a retry is waited for."),
});

const status = z.enum(["paused", "manual", "running", "stepping", "stopping", "finished"]);
const error = z.string().nullable().describe("Why the agent could not move, until it next can.");

export const watchSchema = episodeSchema
  .extend({
    status,
    restMs,
    call: callSchema.nullable().describe("The model call under way."),
    error,
    isSearching: z.boolean(),
    search: z.array(searchSchema).describe("How an agent's search has gone."),
  })
  .openapi("Watch");

export const watchUpdateSchema = watchSchema
  .partial()
  .extend({ clearsSearch: z.boolean().optional().describe("`search` is emptied first.") })
  .openapi("WatchUpdate", { description: "`steps` and `search` are appended; other fields are replaced." });

export const watchSummarySchema = z
  .object({
    ...about,
    id: z.string(),
    steps: count,
    score: known,
    status,
    error,
    ending: episodeSchema.shape.ending,
    updatedAt: z.string(),
  })
  .openapi("WatchSummary");

export type PlayerChoice = Pick<z.infer<typeof newWatchSchema>, keyof typeof player>;
export type EpisodeAddress = z.infer<typeof episodeAddress>;
export type Control = z.infer<typeof controlSchema>;
export type ModelCalls = z.infer<typeof callsSchema>;
export type StepView = z.infer<typeof stepSchema>;
export type EpisodeView = z.infer<typeof episodeSchema>;
export type WatchView = z.infer<typeof watchSchema>;
export type WatchUpdate = z.infer<typeof watchUpdateSchema>;
export type WatchSummary = z.infer<typeof watchSummarySchema>;
