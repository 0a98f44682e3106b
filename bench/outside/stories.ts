import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { type Game, validActions } from "lanthorn";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const STORY_FILE = /\.(z[1-8]|zblorb)$/;
const WANDERED_STEPS = 100;

function readSolution(file: string) {
  if (!existsSync(file)) return { seed: 1, solution: null };
  const lines = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  const seed = /^# seed (\d+)$/.exec(lines[0])?.[1];
  return seed ? { seed: Number(seed), solution: lines.slice(1) } : { seed: 1, solution: lines };
}

/** A folder's stories, or those in a comma-separated list of names, each with its solution if it has one. */
export function storiesIn(folder: string, games?: string) {
  return readdirSync(folder)
    .filter((file) => STORY_FILE.test(file))
    .map((file) => ({ name: parse(file).name, path: join(folder, file) }))
    .filter(({ name }) => games?.split(",").includes(name) ?? true)
    .map((story) => ({ ...story, ...readSolution(join(folder, `${story.name}.txt`)) }));
}

/** Random valid actions, up to an ending. They are played on a fork. */
export function wander(start: Game): string[] {
  const game = start.fork();
  const random = xoroshiro128plus(1);
  const commands: string[] = [];
  while (commands.length < WANDERED_STEPS && !game.done) {
    const actions = validActions(game);
    if (actions.length === 0) break;
    commands.push(actions[uniformInt(random, 0, actions.length - 1)]);
    game.step(commands[commands.length - 1]);
  }
  return commands;
}
