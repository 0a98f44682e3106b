import { join } from "node:path";
import { buildReport, evaluate, readRun, reportToHtml } from "lanthorn/evaluation";
import { evalOf } from "../../test/programs/eval-of.js";
import { lanthorn, newFolder } from "../evaluation/commands.js";
import { startApi } from "./start-api.js";
import { type Interface, measure, SCALES } from "./timings.js";

const [TRIALS, STEPS] = [30, 10];
const ALLOWED_MS = { compile: 1000, episode: 10, read: 100, record: 0.1 };

/** Many short episodes: playing them, finding nothing left to resume, and the report. */
export async function timeRuns(games: string[]) {
  for (const scale of SCALES) {
    const trials = TRIALS * scale;
    const input = `${games.length * TRIALS} episodes of ${STEPS} steps`;
    const playing = games.length * (ALLOWED_MS.compile + ALLOWED_MS.episode * trials);
    const reading = ALLOWED_MS.read + ALLOWED_MS.record * games.length * trials;
    const time = (feature: string, via: Interface, allowedMs: number, work: () => unknown) =>
      measure({ feature, input, via, scale, allowedMs }, work);

    const runs = newFolder();
    const out = join(runs, "big");
    const byLibrary = () => evaluate({ games, agent: "random", trials, maxSteps: STEPS, out });
    const byCommand = (folder: string) =>
      lanthorn(...evalOf("random", games.join(), trials, `--max-steps=${STEPS}`, `--out=${folder}`)).ended;
    await time("A big run", "library", playing, byLibrary);
    await time("A big run", "CLI", playing, () => byCommand(newFolder()));
    await time("Resume it, finished", "library", reading, byLibrary);
    await time("Resume it, finished", "CLI", reading, () => byCommand(out));
    await time("Report on it", "library", reading, () => reportToHtml(buildReport([readRun(out)])));
    await time("Report on it", "CLI", reading, () => lanthorn("report", out, "--html").ended);
    const { api, stop } = await startApi("--runs", runs);
    await time("Report on it", "HTTP", reading, () => api("/runs/big")).finally(stop);
  }
}
