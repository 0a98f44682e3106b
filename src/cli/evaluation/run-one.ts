import type { Json, Step } from "../../agents/agent.js";
import { Episode } from "../../evaluation/episode/episode.js";
import type { EpisodeRequest } from "../../evaluation/settings/episode-request.js";
import { planPlay, type TaskOptions } from "../../evaluation/settings/plan-play.js";
import { samplingOf } from "../../evaluation/settings/play-settings.js";
import { openTask } from "../../evaluation/tasks/open-task.js";
import { DEFAULT_GAME } from "../../game/catalog/catalog.js";
import { totalTokens } from "../../models/model.js";
import { ModelError } from "../../models/model-error.js";
import { printable } from "../../text/printable.js";
import { describeResult, describeStep } from "./describe.js";
import { StatusLine } from "./status-line.js";
import { INTERRUPTED, stopSignal } from "./stop-signal.js";

export interface RunOptions extends EpisodeRequest, Omit<TaskOptions, "games"> {
  readonly maxTokensTotal?: number;
  readonly json?: boolean;
  readonly quiet?: boolean;
}

const listStatus = (status: Record<string, Json>) =>
  Object.entries(status)
    .map(([name, value]) => `${name} ${value}`)
    .join(" · ");

/** One agent plays one game, on the terminal. However it ends, what was reached is printed. */
export async function runOne(game: string | undefined, options: RunOptions): Promise<void> {
  const games = game === undefined && options.env ? [] : [game ?? DEFAULT_GAME];
  const plan = await planPlay({ ...options, games });
  // Of a user's environment, the first task is the default.
  if (plan.tasks.length > 1 && !plan.settings.env)
    throw new Error("run plays one game. For several, use eval.");
  await play(plan, options).finally(plan.agent.close);
}

async function play(plan: Awaited<ReturnType<typeof planPlay>>, options: RunOptions) {
  const { json, quiet = json, maxTokensTotal = Number.POSITIVE_INFINITY, timeoutSeconds, retries } = options;
  const {
    agent,
    definition,
    settings,
    tasks: [task],
  } = plan;
  const { progress = listStatus, note, report: describeReport } = definition?.display ?? {};
  const signal = stopSignal();
  const status = new StatusLine();
  const outOfTokens = new ModelError("setup", `Stopped: the limit of ${maxTokensTotal} tokens is reached.`);
  let tokens = 0;
  let previous: Step | undefined;

  const episode = await Episode.start({
    environment: await openTask(task, settings, {
      envFiles: options.env ? [options.env] : [],
      timeoutSeconds,
    }),
    agent: definition
      ? agent
      : (await import("../../evaluation/own/guard-agent.js")).guardAgent(agent, timeoutSeconds),
    seed: task.seed,
    agentSeed: settings.samplingSeed,
    onEnd: settings.onEnd ?? "stop",
    model: settings.model,
    sampling: { ...samplingOf(settings), timeoutSeconds, retries },
    onWarning: (message) => status.note(message),
    signal,
    async beforeCall() {
      if (tokens >= maxTokensTotal) throw outOfTokens;
    },
    async onReceipt({ usage }) {
      tokens += totalTokens(usage);
    },
    onProgress(now) {
      const lasting = note?.(now);
      if (lasting) status.note(lasting);
      status.update(progress(now));
    },
    onStep(step) {
      if (quiet) return status.update(listStatus({ step: step.step, score: step.score }));
      status.clear();
      console.log(describeStep(step, previous));
      previous = step;
    },
  });
  if (!quiet)
    console.log(
      `${printable(`${settings.agent} plays ${task.name}, seed ${task.seed}.\n\n${episode.state.observation.prompt}`)}\n`,
    );

  let failure: unknown;
  await episode.run(agent.playsOutWhenStopped ? new AbortController().signal : signal).catch((error) => {
    if (error === outOfTokens) status.note(outOfTokens.message);
    else if (!signal.aborted) failure = error;
  });
  status.clear();
  const result = await episode.finish();
  if (failure && result.steps === 0) throw failure;

  const { agent: name, model, aids, env } = settings;
  const error = failure instanceof Error ? failure.message : undefined;
  if (json) console.log(JSON.stringify({ ...result, agent: name, model, aids, env, error }));
  else {
    if (result.report && describeReport) console.log(`${printable(describeReport(result.report))}\n`);
    if (quiet && result.ending === "game over") console.log(`${printable(result.finalText ?? "")}\n`);
    console.log(describeResult(result));
  }
  if (failure) throw failure;
  if (signal.aborted && !agent.playsOutWhenStopped) process.exitCode = INTERRUPTED;
}
