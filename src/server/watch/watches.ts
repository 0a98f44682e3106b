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
import { LIMITS } from "../limits.js";
import { chooseModel, choosePlayer } from "./choose-player.js";
import { endsGame, historyFor, whyNotContinued } from "./continuation.js";
import { OpenJournals } from "./open-journals.js";
import type { Control, PlayerChoice, WatchSummary } from "./schemas.js";
import { StepViewer } from "./step-viewer.js";
import { Watch } from "./watch.js";

const MOST_LISTED = 30;

/** Each watch is kept as an ordinary trajectory, which `lanthorn replay` can check. */
export class Watches {
  readonly journals: OpenJournals<Watch>;
  readonly #ready = new Map<string, Watch>();

  constructor(
    folder: string,
    private readonly model: string | undefined,
  ) {
    const open = async (id: string, file: string) => {
      const events = { onChange: () => this.journals.touch(id), onCrash: () => this.journals.close(id) };
      const watch = await Watch.open(id, file, events);
      this.#ready.set(id, watch);
      return watch;
    };
    this.journals = new OpenJournals({ folder, noun: "watched episode", capacity: LIMITS.openWatches, open });
  }

  get(id: string): Promise<Watch> {
    this.#freeThreads(id);
    return this.journals.get(id);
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

  list(): WatchSummary[] {
    return this.journals.latest(MOST_LISTED, (id, file) => {
      const { header, steps, result } = readTrajectory(file);
      const { game, seed, settings } = header;
      const title = findEntry(game.name)?.title ?? game.name;
      const last = steps.findLast(({ undone }) => !undone);
      // A step that restarted the game has the score of the life that it ended.
      const score = result?.score ?? (last?.playedOn === "restarted" ? null : (last?.score ?? null));
      const live = this.journals.isOpen(id) ? this.#ready.get(id)?.view : undefined;
      const { status = result ? "finished" : "paused", error = null } = live ?? {};
      const { agent, model } = settings;
      return {
        title,
        agent,
        model,
        seed,
        steps: steps.length,
        score,
        status,
        error,
        ending: result?.ending ?? null,
      };
    });
  }

  #create(header: TrajectoryHeader, steps: readonly Step[]) {
    const id = randomUUID();
    TrajectoryFile.create(this.journals.file(id), header, steps);
    this.#freeThreads(id);
    return this.journals.adopt(id);
  }

  /** A dormant watch gives up its thread when another needs one. */
  #freeThreads(wanted: string) {
    for (const [id, watch] of this.#ready) {
      if (watch.isDormant && this.journals.isFull && !this.journals.isOpen(wanted)) this.journals.close(id);
      if (!this.journals.isOpen(id)) this.#ready.delete(id);
    }
  }
}
