import type { Game } from "../../game/index.js";
import type { EmulatorHaltedError } from "../../zmachine/index.js";
import { searchByAsking } from "../asking/search-by-asking.js";
import { modelOf, type StoryModel } from "../model/story-model.js";
import { FULL_PRUNING, type Pruning } from "../state/pruning.js";
import { Trial } from "../state/trial.js";
import { Collector } from "./listing/collector.js";
import type { Outcome } from "./listing/outcome.js";
import { searchCommands } from "./search-commands.js";
import { answerPrompt } from "./trial/answer-prompt.js";

export interface ProbeOptions {
  /** False leaves out what only an unusual wording does, such as a check that it skips. That is quicker. */
  loopholes?: boolean;
  /** Asked before a command is tried. One that it leaves out counts as having done nothing. */
  skip?: (command: string) => boolean;
  /** Hears of each command that was tried and changed nothing. */
  onRefusal?: (command: string, reply: string) => void;
  /** Hears of each command that faults, and is therefore left out. */
  onHalt?: (error: EmulatorHaltedError) => void;
}

/** About half a second. The most natural commands are tried first, so a search that stops here loses the rarest. */
const MOST_WORK = 220_000_000;

/** One natural command for each distinct change that the player can make to the world now. */
export const validActions = (game: Game, options?: ProbeOptions): string[] =>
  actionOutcomes(game, options).map(({ command }) => command);

/** The valid actions, each with what it leads to. */
export const actionOutcomes = (game: Game, options: ProbeOptions = {}): Outcome[] =>
  prunedOutcomes(game, options, FULL_PRUNING);

/** The same with a choice of pruning rules, to measure them. */
export function prunedOutcomes(game: Game, options: ProbeOptions, pruning: Pruning): Outcome[] {
  const mostWork = pruning.workLimit ? MOST_WORK : Infinity;
  return collect(game, { ...options, pruning, mostWork }, (collector, model) => {
    if (game.atMainPrompt) {
      if (model.inquiry) searchByAsking(model, model.inquiry, collector);
      else {
        searchCommands(model, collector, options.loopholes ?? true);
        collector.dropEchoes();
      }
    } else if (!game.done || /\b(yes|no)\b|reincarnat|resurrect/i.test(game.turn.text.slice(-300)))
      answerPrompt(model, collector);
    collector.trial.rewind();
    const waiting = game.prompt === "line" ? collector.trial.wait() : null;
    if (waiting) collector.add("wait", waiting);
  });
}

/** Those of `commands` that change the world, keeping the first for each distinct change. */
export function tryActions(game: Game, commands: Iterable<string>, options: ProbeOptions = {}): Outcome[] {
  return collect(game, options, (collector) => {
    for (const command of commands) collector.offer(command);
  });
}

/** Whether playing a command now would differ from letting a turn pass. */
export const changesWorld = (game: Game, command: string): boolean => tryActions(game, [command]).length > 0;

function collect(
  game: Game,
  { onHalt, onRefusal, skip, pruning, mostWork }: ProbeOptions & { pruning?: Pruning; mostWork?: number },
  search: (collector: Collector, model: StoryModel) => void,
) {
  if (game.prompt === "quit") return [];
  const model = modelOf(game);
  const here = game.snapshot();
  try {
    const collector = new Collector(new Trial(game, model, onHalt, pruning), skip, mostWork, onRefusal);
    search(collector, model);

    return collector.outcomes;
  } finally {
    game.restore(here);
  }
}
