import { z } from "@hono/zod-openapi";
import { count, known } from "../http/openapi.js";
import { episodeSchema } from "../watch/schemas.js";

const list = <Item extends z.ZodType>(item: Item) => z.array(item).readonly();
const pair = z.tuple([z.number(), z.number()]).readonly();

const estimate = z
  .object({ count, mean: z.number(), standardError: known, interval: pair.nullable().describe("95%") })
  .openapi("Estimate")
  .nullable();

const summary = z
  .object({
    finished: count,
    failed: count,
    pending: count,
    wins: count,
    tokens: count,
    tokensEstimated: z.boolean(),
    score: estimate,
    peakScore: estimate,
    normalized: estimate,
    peakNormalized: estimate,
    noCommand: known.describe("The share of steps whose reply held no command."),
    steps: estimate,
    rooms: estimate,
    curve: list(pair).describe(
      "By step: the mean score for a game, and the mean share of the maximum overall.",
    ),
  })
  .openapi("Summary");

const run = z.object({
  name: z.string(),
  settings: z.object({
    agent: z.string(),
    model: z.string().optional(),
    aids: z.array(z.string()),
    trials: count,
    maxSteps: known,
    onEnd: z.string().optional().describe("What follows the game's ending."),
  }),
  overall: summary,
  isRunning: z.boolean(),
});

export const runListSchema = z
  .object({
    folder: z.string(),
    runs: z.array(run.extend({ created: z.string(), games: count })),
    unreadable: z.array(z.string()).describe("What is wrong with each run that is left out."),
  })
  .openapi("RunList");

const episode = z.object({
  game: z.string(),
  trial: count,
  seed: count,
  score: known,
  steps: known,
  ending: z.string().describe('Also "failed", "running" or "unfinished".'),
  error: z.string().optional(),
});
const difference = z.object({
  pairs: count,
  score: estimate,
  normalized: estimate,
  peakNormalized: estimate,
});

const runReport = run.extend({
  games: list(summary.extend({ game: z.string(), maxScore: known })),
  notices: list(z.string()).describe("What to know before trusting the figures."),
  episodes: list(episode),
});

const comparison = z.object({
  baseline: z.string(),
  run: z.string(),
  games: list(difference.extend({ game: z.string() })),
  overall: difference,
  unpaired: count,
  unequal: list(z.string()).describe("The limits and aids in which the runs differ."),
});

export const reportSchema = z
  .object({ runs: list(runReport), comparisons: list(comparison) })
  .openapi("Report");

export const trajectorySchema = episodeSchema
  .extend({
    error: z.string().nullable().describe("Why it failed."),
    isRunning: z.boolean().describe("More steps are to come."),
    notContinued: z.string().nullable().describe("Why Watch cannot take it up."),
    continuesWith: z.string().optional().describe("Its model, if a browser may name that."),
  })
  .openapi("Trajectory");

export type TrajectoryView = z.infer<typeof trajectorySchema>;
export type Estimate = z.infer<typeof estimate>;
export type RunList = z.infer<typeof runListSchema>;
export type RunReport = z.infer<typeof runReport>;
export type Comparison = z.infer<typeof comparison>;
export type RunsReport = z.infer<typeof reportSchema>;
