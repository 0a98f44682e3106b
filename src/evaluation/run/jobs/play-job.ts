import { VERSION } from "../../../files/version.js";
import { addUsage, ModelError, NO_USAGE, totalTokens } from "../../../models/index.js";
import { Episode } from "../../episode/episode.js";
import type { TrajectoryLine } from "../../files/formats.js";
import { parseTrajectory } from "../../files/read-trajectory.js";
import { lineText } from "../../files/stored-calls.js";
import { unchangedFile } from "../../own/own-files.js";
import { SetupError } from "../../own/setup-error.js";
import { type LoadedAgent, loadAgent } from "../../settings/load-agent.js";
import { samplingOf } from "../../settings/play-settings.js";
import { isOfOtherRules } from "../../tasks/as-recorded.js";
import { openTask } from "../../tasks/open-task.js";
import { describeError, GRACE_MS, type Host, type Job, type JobResult, type Remarks } from "./job.js";

const isFatal = (error: unknown) =>
  error instanceof SetupError || (error instanceof ModelError && error.kind === "setup");

async function agentOf({ header: { settings }, agentFiles, patience }: Job): Promise<LoadedAgent> {
  if (!settings.agentSha256) return loadAgent(settings.agent, settings.agentOptions);
  const file = unchangedFile("agent", agentFiles, {
    sha256: settings.agentSha256,
    imports: settings.agentImports,
  });
  const { guardAgent } = await import("../../own/guard-agent.js");
  return guardAgent(await loadAgent(file, {}, patience.timeoutSeconds), patience.timeoutSeconds);
}

/** Plays an episode, or the rest of one, into its journal. Threads and queue workers all run this. */
export async function playJob(job: Job, host: Host): Promise<JobResult> {
  const remarks: Remarks = { warnings: [], sent: {} };
  return { ...(await playEpisode(job, host, remarks)), remarks };
}

async function playEpisode(job: Job, host: Host, remarks: Remarks): Promise<JobResult> {
  const { header, maxTokensTotal = Number.POSITIVE_INFINITY } = job;
  const { settings, seed, notes } = header;
  const { journal, signal } = host;
  let usage = NO_USAGE;
  // Kept apart from the errors that carry it, since an agent may catch those.
  let halt: JobResult | undefined;
  const haltWith = (outcome: JobResult) => {
    halt ??= outcome;
    return new Error(`The episode cannot go on: ${outcome.status}.`);
  };
  async function write(line: TrajectoryLine) {
    const text = lineText(line);
    try {
      await journal.append(text);
      if (line.type === "receipt") await journal.flush?.();
    } catch (error) {
      throw haltWith({ status: "fatal", error: describeError(error) });
    }
  }

  let closeAgent: LoadedAgent["close"];
  const calls = new AbortController();
  const startGrace = () => setTimeout(() => calls.abort(), GRACE_MS).unref();
  signal.addEventListener("abort", startGrace);
  try {
    if (header.lanthorn !== VERSION)
      throw new SetupError(`A worker has Lanthorn ${VERSION}, not ${header.lanthorn}.`);
    const past = journal.lines.length > 0 ? parseTrajectory(journal.lines, job.trajectory) : undefined;
    if (past?.result) return { status: "finished", result: past.result };
    if (!past) await write(header);
    usage = past?.receipts.map((receipt) => receipt.usage).reduce(addUsage, usage) ?? usage;
    if (past?.steps.length && isOfOtherRules(past.header))
      throw new Error(
        `This episode was begun by the rules of Lanthorn ${past.header.lanthorn}. Finish it with that release, or start a new run.`,
      );
    host.onSteps?.(past?.steps.length ?? 0);

    const agent = await agentOf(job);
    closeAgent = agent.close;
    const sampling = { ...job.patience, ...samplingOf(settings, header.trial) };
    const atHand = { story: await host.readStory(), envFiles: job.envFiles, ...job.patience };
    const episode = await Episode.start({
      environment: await openTask(header.game, settings, atHand),
      agent,
      seed,
      agentSeed: sampling.seed,
      notes,
      onEnd: settings.onEnd ?? "stop",
      model: host.model ?? settings.model,
      sampling,
      history: past?.steps,
      receipts: past?.receipts,
      signal,
      callSignal: calls.signal,
      async beforeCall() {
        if (halt || (await host.spend(0)) >= maxTokensTotal) throw haltWith({ status: "out of tokens" });
      },
      onCallError(error) {
        if (isFatal(error)) haltWith({ status: "fatal", error: describeError(error) });
      },
      onWarning(message) {
        remarks.warnings.push(message);
        host.onRemarks?.(remarks);
      },
      onSettingChanged(name, sent) {
        remarks.sent[name === "seed" ? "samplingSeed" : name] = sent ?? null;
        host.onRemarks?.(remarks);
      },
      async onReceipt(receipt) {
        usage = addUsage(usage, receipt.usage);
        await write({ type: "receipt", ...receipt });
        await host.spend(totalTokens(receipt.usage));
      },
      async onStep(step) {
        // A search that was cut short would otherwise be recorded as the agent's best.
        if (halt || (signal.aborted && agent.playsOutWhenStopped)) throw haltWith({ status: "stopped" });
        await write({ type: "step", ...step });
        host.onSteps?.(1);
      },
    });
    await episode.run();
    signal.throwIfAborted();
    const result = await episode.finish();
    if (halt) return halt;
    await write({ type: "result", ...result });
    return { status: "finished", result };
  } catch (error) {
    if (halt || signal.aborted) return halt ?? { status: "stopped" };
    return isFatal(error)
      ? { status: "fatal", error: describeError(error) }
      : { status: "failed", error: describeError(error), usage };
  } finally {
    closeAgent?.();
    signal.removeEventListener("abort", startGrace);
  }
}
