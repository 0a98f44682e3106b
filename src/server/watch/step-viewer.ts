import { setImmediate as breathe } from "node:timers/promises";
import type { Step } from "../../agents/index.js";
import type { Recording } from "../../evaluation/index.js";
import { type Game, openGame } from "../../game/index.js";
import { totalTokens } from "../../models/index.js";
import { MOST_TURNS, Playthrough } from "../../playthrough/index.js";
import { refusal } from "../http/api-error.js";
import { type MapView, mapOutline, viewMap } from "../map-view.js";
import { endsGame } from "./continuation.js";
import type { EpisodeView, ModelCalls, StepView } from "./schemas.js";

const STEPS_PER_BREATH = 100;

/** Shows an episode's steps. A playthrough of its commands adds what a trajectory leaves out: the rooms and the map. */
export class StepViewer {
  readonly #playthrough: Playthrough | null;
  #score: number | null;
  #plan: string | undefined;

  private constructor(game: Game | null) {
    this.#playthrough = game && new Playthrough(game);
    this.#score = game?.opening.score ?? null;
  }

  /** Steps can be read without their story, so one that is missing or has changed only costs the map. */
  static async open({ header, steps, result }: Recording): Promise<[StepViewer, EpisodeView]> {
    const { game: task, seed, settings } = header;
    const found = task.sha256 ? await openGame(task.file ?? task.name, { seed }).catch(() => null) : null;
    const game = found?.hash === task.sha256 ? found : null;
    const viewer = new StepViewer(game);
    const { text = "", score = null } = game?.opening ?? {};
    const room = game?.location ?? null;
    const opening = { number: 0, command: null, text, reward: 0, score, room, calls: 0, tokens: 0 };
    const followed: StepView[] = [opening];
    for (const step of steps) {
      // Results opens a trajectory on the server's thread, where other games wait.
      if (followed.push(viewer.#view(step)) % STEPS_PER_BREATH === 0) await breathe();
    }
    const view = {
      title: game?.title ?? task.name,
      agent: settings.agent,
      model: settings.model,
      seed,
      maxScore: game?.maxScore ?? result?.maxScore ?? null,
      maxSteps: settings.maxSteps,
      ending: result?.ending ?? null,
      steps: followed,
      map: viewer.map,
    };
    return [viewer, view];
  }

  get hasStory(): boolean {
    return this.#playthrough !== null;
  }

  get map(): MapView {
    return this.#playthrough ? viewMap(this.#playthrough.map) : [];
  }

  /** The step as it is shown, and whether it changed the map. */
  take(step: Step): [StepView, boolean] {
    const outline = () => this.#playthrough && mapOutline(this.#playthrough.map);
    const before = outline();
    return [this.#view(step), outline() !== before];
  }

  /** Gives the room where play goes on. Past the length of a playthrough, that is unknown. */
  #follow({ command, undone, playedOn }: Step) {
    const playthrough = this.#playthrough;
    if (!playthrough || playthrough.now.number >= MOST_TURNS) return null;
    if (command !== null && !undone && !playthrough.hasQuit) playthrough.play(command);
    if (playedOn === "restarted") playthrough.rewind(playthrough.line[0]);
    return playthrough.now.room;
  }

  #view(step: Step): StepView {
    const { command, text, score, external, invalid, undone, playedOn, decision, calls } = step;
    const room = this.#follow(step);
    // The recorded reward also holds the bonus at an episode's end, which is no points of the game.
    const reward = score === null || this.#score === null ? 0 : score - this.#score;
    if (!undone) this.#score = score;
    if (playedOn === "restarted") this.#score = this.#playthrough?.now.score ?? null;
    const { candidates, reasoning } = decision;
    const plan = decision.plan === this.#plan ? undefined : decision.plan;
    this.#plan = playedOn === "restarted" ? undefined : (plan ?? this.#plan);
    return {
      number: step.step,
      command,
      text,
      reward,
      score,
      room,
      candidates,
      reasoning,
      plan,
      external,
      invalid,
      undone,
      playedOn,
      endsGame: endsGame(step) || undefined,
      calls: calls.length,
      tokens: calls.reduce((total, { usage }) => total + totalTokens(usage), 0),
    };
  }
}

export function callsOf({ steps }: Recording, number: number): ModelCalls {
  const step = steps[number - 1];
  if (!step) throw refusal(404, `There is no step ${number}.`);
  return step.calls;
}
