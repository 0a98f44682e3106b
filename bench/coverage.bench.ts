// How complete and how clean the valid actions are. Options: --games a,b  --every N (walkthrough steps)  --misses
// Jericho's real outcomes are the distinct changes to the object tree or the score that its listed actions make, less
// whatever waiting or looking around changes too, and the "moved" and "visited" marks (--count-marks keeps those).
// All the reference states count; the next move is sampled.
import { parseArgs } from "node:util";
import { openGame, validActions } from "lanthorn";
import { printTable } from "./support/figures.js";
import { readReference, walkthroughs } from "./support/reference.js";
import { CHAINS_OR_LISTS, Judge } from "./support/world-judge.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    every: { type: "string", default: "10" },
    misses: { type: "boolean" },
    "count-marks": { type: "boolean" },
  },
});
const MEASURES = {
  jericho: ["Jericho's real outcomes that we also reach", "≥ 98%"],
  next: ["Outcome of the walkthrough's next move reached", "≥ 95%"],
  // Any list reaches a move that leaves the tree and the score alone, since `wait` does too.
  shown: ["The same, of the moves that show in the tree or the score", "≥ 95%"],
  useless: ["Listed actions that are rejected or show no effect", "≤ 1%"],
};
type Measure = keyof typeof MEASURES;
const measures = Object.keys(MEASURES) as Measure[];
const tallies: { game: string; measure: Measure; counts: boolean }[] = [];

for (const { game: name, path, seed, steps } of walkthroughs(options.games)) {
  const game = await openGame(path, { seed });
  const jericho = readReference<{ step: number; actions: string[] }[]>(`valid-actions/${name}.json`);
  const commands = steps.map(({ command }) => command);
  const marks = Judge.marksOf(game, commands, { handling: !options["count-marks"] });

  game.reset();
  let eligible = 0;
  for (const [index, step] of steps.entries()) {
    const theirs = jericho.find((row) => row.step === index)?.actions;
    const isSampled =
      step.changes && !CHAINS_OR_LISTS.test(step.command) && ++eligible % Number(options.every) === 0;
    if (theirs || isSampled) {
      const tally = (measure: Measure, command: string, counts: boolean) => {
        tallies.push({ game: name, measure, counts });
        if (!options.misses || measure === "shown" || counts !== (measure === "useless")) return;
        const { change, text } = judge.outcome(command);
        console.log(
          `${measure} ${name} ${index}: ${command} [${change.slice(0, 50)}] ${JSON.stringify(text.slice(0, 70))}`,
        );
      };
      const judge = new Judge(game, marks);
      const ours = validActions(game);
      const reached = new Set(ours.map((command) => judge.outcome(command).change));
      const real = new Map(theirs?.map((command) => [judge.outcome(command).change, command]));
      real.delete("");
      for (const [change, command] of real) tally("jericho", command, reached.has(change));
      if (isSampled) {
        const { change } = judge.outcome(step.command);
        tally("next", step.command, reached.has(change));
        if (change !== "") tally("shown", step.command, reached.has(change));
      }
      const sequel = commands.slice(index);
      for (const command of theirs ? ours : []) {
        if (command !== "wait") tally("useless", command, judge.isUseless(command, sequel));
      }
    }
    game.step(step.command);
  }
}

function share(measure: Measure, game?: string) {
  const cases = tallies.filter((tally) => tally.measure === measure && (!game || tally.game === game));
  const count = cases.filter(({ counts }) => counts).length;
  return cases.length === 0
    ? ""
    : `${((100 * count) / cases.length).toFixed(1)}% (${count} of ${cases.length})`;
}
printTable(
  ["Game", "Jericho's outcomes", "Next move", "Next move, if it shows", "Useless"],
  [...new Set(tallies.map(({ game }) => game))].map((game) => [
    game,
    ...measures.map((measure) => share(measure, game)),
  ]),
);
printTable(
  ["Measure", "Target", "Figure"],
  measures.map((measure) => [...MEASURES[measure], share(measure)]),
);
