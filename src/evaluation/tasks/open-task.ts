import { expandGameName } from "../../environment/create-environment.js";
import type { Action, Environment, InvalidActionOptions } from "../../environment/index.js";
import { checkSeed } from "../../game/seed.js";
import type { EnvironmentSource } from "../episode/episode.js";
import type { PlaySettings } from "../files/formats.js";
import { PROTOCOLS } from "../settings/protocols.js";
import { isCampaign } from "./campaign-name.js";
import { campaigns, findCampaign } from "./campaigns.js";
import { ownEnvironments } from "./own-environments.js";
import { findStory, stories } from "./stories.js";
import { storyFilesOf } from "./story-files.js";
import { type AtHand, type FoundTask, fileStem, type NamedTask } from "./task-source.js";

const SOURCES = [ownEnvironments, campaigns, stories];

const ONE_LINE: InvalidActionOptions = {
  advanceOnInvalid: null,
  invalidActionText: null,
  invalidActionObservation: "Nothing was played. Give one command, on one line.",
};

const gamesOf = (name: string): readonly string[] =>
  Object.entries(PROTOCOLS).find(([known]) => known === name.trim().toLowerCase())?.[1].games ??
  expandGameName(name);

async function tasksOf(name: string): Promise<FoundTask[]> {
  if (isCampaign(name)) return [await findCampaign(name)];
  const files = await storyFilesOf(name);
  if (!files) return [await findStory(name)];
  const tasks: FoundTask[] = [];
  for (const { file } of files) tasks.push(await findStory(file));
  // Generated games in different folders often have one name.
  const hashes = new Map(tasks.map(({ name, sha256 }) => [fileStem(name), sha256]));
  const isShared = ({ name, sha256 }: FoundTask) => hashes.get(fileStem(name)) !== sha256;
  const shared = new Set(tasks.filter(isShared).map(({ name }) => fileStem(name)));
  return tasks.map((task, index) =>
    shared.has(fileStem(task.name)) ? { ...task, name: files[index].place } : task,
  );
}

function seeded(tasks: readonly FoundTask[], seed?: number): FoundTask[] {
  if (seed !== undefined) checkSeed(seed);
  if (tasks.length === 0) throw new Error("Name at least one game.");
  return tasks.map((task) => ({ ...task, seed: seed ?? task.seed }));
}

/** Finds, and where needed fetches, every game that is named. A game that is named twice counts once. */
export async function findTasks(names: readonly string[], seed?: number): Promise<FoundTask[]> {
  const tasks = new Map<string, FoundTask>();
  for (const name of names.flatMap(gamesOf)) {
    for (const task of await tasksOf(name)) {
      const twin = tasks.get(fileStem(task.name));
      if (twin && twin.sha256 !== task.sha256) {
        throw new Error(
          `${twin.storyFile} and ${task.storyFile} are different games with one name. Rename one, or name a folder or a pattern that holds both.`,
        );
      }
      tasks.set(fileStem(task.name), twin ?? task);
    }
  }
  return seeded([...tasks.values()], seed);
}

/** Those of an environment's tasks that are named, or all of them. */
export function chooseTasks(offered: readonly FoundTask[], names: readonly string[], seed?: number) {
  const byName = new Map(offered.map((task) => [task.name, task]));
  const chosen = names.flatMap((name) => {
    const found = byName.get(name) ?? (name === "all" && offered);
    if (found) return found;
    const some = [...byName.keys()].slice(0, 10).join(", ");
    throw new Error(
      `The environment has no task "${name}". It has ${some}${offered.length > 10 ? ", …" : "."}`,
    );
  });
  return seeded(names.length > 0 ? [...new Set(chosen)] : offered, seed);
}

const heldToOneLine = (action: Action): Action =>
  action.text.trim().includes("\n") ? { ...action, invalid: true } : { ...action, text: action.text.trim() };

/** The environment that a trajectory is played in. Its `reset` starts that task. */
export async function openTask(
  task: NamedTask,
  settings: PlaySettings,
  atHand: AtHand = {},
): Promise<Exclude<EnvironmentSource, Environment>> {
  const { includeValidActions, oneLine } = settings;
  const maxSteps = settings.maxSteps ?? Number.POSITIVE_INFINITY;
  const [source] = SOURCES.filter(({ holds }) => holds(task, settings));
  return async (model) => {
    const request = { maxSteps, includeValidActions, model, ...(oneLine && ONE_LINE) };
    const { environment, taskIndex } = await source.open(task, request, { ...atHand, settings });
    return {
      tasks: environment.tasks,
      maxSteps,
      aids: environment.aids,
      reset: (options) => environment.reset({ ...options, taskIndex }),
      step: (state, action) => environment.step(state, oneLine ? heldToOneLine(action) : action),
      serialize: (state) => environment.serialize(state),
      deserialize: (text) => environment.deserialize(text),
    };
  };
}
