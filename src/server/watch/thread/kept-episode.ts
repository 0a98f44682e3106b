import type { Agent } from "../../../agents/index.js";
import {
  Episode,
  type EpisodeOptions,
  type EpisodeResult,
  loadAgent,
  openTask,
  samplingOf,
  type TrajectoryFile,
} from "../../../evaluation/index.js";

/** Stands in for the agent while only a person moves, which needs no model. */
const BYSTANDER: Agent = { name: "bystander", start: () => ({ stateless: true, act: () => null }) };

type Hooks = Required<Pick<EpisodeOptions, "aroundCall" | "onProgress" | "onStep">>;

/** An episode that is kept in a trajectory. It is brought back to life only when someone is to move. */
export class KeptEpisode {
  #live: { episode: Episode; agent: Agent } | undefined;
  #stop = new AbortController();

  constructor(
    private readonly file: TrajectoryFile,
    private readonly hooks: Hooks,
  ) {}

  get playsOutWhenStopped(): boolean {
    return this.#live?.agent.playsOutWhenStopped ?? false;
  }

  async forPerson(): Promise<Episode> {
    return this.#live?.episode ?? this.#revive(BYSTANDER);
  }

  async forAgent(): Promise<Episode> {
    if (this.#live && this.#live.agent !== BYSTANDER) return this.#live.episode;
    const { agent, agentOptions } = this.file.header.settings;
    return this.#revive(await loadAgent(agent, agentOptions));
  }

  /** Each call that was made names its own model, so the header names the one that plays on. */
  changeModel(model: string): void {
    this.file.changeSettings({ model });
    this.#live = undefined;
  }

  /** Ends a search, with the best that it has found. */
  stop(): void {
    this.#stop.abort();
  }

  async finish(): Promise<EpisodeResult> {
    try {
      const result = await (await this.forPerson()).finish();
      this.file.append({ type: "result", ...result });
      return result;
    } finally {
      this.#live = undefined;
      this.#stop = new AbortController();
    }
  }

  async #revive(agent: Agent) {
    const { file, hooks } = this;
    const { header, steps: history, receipts } = file.read();
    const { settings, seed, notes } = header;
    const episode = await Episode.start({
      ...hooks,
      environment: await openTask(header.game, settings),
      agent,
      seed,
      history,
      receipts,
      notes,
      onEnd: settings.onEnd ?? "stop",
      signal: this.#stop.signal,
      model: settings.model,
      sampling: samplingOf(settings, header.trial),
      onReceipt: async (receipt) => file.append({ type: "receipt", ...receipt }),
      onStep(step) {
        file.append({ type: "step", ...step });
        return hooks.onStep(step);
      },
    });
    this.#live = { episode, agent };
    return episode;
  }
}
