import { expect, it } from "vitest";
import {
  buildReport,
  reportToCsv,
  reportToHtml,
  reportToLatex,
  reportToMarkdown,
  reportToText,
} from "../index.js";

const usage = { inputTokens: 7, outputTokens: 3 };

/** A score of `null` stands for an episode that failed. */
function run(name, scores, { game = "cave", error = "it broke" } = {}) {
  const episodes = scores.map((score, trial) => {
    const place = { game, trial, seed: trial, usage };
    if (score === null) return { ...place, status: "failed", error };
    const curve = [
      [0, 0],
      [2, score],
    ];
    return {
      ...place,
      status: "finished",
      score,
      peakScore: score + 1,
      maxScore: 50,
      steps: 4,
      moves: 4,
      rooms: 2,
      invalidActions: 0,
      won: score === 50,
      curve,
    };
  });
  return {
    name,
    folder: name,
    versions: { lanthorn: "0.1.0" },
    settings: { agent: "a", aids: [], trials: 4, maxSteps: 4 },
    games: [{ name: game, sha256: "x" }],
    episodes,
  };
}

it("neither scores a failed episode nor drops it", () => {
  const report = buildReport([run("a", [10, null, 50])]);
  expect(report.runs[0].overall).toMatchObject({
    finished: 2,
    failed: 1,
    pending: 1,
    wins: 1,
    tokens: 30,
    score: { mean: 30 },
    peakScore: { mean: 31 },
    normalized: { mean: 0.6 },
  });
  expect(report.runs[0].games[0].curve).toEqual([
    [0, 0],
    [1, 0],
    [2, 30],
    [3, 30],
    [4, 30],
  ]);
  expect(reportToText(report)).toMatch(/cave +2\/4, 1 failed +30\.0[\s\S]*Failed: cave, trial 1: it broke/);
  expect(buildReport([run("a", [null])]).runs[0].overall.score).toBeNull();
});

it("pairs episodes by story and seed", () => {
  const [comparison] = buildReport([run("a", [10, 40, 20, 5]), run("b", [12, 42, 22, null])]).comparisons;
  expect(comparison).toMatchObject({
    unpaired: 1,
    overall: { pairs: 3, score: { mean: 2, interval: [2, 2] } },
  });
});

it("says when runs had other limits or aids", () => {
  const [plain, helped] = [run("a", [1, 2]), run("b", [3, 4])];
  expect(reportToText(buildReport([plain, helped]))).not.toContain("equal terms");
  Object.assign(helped.settings, { maxSteps: null, aids: ["snapshots"], onEnd: "restart" });
  expect(reportToText(buildReport([plain, helped]))).toContain(
    "Not on equal terms: steps unlimited against 4; aids snapshots against none; on-end restart against stop.",
  );
});

it("opens a page with the comparison", () => {
  const page = reportToHtml(buildReport([run("a", [1, 2]), run("b", [3, 4])]));
  expect(page.match(/<h2>(.*?)</)[1]).toBe("b minus a");
});

it("keeps names and errors as text in every format", () => {
  const hostile = { game: '=HYPERLINK("x")', error: "<script>alert(1)</script>\x1b[2J" };
  const report = buildReport([run("<b>é", [-5, null], hostile)]);
  expect(reportToCsv(report)).toMatch(/^\uFEFFrun,.*\r\n<b>é,a,,,"'=HYPERLINK\(""x""\)",50,1,1,2,-5,/);
  expect(reportToHtml(report)).not.toMatch(/<script|<b>|src=|href=/);
  expect(reportToHtml(report)).toContain("&lt;script&gt;");
  expect(reportToText(report)).not.toContain("\x1b");
});

it("keeps every interval inside what is possible", () => {
  const { runs, comparisons } = buildReport([
    run("a", [0, 0, 30]),
    run("b", [49, 49, 10]),
    run("c", [-5, 0]),
  ]);
  for (const { overall } of runs.slice(0, 2)) {
    expect(overall.score.interval).toEqual([0, 50]);
    expect(overall.normalized.interval).toEqual([0, 1]);
    expect(overall.peakNormalized.interval).toEqual([0, 1]);
  }
  expect(comparisons[0].overall.normalized.interval).toEqual([-1, 1]);
  expect(runs[2].overall.score.interval[0]).toBeLessThan(-5);
});

it("shows the replies with no command, above the table when they are many", () => {
  const played = run("a", [1, 2]);
  expect(reportToText(buildReport([played]))).not.toContain("held no command");
  played.episodes[0].invalidActions = 3;
  expect(reportToText(buildReport([played]))).toMatch(
    /38% of the replies held no command.*\nGame .*No command[\s\S]*37\.5%/,
  );
});

it("writes Markdown and LaTeX, in which names stay text", () => {
  const report = buildReport([
    run("a_1", [10, 20, null], { game: "[x|y]", error: "<b>\n# 5% & \\input{z}" }),
  ]);
  const [markdown, latex] = [reportToMarkdown(report), reportToLatex(report)];
  expect(markdown).toMatch(
    /\n\| Game \| Finished .*\n\| :--- \| ---: .*\n\| \\\[x\\\|y\\\] \| 2\/4, 1 failed \| 15\.0 /,
  );
  expect(markdown).toContain("\\<b\\> \\# 5% \\& \\\\input{z}");
  expect(latex).toContain("{[}x\\textbar{}y] & 2/4, 1 failed & 15.0 & ");
  expect(latex).toContain("\\# 5\\% \\& \\textbackslash{}input\\{z\\}");
  expect(latex).not.toMatch(/[^\\][%_]|[^\n -~]/);
});

it("prints a table in parts that fit the terminal, and keeps each interval beside its mean", () => {
  const report = buildReport([run("a", [10, 20, 30, 40])]);
  const linesAt = (width?: number) => reportToText(report, width).trim().split("\n").slice(1);
  const cellsOf = (lines: string[], name: string) =>
    lines.filter((line) => line.startsWith(name)).map((line) => line.split(/ {2,}/).slice(1));
  expect(cellsOf(linesAt(), "Game")).toHaveLength(1);
  for (const width of [60, 80, 100]) {
    const lines = linesAt(width);
    expect(lines.filter((line) => line.length > width)).toEqual([]);
    expect(cellsOf(lines, "Game").map(([first]) => first)).not.toContain("95% interval");
    expect(cellsOf(lines, "Overall").flat()).toEqual(cellsOf(linesAt(), "Overall")[0]);
  }
});
