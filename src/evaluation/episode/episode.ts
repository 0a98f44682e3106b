import { setImmediate as breathe } from "node:timers/promises";
import type { Agent, Decision, Json, OnEnd, Player, Step, View } from "../../agents/agent.js";
import { chatAgent } from "../../agents/chat.js";
import type { Action, Environment, Observation, ResetOptions, State } from "../../environment/index.js";
import type { Model, ModelSource } from "../../models/index.js";
import { CallLog, type CallOptions } from "./call-log.js";
import { playOn, sequelOf } from "./play-on.js";
import { stateShower } from "./show-state.js";
import { type Ending, type EpisodeResult, Tally } from "./tally.js";
import { toDecision, verifyStep } from "./verify.js";

/** As a function, it can open the episode's model for a narrator, whose calls are then recorded too. */
export type EnvironmentSource = Environment | ((model: () => Promise<Model>) => Promise<Environment>);

export interface EpisodeOptions extends ResetOptions, CallOptions {
  readonly environment: EnvironmentSource;
  /** Without one, `model` plays as a plain chat model. */
  readonly agent?: Agent;
  /** Continue from here instead of from a reset. */
  readonly state?: State;
  /** Recorded steps to play first. Each is verified and shown to the agent. */
  readonly history?: readonly Step[];
  /** The seed of the agent's own draws; by default the game's. */
  readonly agentSeed?: number;
  readonly notes?: string;
  /** What follows the end of the game; by default, what the agent prefers. */
  readonly onEnd?: OnEnd;
  onStep?(step: Step): void | Promise<void>;
  onProgress?(status: Record<string, Json>): void | Promise<void>;
}

/** A loop of promises alone would starve timers and Ctrl-C. */
const LONGEST_BUSY_MS = 20;

/** One agent in one environment, a move at a time. */
export class Episode {
  #state: State;
  #steps: number;
  #ending: Ending | null = null;
  #invalidActions = 0;
  #trimmedSteps = 0;
  #player!: Player;
  #withPastLives = (observation: Observation) => observation;
  readonly #start: State;
  readonly #agent: Agent;
  readonly #calls: CallLog;
  readonly #tally = new Tally();
  readonly #show: (state: State, step: number) => View;

  private constructor(
    private readonly options: Omit<EpisodeOptions, "environment"> & { readonly environment: Environment },
    state: State,
    calls: CallLog,
  ) {
    this.#agent = options.agent ?? chatAgent();
    this.#calls = calls;
    this.#show = stateShower(options.environment, this.#agent);
    this.#state = this.#start = state;
    this.#steps = state.hidden.episodeStep;
    this.#arrive(state.hidden.done ?? false);
  }

  static async start(options: EpisodeOptions): Promise<Episode> {
    const { environment: source, taskIndex, seed, signal = new AbortController().signal } = options;
    const calls = new CallLog(options);
    const environment = typeof source === "function" ? await source(() => calls.open()) : source;
    const state = options.state ?? (await environment.reset({ taskIndex, seed })).state;
    const episode = new Episode({ ...options, environment }, state, calls);
    const context = {
      seed: options.agentSeed ?? state.hidden.seed,
      maxSteps: environment.maxSteps,
      model: (source?: ModelSource) => calls.open(source),
      hasModel: options.model !== undefined,
      once: calls.once.bind(calls),
      notes: episode.#has("notes") ? options.notes : undefined,
      signal,
      progress: (status: Record<string, Json>) => options.onProgress?.(status),
    };
    episode.#player = await episode.#agent.start(context, episode.#view);
    for (const recorded of options.history ?? []) await episode.#replay(recorded);
    return episode;
  }

  get state() {
    return this.#state;
  }

  get aids() {
    return this.options.environment.aids;
  }

  get over() {
    return this.#ending !== null;
  }

  /**
   * The agent moves once. `null` when the episode is over, or the agent stops. `approve` is awaited between its choice
   * and the move, which is not made if that rejects.
   */
  async advance(approve?: () => Promise<void>): Promise<Step | null> {
    if (this.over) return null;
    try {
      const answer = await this.#player.act(this.#view);
      if (approve) await approve();
      this.#calls.requireReplies();
      if (answer !== null) return await this.#take(toDecision(answer, this.#agent.name), {});
    } catch (error) {
      await this.#calls.abandonStep(error);
      throw error;
    }
    this.#ending = "agent stopped";
    return null;
  }

