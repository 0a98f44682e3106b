import type { Estimate } from "../statistics.js";
import type { Report, RunReport } from "./build-report.js";
import type { Comparison, Difference } from "./compare-runs.js";
import type { Summary } from "./summary.js";

/** A report as people read it, in a terminal or on a page. */
export interface Table {
  readonly title: string;
  readonly subtitle: string;
  /** Shown above the table. */
  readonly notices: readonly string[];
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const MOST_FAILURES_SHOWN = 20;
const [SPREAD, INTERVAL] = ["Spread", "95% interval"];

/** Whether a column says more about the one before it, and means nothing alone. */
export const isQualifier = (heading: string) => heading === SPREAD || heading === INTERVAL;

const ONE_TRIAL =
  "A game has one trial, so the overall interval comes from the spread between games. More --trials narrow it.";

export const decimal = (value?: number | null) =>
  value === null || value === undefined ? "–" : value.toFixed(1).replace("-0.0", "0.0");
const percent = (value?: number | null) =>
  value === null || value === undefined ? "–" : `${decimal(value * 100)}%`;
const range = (estimate: Estimate | null, show = decimal) =>
  estimate?.interval?.map((end) => show(end)).join(" to ") ?? "–";

const SUMMARY_HEAD = [
  "Finished",
  "Score",
  SPREAD,
  INTERVAL,
  "Of max",
  INTERVAL,
  "Peak",
  "Peak of max",
  INTERVAL,
  "Wins",
  "Moves",
  "Rooms",
  "No command",
  "Tokens",
];

function summaryCells({ finished, failed, pending, score, normalized, ...rest }: Summary) {
  return [
    `${finished}/${finished + failed + pending}${failed > 0 ? `, ${failed} failed` : ""}`,
    decimal(score?.mean),
    decimal(score?.spread),
    range(score),
    percent(normalized?.mean),
    range(normalized, percent),
    decimal(rest.peakScore?.mean),
    percent(rest.peakNormalized?.mean),
    range(rest.peakNormalized, percent),
    String(rest.wins),
    decimal(rest.moves?.mean),
    decimal(rest.rooms?.mean),
    percent(rest.noCommand),
    `${rest.tokensEstimated ? "~" : ""}${rest.tokens.toLocaleString("en-US")}`,
  ];
}

function runTable({ name, settings, games, overall, notices, failures }: RunReport): Table {
  const { agent, model, aids, maxSteps, trials, fixedSeed, onEnd, oneLine, env, envSha256 } = settings;
  const limit = maxSteps === null ? "no step limit" : `up to ${maxSteps} steps`;
  const facts = [
    agent,
    model,
    env && `in ${env} ${envSha256?.slice(0, 8)}`,
    `trials: ${trials}${fixedSeed ? " on one seed" : ""}`,
    limit,
    onEnd && `on end: ${onEnd}`,
    oneLine && "one line a move",
    `aids: ${aids.join(", ") || "none"}`,
  ];
  const notes = failures
    .slice(0, MOST_FAILURES_SHOWN)
    .map(({ game, trial, error }) => `Failed: ${game}, trial ${trial}: ${error}`);
  if (failures.length > notes.length)
    notes.push(`${failures.length - notes.length} more failures are in results.jsonl.`);
  if (overall.failed + overall.pending > 0) {
    notes.push(
      `Means leave out ${overall.failed} failed and ${overall.pending} unfinished episodes. The same eval command takes them up again.`,
    );
  }
  if (overall.score?.interval && games.some(({ finished }) => finished === 1)) notes.push(ONE_TRIAL);
  const rows = [
    ...games.map((game) => [game.game, ...summaryCells(game)]),
    ["Overall", ...summaryCells(overall)],
  ];
  return {
    title: name,
    subtitle: facts.filter(Boolean).join(" · "),
    notices,
    head: ["Game", ...SUMMARY_HEAD],
    rows,
    notes,
  };
}

function comparisonTable({ baseline, run, games, overall, unpaired, unequal }: Comparison): Table {
  const row = (name: string, { pairs, score, normalized, peakNormalized }: Difference) => [
    ...[name, String(pairs), decimal(score?.mean), range(score)],
    ...[normalized, peakNormalized].flatMap((share) => [percent(share?.mean), range(share, percent)]),
  ];
  return {
    title: `${run} minus ${baseline}`,
    subtitle: "paired differences, over episodes with the same story and seed",
    notices: [],
    head: ["Game", "Pairs", "Score", INTERVAL, "Of max", INTERVAL, "Peak of max", INTERVAL],
    rows: [...games.map((game) => row(game.game, game)), row("Overall", overall)],
    notes: [
      ...(unequal.length > 0 ? [`Not on equal terms: ${unequal.join("; ")}.`] : []),
      ...(unpaired > 0 ? [`${unpaired} finished episodes have no partner and are left out.`] : []),
    ],
  };
}

/** `details` has a table for each run. With several runs, `verdict` compares each with the first, and sets all side by side. */
export function reportTables({ runs, comparisons }: Report): { details: Table[]; verdict: Table[] } {
  const rows = runs.map(({ name, overall }) => [name, ...summaryCells(overall)]);
  const notices = runs.flatMap(({ name, notices }) => notices.map((notice) => `${name}: ${notice}`));
  const all = {
    title: "All runs",
    subtitle: "overall",
    notices,
    head: ["Run", ...SUMMARY_HEAD],
    rows,
    notes: [],
  };
  return {
    details: runs.map(runTable),
    verdict: runs.length > 1 ? [...comparisons.map(comparisonTable), all] : [],
  };
}
