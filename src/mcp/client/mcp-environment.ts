import type { Client } from "@modelcontextprotocol/client";
import { withDefaults } from "../../environment/environment-options.js";
import {
  type Aids,
  createObservation,
  createRewards,
  type Environment,
  extendObservation,
  gameScoreReward,
  type InvalidActionOptions,
  resolveAction,
  type State,
} from "../../environment/index.js";
import type { SensedExit, Sighting } from "../../world/senses/index.js";
import type { GameView } from "../games/game-view.js";
import { LONGEST_ACTION, LONGEST_TEXT } from "../tools/inputs.js";
import { RemoteGames, type Trail } from "./remote-games.js";
import { type RemoteHidden, readRemoteState, writeRemoteState } from "./remote-state.js";

export interface McpEnvironmentOptions extends InvalidActionOptions {
  readonly maxSteps?: number;
}

export interface McpEnvironment extends Environment<RemoteHidden> {
  /** Closes its games on the server. The client stays connected. */
  close(): Promise<void>;
}

/** A game takes any text, with line ends as spaces and cut to its buffer. The server would refuse both. */
const oneLine = (command: string) => command.slice(0, LONGEST_ACTION).replace(/(?!^)[\r\n]/g, " ");

function standing({ trail, view }: { trail: Trail; view: GameView }) {
  const { seed, score, maxScore, moves, done, won, asking, location, screen, otherStatus } = view;
  const awaitsKey = screen !== null;
  return { trail, seed, score, maxScore, moves, done, won, asking, location, awaitsKey, otherStatus };
}

function remoteAids(games: RemoteGames, tools: string[]): Aids<State<RemoteHidden>> {
  const ask = <Answer>({ hidden }: State<RemoteHidden>, tool: string, input?: object) =>
    games.ask<Answer>(hidden.trail, tool, input);
  const validActions = async (state: State<RemoteHidden>) =>
    (await ask<{ actions: string[] }>(state, "valid_actions")).actions;
  return {
    room: async ({ hidden }) => hidden.location,
    asking: async ({ hidden }) => hidden.asking,
    awaitsKey: async ({ hidden }) => hidden.awaitsKey,
    statusLine: async ({ hidden }) => hidden.otherStatus,
    examine: async (state, text) =>
      (await ask<{ things: Sighting[] }>(state, "examine", { text: text.slice(0, LONGEST_TEXT) })).things,
    exits: async (state) => (await ask<{ exits: SensedExit[] }>(state, "exits")).exits,
    peek: async (state, action) =>
      (await ask<{ text: string | null }>(state, "peek", { action: oneLine(action) })).text,
    unknownWords: async (state, words) =>
      (await ask<{ unknown: string[] }>(state, "check_words", { words })).unknown,
    ...(tools.includes("valid_actions") && { validActions }),
  };
}

/** An environment whose games run on a Lanthorn MCP server, through a client that is already connected. */
export async function createMcpEnvironment(
  client: Client,
  names: string | readonly string[],
  options: McpEnvironmentOptions = {},
): Promise<McpEnvironment> {
  const { maxSteps } = withDefaults(options);
  const tasks = [names].flat();
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  if (!tools.includes("new_game"))
    throw new Error("This server has no new_game. Serve Lanthorn's full tools.");
  const games = new RemoteGames(client);

  return {
    tasks,
    maxSteps,
    aids: remoteAids(games, tools),

    async reset({ taskIndex = 0, seed } = {}) {
      const task = tasks[taskIndex];
      if (!task)
        throw new RangeError(`taskIndex is a whole number from 0 to ${tasks.length - 1}, not ${taskIndex}.`);
      const started = await games.start(task, seed);
      const hidden = { ...standing(started), taskIndex, episodeStep: 0, lastAction: null };
      return {
        state: { observation: createObservation(started.view.display ?? started.view.text), hidden },
        info: { task, seed: hidden.seed },
      };
    },

    async step({ observation, hidden: before }, action) {
      const { command, shown, reminder } = resolveAction(action, options);
      const played = command === null ? null : await games.play(before.trail, oneLine(command));
      const hidden = {
        ...before,
        ...(played && standing(played)),
        episodeStep: before.episodeStep + 1,
        lastAction: command,
      };
      const text = [reminder, played?.view.display ?? played?.view.text].filter(Boolean).join("\n\n");
      const terminated = hidden.done;
      const truncated = !terminated && hidden.episodeStep >= maxSteps;
      return {
        nextState: { observation: extendObservation(observation, shown, text), hidden },
        rewards: createRewards([
          gameScoreReward({ ...hidden, prevScore: before.score }, terminated || truncated),
        ]),
        terminated,
        truncated,
        info: { invalidAction: reminder !== null },
      };
    },

    serialize: async (state) => writeRemoteState(state),
    deserialize: async (text) => readRemoteState(text, tasks),
    close: () => games.closeAll(),
  };
}
