import { parse } from "node:path";
import { z } from "zod";
import type { Agent, Step, View } from "../agents/agent.js";
import { readUserText } from "../files/read-user-text.js";
import { findEntry } from "../game/index.js";
import type { Model } from "../models/index.js";
import { CommandListReader, type Listed, pausesForReturn } from "../playthrough/index.js";
import { Episode } from "./episode/episode.js";
import type { EpisodeResult } from "./episode/tally.js";
import { ReplayMismatchError, verifyValue } from "./episode/verify.js";
import { parseStored } from "./files/formats.js";
import { splitLines, withoutTornLine } from "./files/json-lines.js";
import { parseTrajectory, type Recording } from "./files/read-trajectory.js";
import { planPlay } from "./settings/plan-play.js";
import { asRecorded, isOfOtherRules } from "./tasks/as-recorded.js";
import { openTask } from "./tasks/open-task.js";

export interface ReplayOptions {
  /** The game of a plain list. For a recording, where to find its story file. */
  readonly game?: string;
  /** The user's environment, for a recording that was played in one. */
  readonly env?: string;
  /** For a plain list; by default the game's benchmark seed. */
  readonly seed?: number;
  onStart?(opening: string): void;
  /** `view` is where play goes on from. */
  onStep?(step: Step, view: View): void;
}

export interface Replay extends EpisodeResult {
  /** Whether the file had scores to verify. Where one differs, `replay` rejects. */
  readonly verified: boolean;
  /** The release that recorded it, if that had other rules. Its steps are shown as they were, and not verified. */
  readonly recordedBy?: string;
}

const LARGEST_FILE_MB = 500;
const TRAJECTORY_MARK = '"lanthorn-trajectory"';

/** What `lanthorn run --json` prints. */
const runResult = z.object({
  game: z.string(),
  seed: z.int(),
  score: z.number().nullable(),
  commands: z.array(z.string()),
  env: z.string().optional(),
  report: z.unknown().optional(),
});

const spectator = ({ onStart, onStep }: ReplayOptions): Agent => ({
  name: "replay",
  start(_, { observation }) {
    onStart?.(observation.prompt);
    return { act: () => null, observe: onStep };
  },
});

/** A campaign's narrator answers from the recording, and is never called. */
const recordedOnly = (name = ""): Model => ({
  name,
  generate: () =>
    Promise.reject(new ReplayMismatchError("The narrator is asked something that was not recorded.")),
});

async function replayRecording({ header, steps, receipts, result }: Recording, options: ReplayOptions) {
  const source = await openTask({ ...header.game, file: options.game ?? header.game.file }, header.settings, {
    envFiles: options.env ? [options.env] : [],
  });
  const isShown = isOfOtherRules(header);
  const episode = await Episode.start({
    environment: isShown ? async (open) => asRecorded(await source(open), steps) : source,
    agent: spectator(options),
    seed: header.seed,
    history: steps,
    receipts,
    model: recordedOnly(header.settings.model),
  });
  const played = await episode.finish();
  for (const field of result ? (["steps", "score", "peakScore", "maxScore", "won"] as const) : []) {
    verifyValue(`The result's ${field}`, result?.[field], played[field]);
  }
  const ending = result?.ending ?? played.ending;
  return { ...played, ending, verified: !isShown, ...(isShown && { recordedBy: header.lanthorn }) };
}

async function isPaused({ state, aids }: Episode) {
  const [asking = false, awaitsKey = false] = [await aids?.asking?.(state), await aids?.awaitsKey?.(state)];
  return !state.hidden.done && pausesForReturn({ asking, awaitsKey, text: state.observation.text });
}

export async function replayCommands(
  commands: readonly Listed[],
  game: string | undefined,
  options: ReplayOptions,
) {
  const { env, seed } = options;
  const model = recordedOnly("none");
  const {
    settings,
    tasks: [task],
  } = await planPlay({ agent: "random", model, games: game ? [game] : [], env, seed });
  const environment = await openTask(task, { ...settings, maxSteps: null }, { envFiles: env ? [env] : [] });
  const episode = await Episode.start({ environment, agent: spectator(options), seed: task.seed, model });
  for (const command of commands) {
    if (command !== null || (await isPaused(episode))) await episode.play(command ?? "");
  }
  await episode.advance();
  return episode.finish();
}

/** A file that can be played again: a trajectory, the output of `run --json`, or a plain list of commands. */
export interface Playable {
  readonly recording?: Recording;
  /** What the agent added to its result. */
  readonly report?: unknown;
  /** The name or the story file of its game. */
  readonly game?: string;
  play(watch: Pick<ReplayOptions, "onStart" | "onStep">): Promise<Replay>;
}

export function readPlayable(path: string, options: ReplayOptions = {}): Playable {
  const text = readUserText(path, LARGEST_FILE_MB, (bytes) =>
    bytes.includes(TRAJECTORY_MARK) ? withoutTornLine(bytes) : bytes,
  );
  if (!/^\s*\{/.test(text)) {
    const game = options.game ?? findEntry(parse(path).name)?.name;
    const commands = new CommandListReader(path).read(text);
    if (commands.every((command) => command === null)) throw new Error(`${path} holds no commands.`);
    if (!game && !options.env)
      throw new Error(`${path} is a plain list of commands, so name its game with --game.`);
    return {
      play: async (watch) => ({
        ...(await replayCommands(commands, game, { ...options, ...watch })),
        verified: false,
      }),
    };
  }
  if (options.seed !== undefined)
    throw new Error(`${path} has its own seed; --seed is for a plain list of commands.`);
  if (text.includes(TRAJECTORY_MARK)) {
    const recording = parseTrajectory(splitLines(text), path);
    const { header, result } = recording;
    return {
      recording,
      report: result?.report,
      game: options.game ?? header.game.file ?? header.game.name,
      play: (watch) => replayRecording(recording, { ...options, ...watch }),
    };
  }
  const { game: name, seed, score, commands, env, report } = parseStored(runResult, text, path);
  if (env && !options.env)
    throw new Error(`${path} was played in the environment ${env}. Name that file with --env.`);
  const game = options.game ?? name;
  return {
    report,
    game,
    async play(watch) {
      const played = await replayCommands(commands, game, { ...watch, seed, env: env && options.env });
      verifyValue("The final score", score, played.score);
      return { ...played, verified: true };
    },
  };
}

/** Plays a trajectory, the output of `run --json`, or a plain list of commands, and verifies what was recorded. */
export const replay = async (path: string, options: ReplayOptions = {}): Promise<Replay> =>
  readPlayable(path, options).play(options);
