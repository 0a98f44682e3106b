import { type Game, peekShown } from "../game/index.js";
import { unknownWords, validActions } from "../world/index.js";
import { examineThings, senseExits } from "../world/senses/index.js";
import { EmulatorHaltedError } from "../zmachine/index.js";
import type { Aids } from "./aids.js";
import type { State } from "./environment.js";
import type { GameHidden } from "./game-state.js";

type GameAids = Required<Aids<State<GameHidden>>>;

/** Puts the game into a state and asks it a question, with nothing else in between. */
export type AskGame = <Answer>(state: State<GameHidden>, question: (game: Game) => Answer) => Promise<Answer>;

/** The reply to a command that is never played; `null` where the game is not waiting for one. */
export function freeLook(game: Game, command: string) {
  if (game.done || !game.atMainPrompt) return null;
  try {
    return peekShown(game, command).text;
  } catch (error) {
    // A look that was never played must not end the episode.
    if (error instanceof EmulatorHaltedError) return null;
    throw error;
  }
}

export const gameAids = (ask: AskGame): GameAids => ({
  validActions: async (state) =>
    state.hidden.validActions.length > 0 ? state.hidden.validActions : ask(state, validActions),
  async unknownWords(state, words) {
    return ask(state, (game) => words.filter((word) => unknownWords(game, word).length > 0));
  },
  peek: (state, command) => ask(state, (game) => freeLook(game, command)),
  room: async (state) => state.hidden.location,
  asking: (state) => ask(state, (game) => !game.atMainPrompt),
  awaitsKey: (state) => ask(state, (game) => game.prompt === "key"),
  statusLine: (state) => ask(state, (game) => game.statusLine),
  examine: (state, text) => ask(state, (game) => examineThings(game, text)),
  exits: (state) => ask(state, senseExits),
  game: (state) => ask(state, (game) => game.fork()),
});
