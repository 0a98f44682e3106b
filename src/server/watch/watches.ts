import { randomUUID } from "node:crypto";
import type { Step } from "../../agents/index.js";
import {
  findTasks,
  type Recording,
  readTrajectory,
  TrajectoryFile,
  type TrajectoryHeader,
  trajectoryHeader,
} from "../../evaluation/index.js";
import { findEntry } from "../../game/index.js";
import { refusal } from "../http/api-error.js";
import { chooseModel, choosePlayer } from "./choose-player.js";
import { endsGame, historyFor, whyNotContinued } from "./continuation.js";
import { OpenWatches } from "./open-watches.js";
import type { Control, PlayerChoice, WatchSummary } from "./schemas.js";
import { StepViewer } from "./step-viewer.js";
import type { Watch } from "./watch.js";
import { WatchFolder } from "./watch-folder.js";

const MOST_LISTED = 30;

export class Watches {
  readonly open: OpenWatches;
  readonly #folder: WatchFolder;

  constructor(
    folder: string,
    private readonly model: string | undefined,
  ) {
    this.#folder = new WatchFolder(folder);
    this.open = new OpenWatches(this.#folder);
  }

  get(id: string): Promise<Watch> {
    return this.open.get(id);
  }

  async start(place: string, choice: PlayerChoice, seed?: number): Promise<Watch> {
    const settings = await choosePlayer(choice, this.model);
    const [game] = await findTasks([place], seed);
    return this.#create(trajectoryHeader({ game, trial: 0, seed: game.seed }, settings), []);
  }

  async continue(recording: Recording, step: number, choice: PlayerChoice): Promise<Watch> {
    const { header, steps } = recording;
    if (step > steps.length) throw refusal(400, `The last step is ${steps.length}.`);
    const [{ hasStory }] = await StepViewer.open({ ...recording, steps: [] });
    const obstacle = whyNotContinued(recording, hasStory);
    if (obstacle) throw refusal(400, obstacle);
    if (step > 0 && endsGame(steps[step - 1]))
      throw refusal(400, `The game is over at step ${step}. Continue from an earlier one.`);
    const chosen = await choosePlayer(choice, this.model, header.settings);
    const settings = { ...chosen, maxSteps: chosen.maxSteps === null ? null : step + chosen.maxSteps };
    return this.#create({ ...header, settings }, historyFor(settings.agent, recording, step));
  }

  async control(id: string, order: Control): Promise<void> {
    if (order.action === "changeModel") await chooseModel(order.model, this.model);
    const watch = await this.get(id);
    if (order.action === "changeModel" && !watch.view.model)
      throw refusal(400, "This agent plays with no model.");
    await watch.control(order);
  }

  /** One that cannot be read is left out. */
  list(): WatchSummary[] {
    return this.#folder.latest(MOST_LISTED).flatMap(({ id, updatedAt }) => {
      try {
        return [{ ...this.#summarize(id), id, updatedAt }];
      } catch {
        return [];
      }
    });
  }

  delete(id: string): void {
    this.open.close(id);
    this.#folder.delete(id);
  }

  #summarize(id: string): Omit<WatchSummary, "id" | "updatedAt"> {
    const { header, steps, result } = readTrajectory(this.#folder.trajectory(id));
    const last = steps.findLast(({ undone }) => !undone);
    return {
      title: findEntry(header.game.name)?.title ?? header.game.name,
      agent: header.settings.agent,
      model: header.settings.model,
      seed: header.seed,
      steps: steps.length,
      // A step that restarted the game has the score of the life that it ended.
      score: result?.score ?? (last?.playedOn === "restarted" ? null : (last?.score ?? null)),
      status: this.open.peek(id)?.view.status ?? (result ? "finished" : "paused"),
      error: this.#folder.error(id),
      ending: result?.ending ?? null,
    };
  }

  #create(header: TrajectoryHeader, steps: readonly Step[]) {
    const id = randomUUID();
    TrajectoryFile.create(this.#folder.trajectory(id), header, steps);
    return this.get(id).catch((error) => {
      this.delete(id);
      throw error;
    });
  }
}
