// What each pruning rule of the valid actions buys and costs: the search is run with that rule alone switched off.
// Options: --games a,b  --states N (of each walkthrough)  --rules a,b  --misses
import { parseArgs } from "node:util";
import type { Game } from "lanthorn";
import { openGame } from "../src/game/index.js";
import { prunedOutcomes } from "../src/world/actions/valid-actions.js";
import { probeCount } from "../src/world/index.js";
import { PRUNING_RULES, type PruningRule, pruningWithout } from "../src/world/state/pruning.js";
import { geometricMean, printTable } from "./support/figures.js";
import { walkthroughs } from "./support/reference.js";
import { Judge } from "./support/world-judge.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    states: { type: "string", default: "3" },
    rules: { type: "string" },
    misses: { type: "boolean" },
  },
});
const rules = PRUNING_RULES.filter((rule) => options.rules?.split(",").includes(rule) ?? true);

/** One state without one rule: the trials beside the usual number, the real outcomes gained, and the junk let in. */
const rows: { rule: PruningRule; game: string; trials: number; gained: number; junk: number }[] = [];
let outcomes = 0;

for (const { game: name, path, seed, steps } of walkthroughs(options.games)) {
  const game = await openGame(path, { seed });
  const commands = steps.map(({ command }) => command);
  // The switches are not in the package's API, so this game is the source's, and the judge takes it for the package's.
  const judged = game as unknown as Game;
  const marks = Judge.marksOf(judged, commands);
  const count = Number(options.states);
  const sampled = Array.from({ length: count }, (_, at) => Math.floor(((at + 0.5) * steps.length) / count));
  const search = (...off: PruningRule[]) => {
    const before = probeCount();
    const listed = prunedOutcomes(game, {}, pruningWithout(...off)).map(({ command }) => command);
    return { listed, trials: probeCount() - before };
  };

  game.reset();
  // The first search also studies the story.
  search();
  for (const [index, command] of commands.entries()) {
    if (sampled.includes(index)) {
      const judge = new Judge(judged, marks);
      const changeOf = (action: string) => judge.outcome(action).change;
      const usual = search();
      const reached = new Set(["", ...usual.listed.map(changeOf)]);
      outcomes += reached.size - 1;
      for (const rule of rules) {
        const { listed, trials } = search(rule);
        const added = listed.filter((action) => !usual.listed.includes(action));
        const gained = new Map(added.map((action) => [changeOf(action), action]));
        for (const change of reached) gained.delete(change);
        const junk = added.filter((action) => judge.isUseless(action, commands.slice(index, index + 50)));
        if (options.misses && gained.size > 0)
          console.log(rule, name, index, [...gained.values()].slice(0, 5));
        rows.push({
          rule,
          game: name,
          trials: trials / usual.trials,
          gained: gained.size,
          junk: junk.length,
        });
      }
    }
    game.step(command);
  }
}

printTable(
  ["Without", "Trials", "Most", "Junk listed", `Outcomes gained, beside ${outcomes}`, "Games that it serves"],
  rules.map((rule) => {
    const own = rows.filter((row) => row.rule === rule);
    const total = (field: "gained" | "junk") => own.reduce((sum, row) => sum + row[field], 0);
    const trials = own.map((row) => row.trials);
    const served = new Set(own.filter((row) => row.junk > 0 || row.trials >= 1.02).map(({ game }) => game));
    const times = (ratio: number) => `${ratio.toFixed(2)}×`;
    return [
      rule,
      times(geometricMean(trials)),
      times(Math.max(...trials)),
      total("junk"),
      total("gained"),
      served.size,
    ];
  }),
);
