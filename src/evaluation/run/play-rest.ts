import { setMaxListeners } from "node:events";
import { join, resolve } from "node:path";
import { type EpisodeRecord, FORMAT_VERSION } from "../files/formats.js";
import { openJournal } from "../files/json-lines.js";
import { RESULTS_FILE, type Run } from "../files/read-run.js";
import { trajectoryHeader } from "../files/trajectory-header.js";
import { keepManifest } from "../files/write-manifest.js";
import { inLanes } from "../in-lanes.js";
import { dealByGame } from "./deal-by-game.js";
import type { EvaluateOptions } from "./evaluate-options.js";
import type { Job, JobResult } from "./jobs/job.js";
import { openLocalExecutor } from "./jobs/local-executor.js";
import { type PlannedEpisode, planEpisodes, type RunPlan } from "./plan-run.js";
import { RunProgress } from "./run-progress.js";
import { tokensPaid } from "./tokens-paid.js";

/** Plays the episodes that the run lacks, failed ones included, and says why it stopped short if it did. */
export async function playRest(run: Run, { settings, games }: RunPlan, options: EvaluateOptions) {
  const { queue, maxTokensTotal, timeoutSeconds, retries, agent = "", env = "" } = options;
  const finished = new Map(run.episodes.filter((e) => e.status === "finished").map((e) => [e.trajectory, e]));
  const byGame = games.map((game) => planEpisodes(game, settings));
  const isLeft = ({ trajectory }: PlannedEpisode) => !finished.has(trajectory);
  const left = byGame.flat().filter(isLeft);
  if (left.length === 0) return null;
  if (finished.size > 0)
    options.onNotice?.(`Resuming: ${finished.size} episodes are finished, ${left.length} left.`);

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, options.signal ?? stop.signal]);
  setMaxListeners(0, signal);
  const tokens = tokensPaid(run.folder, [...run.episodes, ...run.unfinished]);
  const onRemarks = keepManifest(run, settings, options.onNotice);
  const where = { ...options, onRemarks, folder: run.folder, usesModel: !!settings.model, tokens, signal };
  const executor = queue
    ? await (await import("../queue/queue-executor.js")).openQueueExecutor(queue, run.id, where)
    : await openLocalExecutor(where);
  const results = openJournal(join(run.folder, RESULTS_FILE));
  const progress = new RunProgress(
    { total: byGame.flat().length, finished: finished.size, maxSteps: settings.maxSteps },
    executor,
    options.onStatus,
  );
  const agentFiles = settings.agentSha256 ? [agent, resolve(agent)] : [];
  const envFiles = settings.envSha256 ? [env, resolve(env)] : [];
  const { trials: _, fixedSeed: __, ...playSettings } = settings;
  let outOfTokens = false;

  async function play(episode: PlannedEpisode, notes?: string) {
    const { trajectory, game } = episode;
    const header = trajectoryHeader(episode, playSettings, notes);
    const job: Job = {
      header,
      trajectory,
      storyFile: game.storyFile,
      agentFiles,
      envFiles,
      patience: { timeoutSeconds, retries },
      maxTokensTotal,
    };
    const outcome = await executor.play(job);
    if (outcome.remarks) onRemarks(outcome.remarks);
    if (outcome.status === "fatal") throw new Error(outcome.error);
    if (outcome.status === "out of tokens") outOfTokens = true;
    const record = toRecord(episode, outcome);
    if (!record) return null;
    results.append(JSON.stringify(record));
    progress.count(record.status);
    options.onEpisode?.(record);
    return record;
  }

  // With notes, each trial needs the one before it, so a game's trials form one chain.
  const chains = byGame.map((trials) =>
    settings.aids.includes("notes") ? [trials] : trials.filter(isLeft).map((episode) => [episode]),
  );
  // A queue hands jobs to any worker, so there a game's jobs are best kept together in time.
  const deal = dealByGame(queue ? [chains.flat()] : chains);
  async function playChain(chain: readonly PlannedEpisode[]) {
    let notes: string | undefined;
    for (const episode of chain) {
      if (signal.aborted || outOfTokens) return;
      const record = finished.get(episode.trajectory) ?? (await play(episode, notes));
      if (record?.status !== "finished") return;
      notes = record.notes;
    }
  }
  const stopOthers = (error: unknown) => {
    stop.abort();
    throw error;
  };

  try {
    await inLanes(executor.lanes, deal, (chain) => playChain(chain).catch(stopOthers));
  } finally {
    progress.close();
    results.close();
    await executor.close();
  }
  return signal.aborted ? "interrupted" : outOfTokens ? "out of tokens" : null;
}

function toRecord(
  { game, trial, seed, trajectory }: PlannedEpisode,
  outcome: JobResult,
): EpisodeRecord | null {
  const place = { version: FORMAT_VERSION, game: game.name, trial, seed, trajectory } as const;
  if (outcome.status === "failed")
    return { ...place, status: "failed", error: outcome.error, usage: outcome.usage };
  if (outcome.status !== "finished") return null;
  const { commands: _, report: __, ...summary } = outcome.result;
  return { ...place, status: "finished", ...summary, game: game.name };
}
