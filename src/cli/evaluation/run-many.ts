import { dirname } from "node:path";
import { buildReport } from "../../evaluation/report/build-report.js";
import { reportToText } from "../../evaluation/report/formats/to-text.js";
import { ablate } from "../../evaluation/run/ablate.js";
import { evaluate } from "../../evaluation/run/evaluate.js";
import type { EvaluateOptions } from "../../evaluation/run/evaluate-options.js";
import { describeRunStatus } from "./describe.js";
import { StatusLine } from "./status-line.js";
import { INTERRUPTED, stopSignal } from "./stop-signal.js";

/** An evaluation on the terminal: progress, then the report. It exits with 1 if an episode failed. */
export async function runMany(
  options: EvaluateOptions & { json?: boolean; ablate?: string[] },
): Promise<void> {
  const status = new StatusLine();
  const signal = stopSignal();
  signal.addEventListener("abort", () => status.note("Stopping. Press Ctrl-C again to quit at once."));
  const watched: EvaluateOptions = {
    ...options,
    signal,
    onStatus: (now) => status.update(describeRunStatus(now)),
    onNotice: (message) => status.note(message),
    onEpisode(record) {
      if (record.status === "failed")
        status.note(`${record.game}, trial ${record.trial}, failed: ${record.error}`);
    },
  };
  const playing = options.ablate ? ablate(options.ablate, watched) : Promise.all([evaluate(watched)]);
  const evaluations = await playing.finally(() => status.clear());
  const { run, stopped } = evaluations[evaluations.length - 1];

  const report = buildReport(evaluations.map(({ run }) => run));
  process.stdout.write(
    options.json ? `${JSON.stringify(report)}\n` : reportToText(report, process.stdout.columns),
  );
  status.note(`Results are in ${options.ablate ? dirname(run.folder) : run.folder}`);
  if (stopped === "out of tokens")
    status.note("Stopped: --max-tokens-total is reached. Raise it to go on from here.");
  if (stopped === "interrupted") process.exitCode = INTERRUPTED;
  else if (report.runs.some(({ failures }) => failures.length > 0)) process.exitCode = 1;
}