  /** Someone else moves, and the agent watches. It may reopen an episode, as UNDO at a game's last question does. */
  async play(action: Action | string): Promise<Step> {
    if (this.#steps >= this.options.environment.maxSteps)
      throw new Error("The episode is at its limit of steps.");
    return this.#take(typeof action === "string" ? { text: action } : action, { external: true });
  }

  /** The agent moves until the episode is over, or `signal` stops it. */
  async run(signal = this.options.signal): Promise<void> {
    for (let rested = performance.now(); !this.over; await this.advance()) {
      if (performance.now() - rested > LONGEST_BUSY_MS)
        rested = await breathe().then(() => performance.now());
      signal?.throwIfAborted();
    }
  }

  async finish(): Promise<EpisodeResult> {
    const farewell = this.over ? await this.#player.finish?.(this.#view) : undefined;
    const { taskIndex, seed, score, maxScore, moves, won } = this.#state.hidden;
    const { peakScore, rooms, curve, commands, deaths, restarts } = this.#tally;
    return {
      game: this.options.environment.tasks[taskIndex],
      seed,
      score,
      maxScore,
      peakScore,
      steps: this.#steps,
      moves,
      won,
      ending: this.#ending ?? "interrupted",
      finalText: this.#state.observation.text,
      deaths,
      restarts,
      rooms,
      invalidActions: this.#invalidActions,
      trimmedSteps: this.#trimmedSteps || undefined,
      usage: this.#calls.usage,
      curve,
      commands,
      notes: farewell?.notes,
      report: farewell?.report,
    };
  }

  get #view() {
    const view = this.#show(this.#state, this.#steps);
    return { ...view, observation: this.#withPastLives(view.observation) };
  }

  #has(aid: "undo" | "notes") {
    return this.#agent.aids?.includes(aid) ?? false;
  }

  #arrive(done: boolean) {
    const { hidden } = this.#state;
    this.#tally.visit(this.#steps, hidden);
    if (done) this.#ending = hidden.won ? "won" : "game over";
    else this.#ending = this.#steps >= this.options.environment.maxSteps ? "step limit" : null;
  }

  async #replay(recorded: Step) {
    const player = this.#player;
    if (!player.observe && !player.stateless && !recorded.external) {
      await this.#calls.rehearse(recorded.calls, () => player.act(this.#view));
    }
    this.#calls.isOnRecord = true;
    await this.#take(recorded.decision, { recorded });
    this.#calls.isOnRecord = false;
  }

  async #take(
    decision: Decision,
    { external, recorded }: { external?: true; recorded?: Step },
  ): Promise<Step> {
    const { nextState, rewards, terminated, info } = await this.options.environment.step(
      this.#state,
      decision,
    );
    const { lastAction: command, score, moves, won } = nextState.hidden;
    const played: Step = {
      step: this.#steps + 1,
      decision,
      external,
      command,
      invalid: info.invalidAction || undefined,
      text: nextState.observation.text,
      reward: rewards.total,
      score,
      moves,
      done: terminated,
      won,
      calls: this.#calls.closeStep(recorded?.calls),
    };
    if (recorded) verifyStep(recorded, played, info.showsScreen);
    const step = recorded ?? (terminated && !external ? await this.#afterEnd(played, nextState) : played);
    if (!recorded) await this.options.onStep?.(step);

    this.#steps++;
    if (step.invalid) this.#invalidActions++;
    if (step.decision.turnsLeftOut) this.#trimmedSteps++;
    if (terminated && !won && this.#ending !== "game over") this.#tally.deaths++;
    if (!step.undone) {
      this.#state = nextState;
      if (command !== null) this.#tally.commands.push(command);
    }
    if (step.playedOn === "restarted") this.#restart();
    this.#arrive(terminated && !step.undone && !step.playedOn);
    await this.#player.observe?.(step, this.#view);
    return step;
  }

  async #afterEnd(step: Step, state: State): Promise<Step> {
    const { environment, onEnd = this.#agent.onEnd ?? "stop" } = this.options;
    if (this.#has("undo") && (await this.#player.undo?.(step))) return { ...step, undone: true };
    const playedOn =
      step.step < environment.maxSteps && (await playOn(onEnd, environment, state, this.#tally.peakScore));
    return playedOn ? { ...step, playedOn } : step;
  }

  #restart() {
    this.#tally.restart(this.#steps, this.#state.hidden);
    this.#withPastLives = sequelOf(this.#view.observation, this.#start.observation);
    this.#state = this.#start;
  }
}
