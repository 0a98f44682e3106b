import { basename } from "node:path";
import { DEFAULT_MAX_STEPS, type Environment } from "../../environment/index.js";
import { sha256 } from "../../files/sha256.js";
import { importDefault } from "../own/import-default.js";
import { hashFiles, moduleFiles, unchangedFile } from "../own/own-files.js";
import { describeError } from "../run/jobs/job.js";
import {
  type EnvironmentRequest,
  type FoundTask,
  fileStem,
  type TaskSource,
  UNLISTED_SEED,
} from "./task-source.js";

/** With the trial's number and the ending, it is within what file systems allow. */
const LONGEST_STEM_BYTES = 200;

/** Any other value of `--env` names games or a campaign. */
export const isModule = (name: string) => /\.[cm]?[jt]s$/i.test(name);

async function makeEnvironment(file: string, request: EnvironmentRequest): Promise<Environment> {
  const exported = await importDefault(file, "environment");
  let made: Partial<Environment> | undefined;
  try {
    made = typeof exported === "function" ? await exported(request) : (exported as typeof made);
  } catch (cause) {
    throw new Error(`The environment in ${file} cannot be made: ${describeError(cause)}`, { cause });
  }
  if (typeof made?.reset !== "function" || typeof made.step !== "function") {
    throw new Error(
      `${file} must export by default an environment, { tasks, maxSteps, aids, reset, step, … }, or a function that gives one.`,
    );
  }
  const { tasks } = made;
  if (!Array.isArray(tasks) || tasks.length === 0 || !tasks.every((name) => name && typeof name === "string"))
    throw new Error(`The environment in ${file} must have tasks: a list of one or more names.`);
  return made as Environment;
}

function checkNames(names: readonly string[], file: string) {
  const stems = new Map<string, string>();
  for (const name of names) {
    const stem = fileStem(name);
    if (stems.has(stem))
      throw new Error(
        `The tasks "${stems.get(stem)}" and "${name}" of ${file} would share a file. Rename one.`,
      );
    if (Buffer.byteLength(stem) > LONGEST_STEM_BYTES)
      throw new Error(`The task "${name}" of ${file} has too long a name: over ${LONGEST_STEM_BYTES} bytes.`);
    stems.set(stem, name);
  }
}

/** What a run records of a user's environment, with its tasks and its own limit of steps. */
export async function surveyEnvironment(file: string, request: EnvironmentRequest) {
  const { tasks: names, maxSteps: limit = request.maxSteps ?? DEFAULT_MAX_STEPS } = await makeEnvironment(
    file,
    request,
  );
  if (!(limit >= 1 && limit === Math.floor(limit)))
    throw new Error(
      `The environment in ${file} must have maxSteps, a whole number of 1 or more, not ${limit}.`,
    );
  checkNames(names, file);
  const { sha256: envSha256, imports: envImports } = hashFiles(await moduleFiles(file));
  // Episodes are paired by their task's hash, so those of two versions never are.
  const tasks = names.map(
    (name): FoundTask => ({
      name,
      sha256: sha256(Buffer.from(JSON.stringify([envSha256, envImports, name]))),
      file: null,
      seed: UNLISTED_SEED,
      storyFile: null,
    }),
  );
  return { settings: { env: basename(file), envSha256, envImports }, tasks, limit };
}

export const ownEnvironments: TaskSource = {
  holds: (_, { envSha256 }) => envSha256 !== undefined,
  async open({ name }, request, { settings, envFiles = [], timeoutSeconds }) {
    const { env, envSha256, envImports } = settings;
    // A recording is data, and never chooses what code is run.
    if (envFiles.length === 0)
      throw new Error(`This episode was played in the environment ${env}. Name that file with --env.`);
    const file = unchangedFile("environment", envFiles, { sha256: envSha256, imports: envImports });
    const { guardEnvironment } = await import("../own/guard-environment.js");
    const make = (watched: EnvironmentRequest) => makeEnvironment(file, watched);
    const environment = await guardEnvironment(basename(file), make, request, timeoutSeconds);
    const taskIndex = environment.tasks.indexOf(name);
    if (taskIndex < 0) throw new Error(`The environment in ${file} no longer has the task "${name}".`);
    return { environment, taskIndex };
  },
};
