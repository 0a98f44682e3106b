import { type Game, validActions } from "lanthorn";
import { cpuTimed } from "../support/timed.js";
import { CHAINS_OR_LISTS, Judge } from "../support/world-judge.js";

interface Options {
  states: number;
  isSolution: boolean;
  report: (miss: string) => void;
}

/** What the player would see after a command, with the dice held: the outcome where the object tree shows nothing. */
function viewAfter(game: Game, command: string) {
  const here = game.snapshot();
  const random = game.machine.randomState;
  try {
    game.step(command);
    game.machine.randomState = random;
    return [game.score, ...["look", "inventory"].map((look) => game.peek(look).text)].join();
  } catch {
    return "";
  } finally {
    game.restore(here);
  }
}

/** For each command, whether it changes the tree or the score; and whether any moves an object. */
function survey(game: Game, commands: string[], marks: Set<number>) {
  game.reset();
  const changes = commands.map((command) => {
    const { change } = new Judge(game, marks).outcome(command);
    game.step(command);
    return change;
  });
  return { changes, hasTree: changes.some((change) => change.includes(" in ")) };
}

/** Judges the lists at states spread evenly over those from which the next command changes the world. */
export function judgeActions(game: Game, commands: string[], { states, isSolution, report }: Options) {
  game.reset();
  const marks = Judge.marksOf(game, commands);
  const { changes, hasTree } = survey(game, commands, marks);
  const eligible = [...commands.keys()].filter(
    (index) => !CHAINS_OR_LISTS.test(commands[index]) && (changes[index] !== "" || !hasTree),
  );
  const sampled = new Set(eligible.filter((_, place) => place % Math.ceil(eligible.length / states) === 0));
  const result = { reached: [] as boolean[], useless: [] as boolean[], times: [] as number[] };

  game.reset();
  for (const [index, command] of commands.entries()) {
    if (!game.done && (sampled.has(index) || index === 0)) {
      const [listed, time] = cpuTimed(() => validActions(game));
      result.times.push(time);
      const judge = new Judge(game, marks);
      const outcome = (action: string) => (hasTree ? judge.outcome(action).change : viewAfter(game, action));
      const note = (kind: string, action: string) =>
        report(`${index} ${kind}: ${action} ${JSON.stringify(judge.outcome(action).text.slice(0, 70))}`);

      const wanted = outcome(command);
      if (isSolution && sampled.has(index) && (hasTree || wanted !== outcome("wait"))) {
        const isReached = listed.some((action) => outcome(action) === wanted);
        result.reached.push(isReached);
        if (!isReached) note("missed", command);
      }
      for (const action of listed.filter((action) => action !== "wait")) {
        const isUseless = judge.isUseless(action, commands.slice(index));
        result.useless.push(isUseless);
        if (isUseless) note("useless", action);
      }
    }
    game.step(command);
  }
  return result;
}
