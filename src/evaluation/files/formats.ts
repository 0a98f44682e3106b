import { z } from "zod";
import type { Json, ModelCall, Step } from "../../agents/agent.js";
import { REASONING_EFFORTS } from "../../models/model.js";
import { explainIssue } from "../../validation/explain-issue.js";
import type { Receipt } from "../episode/receipts.js";
import type { EpisodeResult } from "../episode/tally.js";

export const FORMAT_VERSION = 1;
/** In version 1, every call holds its whole prompt. */
export const TRAJECTORY_VERSION = 2;

const stamp = <Name extends string>(format: Name) => ({
  format: z.literal(format),
  version: z.literal(FORMAT_VERSION, `this Lanthorn reads only version ${FORMAT_VERSION}`),
});

const count = z.int().nonnegative();
const known = z.number().nullable();
const usage = z.object({
  inputTokens: count,
  outputTokens: count,
  cachedInputTokens: count.optional(),
  reasoningTokens: count.optional(),
  estimated: z.boolean().optional(),
});

/** All that decides how an episode goes, but for the game and the seed. It never holds a key. */
const playSettings = z.object({
  agent: z.string(),
  /** Of the module, for a user's own agent. */
  agentSha256: z.string().optional(),
  /** The hashes of the files that it imports, by their paths from its folder. */
  agentImports: z.record(z.string(), z.string()).optional(),
  agentOptions: z.record(z.string(), z.custom<Json>().optional()),
  aids: z.array(z.string()),
  model: z.string().optional(),
  temperature: z.number().optional(),
  topP: z.number().optional(),
  maxOutputTokens: count.optional(),
  reasoningEffort: z.enum(REASONING_EFFORTS).optional(),
  /** That of trial 0. */
  samplingSeed: count.optional(),
  logprobs: z.boolean().optional(),
  contextTokens: count.optional(),
  /** `null` for no limit. */
  maxSteps: count.nullable(),
  includeValidActions: z.boolean(),
  /** Left out where the episode stops at the end of the game. */
  onEnd: z.enum(["continue", "restart"]).optional(),
  oneLine: z.boolean().optional(),
  protocol: z.enum(["tales"]).optional(),
  /** The name of a user's own environment's file, which is hashed as an agent is. */
  env: z.string().optional(),
  envSha256: z.string().optional(),
  envImports: z.record(z.string(), z.string()).optional(),
});

/** A game, a task of a user's environment, or a campaign, which has no hash. `seed` is that of trial 0. */
const task = z.object({
  name: z.string(),
  sha256: z.string().nullable(),
  file: z.string().nullable(),
  seed: count,
});

const versions = z.object({
  lanthorn: z.string(),
  node: z.string(),
  resumedWith: z.array(z.string()).optional(),
});

/** run.json */
export const manifestSchema = z.object({
  ...stamp("lanthorn-run"),
  id: z.string(),
  created: z.string(),
  versions,
  settings: playSettings.extend({ trials: count, fixedSeed: z.boolean() }),
  /** Settings that the model did not take as they were given. `settings` has what was sent instead. */
  asked: z.record(z.string(), z.custom<Json>()).optional(),
  games: z.array(task),
});

/** A trajectory's first line. */
export const headerSchema = z.object({
  ...stamp("lanthorn-trajectory"),
  version: z.literal([1, TRAJECTORY_VERSION], `this Lanthorn reads versions up to ${TRAJECTORY_VERSION}`),
  type: z.literal("header"),
  lanthorn: z.string(),
  game: task.omit({ seed: true }),
  trial: count,
  seed: count,
  settings: playSettings,
  notes: z.string().optional(),
});

const outcome = {
  game: z.string(),
  seed: count,
  score: known,
  maxScore: known,
  peakScore: known,
  steps: count,
  moves: known,
  won: z.boolean(),
  ending: z.enum(["won", "game over", "step limit", "agent stopped", "interrupted"]),
  finalText: z.string().optional(),
  deaths: count.optional(),
  restarts: count.optional(),
  rooms: known,
  invalidActions: count,
  trimmedSteps: count.optional(),
  usage,
  curve: z.array(z.tuple([count, z.number()]).readonly()).readonly(),
  notes: z.string().optional(),
};

const call = z.looseObject({
  model: z.string(),
  purpose: z.string().optional(),
  prompt: z.custom<ModelCall["prompt"]>().optional(),
  /** Texts, roles, and `[call, start, count]` for what is repeated from an earlier call's. */
  promptParts: z
    .array(z.union([z.string(), z.tuple([count, count, count]), z.looseObject({ role: z.string() })]))
    .optional(),
  reply: z.string(),
  usage,
});

const step = z.looseObject({
  type: z.literal("step"),
  step: count,
  decision: z.looseObject({ text: z.string() }),
  calls: z.array(call),
  command: z.string().nullable(),
  text: z.string(),
  reward: z.number(),
  score: known,
  moves: known,
  done: z.boolean(),
  won: z.boolean(),
});

/** A trajectory's other lines. */
export const entrySchema = z.discriminatedUnion("type", [
  step,
  z.looseObject({ type: z.literal("receipt"), request: z.string(), text: z.string(), usage }),
  z.looseObject({ type: z.literal("result"), ...outcome, commands: z.array(z.string()) }),
]);

const place = {
  version: stamp("").version,
  game: z.string(),
  trial: count,
  seed: count,
  trajectory: z.string(),
};

/** A line of results.jsonl. A later line for the same episode replaces an earlier one. */
export const recordSchema = z.discriminatedUnion("status", [
  z.object({ ...place, status: z.literal("finished"), ...outcome }),
  z.object({ ...place, status: z.literal("failed"), error: z.string(), usage }),
]);

/** A line of unused.jsonl. */
export const unusedSchema = z.object({ id: z.string(), trajectory: z.string(), usage });

export type PlaySettings = z.infer<typeof playSettings>;
export type StoredCall = z.infer<typeof call>;
export type Task = z.infer<typeof task>;
export type Manifest = z.infer<typeof manifestSchema>;
export type TrajectoryHeader = z.infer<typeof headerSchema>;
export type EpisodeRecord = z.infer<typeof recordSchema>;
export type FinishedRecord = Extract<EpisodeRecord, { status: "finished" }>;
export type TrajectoryLine =
  | TrajectoryHeader
  | ({ type: "step" } & Step)
  | ({ type: "receipt" } & Receipt)
  | ({ type: "result" } & EpisodeResult);

/** Parses stored JSON, or says where it is and what is wrong with it. */
export function parseStored<Value>(schema: z.ZodType<Value>, text: string, where: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? explainIssue(error, "The content") : "It is not JSON.";
    throw new Error(`${where} cannot be read: ${cause[0].toLowerCase()}${cause.slice(1)}`);
  }
}
