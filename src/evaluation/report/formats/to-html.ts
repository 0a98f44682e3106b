import { html, raw } from "hono/html";
import type { Report } from "../build-report.js";
import { reportTables, type Table } from "../tables.js";
import { chart, strokeOf } from "./chart.js";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 74rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2.5rem 0 0; overflow-wrap: anywhere; }
p { margin: .25rem 0 .75rem; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; margin-bottom: .5rem; }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid #8884; }
tr > :first-child { text-align: left; padding-left: 0; }
tbody th { font-weight: 500; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem; }
figure { margin: 0; }
path { fill: none; stroke-width: 2; }
.grid { stroke: #8884; stroke-width: 1; }
text { fill: currentColor; font-size: 10px; }
.key { margin-right: 1.5rem; }
`;

/** Whoever is sent the page may not have the manual. */
const COLUMNS = html`<h2>How to read the tables</h2>
<p><strong>Score</strong> is the mean final score of the finished episodes, and <strong>Spread</strong> its standard deviation.
<strong>Of max</strong> is the mean of score ÷ the game's maximum. <strong>Peak</strong> and <strong>Peak of max</strong> are the same for each episode's highest score.
<strong>No command</strong> is the share of steps whose reply held none.
<strong>Moves</strong> and <strong>Rooms</strong> are means; <strong>Wins</strong> and <strong>Tokens</strong> are totals.
Overall, every game weighs the same. An interval is of the mean before it, over seeds, by Student's t, cut to what is possible.</p>`;

const table = ({
  title,
  subtitle,
  notices,
  head,
  rows,
  notes,
}: Table) => html`<h2>${title}</h2><p>${subtitle}</p>
${notices.map((notice) => html`<p><strong>${notice}</strong></p>`)}
<div class="scroll" tabindex="0"><table>
<thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>${notes.map((note) => html`<p>${note}</p>`)}`;

function curves({ runs }: Report) {
  const names = new Set(runs.flatMap(({ games }) => games.map(({ game }) => game)));
  const round = (value: number) => String(Number(value.toPrecision(3)));
  const ofGame = (name: string) =>
    runs.map(({ games }) => games.find(({ game }) => game === name)?.curve ?? []);
  const overall = runs.map(({ overall }) => overall.curve);
  const key = runs.map(
    ({ name }, run) =>
      html`<span class="key"><svg width="28" height="10" aria-hidden="true"><path d="M0 5H28" ${strokeOf(run)}/></svg> ${name}</span>`,
  );
  return html`<h2>Mean score by step</h2><p>${key}</p><div class="charts">
${chart("Overall, of the maximum", overall, (value) => `${round(value * 100)}%`)}
${[...names].map((name) => chart(name, ofGame(name), round))}</div>`;
}

/** One page with no script, which loads nothing. `html` escapes every value. */
export function reportToHtml(report: Report): string {
  const { details, verdict } = reportTables(report);
  const versions = new Set(report.runs.map(({ versions }) => versions.lanthorn));
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Lanthorn report: ${report.runs.map(({ name }) => name).join(", ")}</title><style>${raw(STYLE)}</style></head>
<body><main><h1>Lanthorn report</h1>${verdict.map(table)}${curves(report)}${details.map(table)}
${COLUMNS}<p>Played with Lanthorn ${[...versions].join(" and ")}.</p></main></body></html>
`);
}
