import { statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { CHAT_SYSTEM_PROMPT } from "../../agents/chat.js";
import { normalizeScore } from "../../environment/rewards.js";
import type { EpisodeResult } from "../episode/tally.js";
import { readRun, runsIn } from "../files/read-run.js";
import { type Playable, type ReplayOptions, readPlayable, replayCommands } from "../replay.js";
import { describeError } from "../run/jobs/job.js";
import {
  type ChatMessage,
  type Conversation,
  converse,
  messagesOf,
  systemMessage,
  untilPeak,
} from "./conversation.js";

export interface ExportOptions extends Pick<ReplayOptions, "game" | "env" | "seed"> {
  /** A row for each episode, or for each model call as it was really prompted. */
  readonly per?: "episode" | "call";
  readonly minScore?: number;
  /** Of score ÷ maximum. */
  readonly minShare?: number;
  readonly won?: boolean;
  /** Cuts each episode where it first reached its highest score, which the filters then judge. */
  readonly untilPeak?: boolean;
  /** Adds the explorer's path to each ending that it found. */
  readonly endings?: boolean;
  /** For whole episodes; by default the chat agent's. Empty for none. */
  readonly systemPrompt?: string;
  /** Hears of each episode that gives no row, and why. */
  onLeftOut?(reason: string): void;
}

export interface ExportRow extends Pick<EpisodeResult, "game" | "seed" | "score" | "maxScore" | "won"> {
  readonly messages: readonly ChatMessage[];
  /** Of the episode: score ÷ maximum, or with no known maximum, 1 for a win. */
  readonly reward: number;
  /** The environment's reward for each step in the row, and the score after it. */
  readonly rewards: readonly number[];
  readonly scores: readonly (number | null)[];
  /** Of a model call. */
  readonly step?: number;
  readonly purpose?: string | null;
}

const FILTERED = "below the filter";
const explored = z.object({ endings: z.array(z.object({ commands: z.array(z.string()) })) });

const passes = ({ score, maxScore, won }: EpisodeResult, options: ExportOptions) =>
  (options.minScore === undefined || (score !== null && score >= options.minScore)) &&
  (options.minShare === undefined || (normalizeScore(score, maxScore) ?? Number(won)) >= options.minShare) &&
  (won || !options.won);

function* filesOf(path: string, { onLeftOut }: ExportOptions): Generator<string> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return yield path;
  for (const { folder, episodes, unfinished } of runsIn(path).map(readRun)) {
    for (const _ of unfinished) onLeftOut?.("unfinished");
    for (const { status, trajectory } of episodes) {
      if (status === "finished") yield join(folder, trajectory);
      else onLeftOut?.("failed");
    }
  }
}

async function* conversationsOf({ recording, report, game, play }: Playable, options: ExportOptions) {
  const result = recording?.result;
  const endings = (options.endings && explored.safeParse(report).data?.endings) || [];
  if (result === null) return options.onLeftOut?.("unfinished");
  // What the recorded result already rules out is not played.
  if (result && !options.untilPeak && endings.length === 0 && !passes(result, options))
    return options.onLeftOut?.(FILTERED);
  const best = await converse(play);
  yield best;
  const { seed, commands: played } = best.result;
  for (const { commands } of endings.filter(({ commands }) => String(commands) !== String(played)))
    yield converse((watch) => replayCommands(commands, game, { ...watch, seed, env: options.env }));
}

function* rowsOf(conversation: Conversation, system: string, { per }: ExportOptions): Generator<ExportRow> {
  const { game, seed, score, maxScore, won } = conversation.result;
  const outcome = {
    reward: normalizeScore(score, maxScore) ?? Number(won),
    game,
    seed,
    score,
    maxScore,
    won,
  };
  const steps = conversation.turns.map(({ step }) => step);
  if (per !== "call") {
    const messages = [...systemMessage(system), ...messagesOf(conversation)];
    const [rewards, scores] = [steps.map(({ reward }) => reward), steps.map(({ score }) => score)];
    if (steps.length > 0) yield { messages, ...outcome, rewards, scores };
    return;
  }
  for (const { step, calls, reward, score, invalid } of steps) {
    for (const { prompt, reply, purpose = null } of invalid ? [] : calls) {
      const asked = prompt.messages.map(({ role, content }) => ({ role, content }));
      const messages = [
        ...systemMessage(prompt.system),
        ...asked,
        { role: "assistant", content: reply } as const,
      ];
      yield { messages, ...outcome, rewards: [reward], scores: [score], step, purpose };
    }
  }
}

async function* rowsOfFile(file: string, options: ExportOptions) {
  const playable = readPlayable(file, options);
  const recorded = playable.recording?.header.settings.agentOptions.systemPrompt;
  const system = options.systemPrompt ?? String(recorded ?? CHAT_SYSTEM_PROMPT);
  for await (const whole of conversationsOf(playable, options)) {
    const conversation = options.untilPeak ? untilPeak(whole) : whole;
    let reason: string | null = FILTERED;
    if (passes(conversation.result, options)) {
      reason = options.per === "call" ? "without model calls" : "without moves";
      for (const row of rowsOf(conversation, system, options)) {
        reason = null;
        yield row;
      }
    }
    if (reason) options.onLeftOut?.(reason);
  }
}

/** Rows for fine-tuning, from runs, folders of runs, and whatever `replay` takes. One episode is in memory at a time. */
export async function* exportChats(
  paths: readonly string[],
  options: ExportOptions = {},
): AsyncGenerator<ExportRow> {
  for (const path of paths) {
    for (const file of filesOf(path, options)) {
      try {
        yield* rowsOfFile(file, options);
      } catch (cause) {
        const message = describeError(cause);
        throw new Error(message.includes(file) ? message : `${file}: ${message}`, { cause });
      }
    }
  }
}
