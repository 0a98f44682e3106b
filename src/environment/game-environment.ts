import { freshSeed, type Game, openGame, shownText } from "../game/index.js";
import { validActions } from "../world/index.js";
import type { Action, Environment, ResetOptions, State } from "./environment.js";
import { type EnvironmentOptions, withDefaults } from "./environment-options.js";
import { gameAids } from "./game-aids.js";
import { type GameHidden, GameState, readGameState } from "./game-state.js";
import { resolveAction } from "./invalid-action.js";
import { createObservation, extendObservation } from "./observation.js";
import { createRewards, gameScoreReward } from "./rewards.js";

const NONE: readonly string[] = Object.freeze([]);

type Carried = Pick<GameHidden, "taskIndex" | "episodeStep" | "lastAction" | "prevScore">;

/** Every step restores its state's snapshot first, so one game serves any number of episodes and branches. */
export class GameEnvironment implements Environment<GameHidden> {
  readonly tasks: readonly string[];
  readonly maxSteps: number;
  readonly aids = gameAids(async (state, question) => {
    const game = await this.#game(this.#taskOf(state.hidden));
    game.restore(state.hidden.snapshot);
    return question(game);
  });
  readonly #games: (Game | string)[];
  readonly #options: ReturnType<typeof withDefaults>;

  /** A game given by its catalog name is opened on first use. */
  constructor(games: readonly (Game | string)[], options: EnvironmentOptions) {
    this.#games = [...games];
    this.#options = withDefaults(options);
    this.tasks = games.map((game) => (typeof game === "string" ? game : game.name));
    this.maxSteps = this.#options.maxSteps;
  }

  async reset({ taskIndex = 0, seed = freshSeed() }: ResetOptions = {}) {
    const game = await this.#game(taskIndex);
    const { score } = game.reset({ seed });
    const hidden = this.#hidden(game, { taskIndex, episodeStep: 0, lastAction: null, prevScore: score });
    const state = new GameState(createObservation(this.#withValidActions(shownText(game), hidden)), hidden);
    return { state, info: { task: game.name, seed } };
  }

  async step(state: State<GameHidden>, action: Action) {
    const { command, shown, reminder } = resolveAction(action, this.#options);
    const { episodeStep, score: prevScore, snapshot } = state.hidden;
    const taskIndex = this.#taskOf(state.hidden);
    const opening = this.#game(taskIndex);
    // Even a needless await is a measurable part of a step.
    const game = opening instanceof Promise ? await opening : opening;
    game.restore(snapshot);
    const printed = command === null ? "" : game.step(command).text;
    const reply = command === null ? "" : shownText(game);
    const hidden = this.#hidden(game, {
      taskIndex,
      episodeStep: episodeStep + 1,
      lastAction: command,
      prevScore,
    });
    const text = this.#withValidActions(reminder ? `${reminder}\n\n${reply}`.trimEnd() : reply, hidden);
    const nextState = new GameState(extendObservation(state.observation, shown, text), hidden);

    const invalidAction = reminder !== null;
    const terminated = hidden.done;
    const truncated = !terminated && hidden.episodeStep >= this.maxSteps;
    const rewards = [gameScoreReward(hidden, terminated || truncated)];
    for (const extra of this.#options.extraRewards) {
      const reward = await extra({ state, action, nextState, terminated, truncated });
      if (reward) rewards.push(reward);
    }
    return {
      nextState,
      rewards: createRewards(rewards),
      terminated,
      truncated,
      info: reply === printed ? { invalidAction } : { invalidAction, showsScreen: true as const },
    };
  }

  async serialize({ observation, hidden }: State<GameHidden>) {
    return JSON.stringify(new GameState(observation, hidden));
  }

  deserialize(text: string) {
    return readGameState(text, async (hidden) => {
      const taskIndex = this.#taskOf(hidden);
      return { taskIndex, game: await this.#game(taskIndex) };
    });
  }

  #taskOf({ taskIndex, gameName }: Pick<GameHidden, "taskIndex" | "gameName">) {
    const found = this.tasks[taskIndex] === gameName ? taskIndex : this.tasks.indexOf(gameName);
    if (found < 0) throw new Error(`This state is of ${gameName}, which this environment does not play.`);
    return found;
  }

  #game(taskIndex: number): Game | Promise<Game> {
    const game = this.#games[taskIndex];
    if (!game)
      throw new RangeError(
        `taskIndex is a whole number from 0 to ${this.tasks.length - 1}, not ${taskIndex}.`,
      );
    return typeof game === "string" ? this.#open(taskIndex, game) : game;
  }

  async #open(taskIndex: number, name: string) {
    const game = await openGame(name);
    this.#games[taskIndex] = game;
    return game;
  }

  #hidden(game: Game, { taskIndex, episodeStep, lastAction, prevScore }: Carried): GameHidden {
    const { score, moves, done, won } = game.turn;
    const { name: gameName, file: gameFile, seed, maxScore, location } = game;
    const snapshot = game.snapshot();
    const actions = this.#options.includeValidActions && !done ? validActions(game) : NONE;
    return {
      taskIndex,
      gameName,
      gameFile,
      seed,
      episodeStep,
      lastAction,
      score,
      prevScore,
      maxScore,
      moves,
      done,
      won,
      location,
      validActions: actions,
      snapshot,
    };
  }

  #withValidActions(text: string, { validActions: actions }: GameHidden) {
    if (actions.length === 0) return text;
    const { validActionsPrefix, validActionsSeparator } = this.#options.prompts;
    return `${text}\n\n${[validActionsPrefix, ...actions].join(validActionsSeparator)}`;
  }
}
