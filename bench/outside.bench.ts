// Stories from outside the suite: do their facts agree with what they print, and how good are their valid actions?
// Options: --folder DIR  --games a,b  --states N (judged in each story)  --misses
// NAME.txt beside a story is its solution, a command a line, after an optional "# seed N". Without one, it is wandered.
import { parseArgs } from "node:util";
import { openGame } from "lanthorn";
import { judgeActions } from "./outside/judge-actions.js";
import { FACTS, judgeFacts } from "./outside/judge-facts.js";
import { storiesIn, wander } from "./outside/stories.js";
import { median, printTable } from "./support/figures.js";
import { sharedPath } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    folder: { type: "string", default: sharedPath("inputs/outside") },
    games: { type: "string" },
    states: { type: "string", default: "25" },
    misses: { type: "boolean" },
  },
});

const results = [];
for (const { name, path, seed, solution } of storiesIn(options.folder, options.games)) {
  const report = (miss: string) => options.misses && console.log(`${name} ${miss}`);
  const game = await openGame(path, { seed });
  const commands = solution ?? wander(game);
  const facts = judgeFacts(game, commands, report);
  const actions = judgeActions(game, commands, {
    states: Number(options.states),
    isSolution: !!solution,
    report,
  });
  results.push({ name, facts, ...actions });
}

const share = (cases: boolean[]) => {
  const count = cases.filter(Boolean).length;
  return cases.length === 0
    ? ""
    : `${((100 * count) / cases.length).toFixed(1)}% (${count} of ${cases.length})`;
};
const spread = (times: number[]) =>
  times.length === 0 ? "" : `${median(times).toFixed(1)}, ${Math.max(...times).toFixed(0)}`;
printTable(
  ["Story", ...FACTS, "Next move", "Do nothing", "Median, most ms"],
  results.map(({ name, facts, reached, useless, times }) => [
    name,
    ...FACTS.map((fact) => facts[fact]),
    share(reached),
    share(useless),
    spread(times),
  ]),
);
const verdicts = results.map(({ facts }) => Object.values(facts));
printTable(
  ["Measure", "Target", "Figure"],
  [
    [
      "Stories whose score, maximum, room and ending agree with what they print",
      "≥ 95%",
      share(verdicts.map((all) => all.every((verdict) => verdict === "agrees"))),
    ],
    [
      "Stories where one is wrong, not just unknown",
      "0",
      share(verdicts.map((all) => all.includes("wrong"))),
    ],
    ["The solution's next move reached", "≥ 95%", share(results.flatMap(({ reached }) => reached))],
    ["Listed actions that do nothing", "≤ 3%", share(results.flatMap(({ useless }) => useless))],
    [
      "A state's valid actions: median, most ms",
      "≤ 50, ≤ 1,000",
      spread(results.flatMap(({ times }) => times)),
    ],
    [
      "The same without each story's first state, in which it may be studied",
      "",
      spread(results.flatMap(({ times }) => times.slice(1))),
    ],
  ],
);
