import { DEFAULT_MAX_STEPS } from "../../environment/index.js";
import { type Model, openModel } from "../../models/index.js";
import type { PlaySettings } from "../files/formats.js";
import { chooseTasks, findTasks } from "../tasks/open-task.js";
import { isModule, surveyEnvironment } from "../tasks/own-environments.js";
import type { EpisodeRequest } from "./episode-request.js";
import { resolvePlay, withModel } from "./play-settings.js";
import { withProtocol } from "./protocols.js";

export interface TaskOptions {
  /** Names, story files, folders or patterns; `all` is the whole suite. With a module as `env`, some of its tasks. */
  readonly games?: readonly string[];
  /** The path of a module whose default export is an `Environment` or gives one, or else what `games` takes. */
  readonly env?: string;
  /** The seed of trial 0; by default each game's benchmark seed. */
  readonly seed?: number;
}

/** Settles who plays what, and how. */
export async function planPlay(given: EpisodeRequest & TaskOptions) {
  const options = withProtocol(given);
  const { env, games = [], seed, protocol } = options;
  if (env && isModule(env)) return planInModule(env, options);
  const named = env ? [env, ...games] : games;
  const play = await resolvePlay(options, named);
  return { ...play, tasks: await findTasks(named.length === 0 && protocol ? [protocol] : named, seed) };
}

/** Replies are paid for only where they are recorded. */
const unrecorded = ({ name }: Model): Model => ({
  name,
  generate: () =>
    Promise.reject(new Error("call the model in reset or step, where its replies are recorded.")),
});

async function planInModule(file: string, options: EpisodeRequest & TaskOptions) {
  const play = await resolvePlay(options);
  const wanted = options.maxSteps ?? play.definition?.maxSteps;
  // One that takes no model while it is made may still ask for it in a step.
  let usesModel = Boolean(options.model || process.env.LANTHORN_MODEL);
  const {
    settings: own,
    tasks,
    limit,
  } = await surveyEnvironment(file, {
    maxSteps: wanted,
    includeValidActions: play.settings.includeValidActions,
    async model() {
      usesModel = true;
      return unrecorded(await openModel(options.model));
    },
  });
  if (options.maxSteps !== undefined && options.maxSteps > limit) {
    throw new Error(
      `The environment in ${file} stops at ${limit} steps, not ${options.maxSteps}. Export a function, which is given maxSteps.`,
    );
  }
  const steps = Math.min(limit, wanted ?? (Number.isFinite(limit) ? limit : DEFAULT_MAX_STEPS));
  const settings: PlaySettings = {
    ...play.settings,
    ...(usesModel && withModel(options)),
    maxSteps: Number.isFinite(steps) ? steps : null,
    ...own,
  };
  return { ...play, settings, tasks: chooseTasks(tasks, options.games ?? [], options.seed) };
}
