import type { Estimate } from "../../statistics.js";
import type { Report } from "../build-report.js";
import type { Difference } from "../compare-runs.js";
import type { Summary } from "../summary.js";

type Cell = string | number | null | undefined;

const spreadOut = (name: string, estimate?: Estimate | null) => ({
  [name]: estimate?.mean,
  [`${name}_sd`]: estimate?.spread,
  [`${name}_low`]: estimate?.interval?.[0],
  [`${name}_high`]: estimate?.interval?.[1],
});

const figures = (summary: Summary, difference?: Difference) => ({
  finished: summary.finished,
  failed: summary.failed,
  pending: summary.pending,
  ...spreadOut("score", summary.score),
  peak_score: summary.peakScore?.mean,
  ...spreadOut("normalized", summary.normalized),
  wins: summary.wins,
  steps: summary.steps?.mean,
  moves: summary.moves?.mean,
  rooms: summary.rooms?.mean,
  tokens: summary.tokens,
  pairs: difference?.pairs,
  ...spreadOut("score_difference", difference?.score),
  ...spreadOut("normalized_difference", difference?.normalized),
  ...spreadOut("peak_normalized", summary.peakNormalized),
  ...spreadOut("peak_normalized_difference", difference?.peakNormalized),
  no_command: summary.noCommand,
  tokens_estimated: Number(summary.tokensEstimated),
});

function encode(cell: Cell) {
  if (typeof cell !== "string")
    return cell === null || cell === undefined ? "" : String(Number(cell.toFixed(6)));
  // A spreadsheet would run text that begins like a formula.
  const inert = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A row for each run and game. The byte-order mark makes Excel read it as UTF-8. */
export function reportToCsv({ runs, comparisons }: Report): string {
  const rows = runs.flatMap(({ name, settings: { agent, model, aids }, games, overall }, index) => {
    const comparison = index > 0 ? comparisons[index - 1] : undefined;
    const about = { run: name, agent, model, aids: aids.join(" ") };
    const paired = (name: string) => comparison?.games.find(({ game }) => game === name);
    return [
      ...games.map((game) => ({
        ...about,
        game: game.game,
        max_score: game.maxScore,
        ...figures(game, paired(game.game)),
      })),
      { ...about, game: "(overall)", max_score: null, ...figures(overall, comparison?.overall) },
    ];
  });
  const lines: Cell[][] = [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)];
  return `\uFEFF${lines.map((cells) => `${cells.map(encode).join(",")}\r\n`).join("")}`;
}
