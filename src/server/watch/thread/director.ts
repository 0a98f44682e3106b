import { once } from "node:events";
import { setImmediate as breathe, setTimeout as rest } from "node:timers/promises";
import type { Step } from "../../../agents/index.js";
import { TrajectoryFile } from "../../../evaluation/index.js";
import { messageOf, refusal } from "../../http/api-error.js";
import { LIMITS } from "../../limits.js";
import type { Control, WatchUpdate, WatchView } from "../schemas.js";
import { StepViewer } from "../step-viewer.js";
import {
  type ControlEvent,
  type Controls,
  isStill,
  nextControls,
  PAUSED,
  tooManyWaiting,
} from "./controls.js";
import { KeptEpisode } from "./kept-episode.js";
import { MoveDropped, MoveGate } from "./move-gate.js";
import { SearchCurve } from "./search-curve.js";

const FIRST_REST_MS = 250;

/** Runs an episode as a person directs it. `controls.ts` says what each order does; this carries it out. */
export class Director {
  #restMs = FIRST_REST_MS;
  /** What a person has asked for that must not happen in the middle of the agent's move. It goes first. */
  readonly #errands: (() => Promise<void>)[] = [];
  readonly #search = new SearchCurve();
  readonly #gate: MoveGate;
  readonly #kept: KeptEpisode;

  private constructor(
    file: TrajectoryFile,
    private controls: Controls,
    private readonly viewer: StepViewer,
    private readonly show: (update: WatchUpdate) => void,
  ) {
    const gate = new MoveGate({
      isHeld: () => isStill(this.controls),
      show,
      onFailure: (error) => this.#fail(error),
    });
    this.#gate = gate;
    this.#kept = new KeptEpisode(file, {
      aroundCall: (request, send, model) => gate.call(request, send, model),
      onStep: (step) => this.#showStep(step),
      onProgress: async (status) => {
        await gate.pass();
        const update = this.#search.add(status);
        if (update) show(update);
      },
    });
    void this.#work();
  }

  static async open(path: string, show: (update: WatchUpdate) => void): Promise<[Director, WatchView]> {
    const file = new TrajectoryFile(path);
    const recording = file.read();
    const [viewer, view] = await StepViewer.open(recording);
    const controls: Controls = recording.result ? { status: "finished" } : PAUSED;
    const idle = { restMs: FIRST_REST_MS, call: null, error: null, isSearching: false, search: [] };
    return [new Director(file, controls, viewer, show), { ...view, ...idle, status: controls.status }];
  }

  /** Resolves when the order has taken effect: for a person's move, when it has been played. */
  async control(order: Control): Promise<void> {
    if (this.#errands.length >= LIMITS.waitingMoves) throw tooManyWaiting();
    this.#send(order.action);
    if ("restMs" in order) {
      this.#restMs = order.restMs;
      this.show({ restMs: order.restMs });
    }
    if (order.action === "pace") return;
    if (order.action === "stop") {
      this.#kept.stop();
      if (!this.#playsOut) this.#gate.dropMove();
    }
    // Listeners of an order run later, so they see an errand that is added below.
    this.#gate.hearOrder();
    if (order.action === "play") await this.#runErrand(() => this.#play(order.command));
    if (order.action === "changeModel") await this.#runErrand(() => this.#changeModel(order.model));
  }

  get #isStopping() {
    return this.controls.status === "stopping";
  }

  get #playsOut() {
    return this.#kept.playsOutWhenStopped && this.#search.isCurrent;
  }

  #send(event: ControlEvent) {
    const before = this.controls.status;
    this.controls = nextControls(this.controls, event);
    if (this.controls.status !== before) this.show({ status: this.controls.status });
  }

  #fail(error: unknown) {
    this.show({ error: messageOf(error) });
    this.#send("failed");
  }

  #runErrand(errand: () => Promise<void> | void) {
    this.#gate.dropMove();
    return new Promise<void>((resolve, reject) => {
      this.#errands.push(() => Promise.resolve().then(errand).then(resolve, reject));
    });
  }

  async #work() {
    while (this.controls.status !== "finished" || this.#errands.length > 0) {
      this.#gate.beginMove();
      const errand = this.#errands.shift();
      const wasStopping = this.#isStopping;
      try {
        if (errand) await errand();
        else if (isStill(this.controls)) await once(this.#gate.nextOrder, "abort");
        else if (wasStopping) await this.#stop();
        else await this.#moveAgent();
      } catch (error) {
        // A stop ends the move that it finds under way, however that shows.
        const isCutShort = error instanceof MoveDropped || (this.#isStopping && !wasStopping);
        if (!isCutShort) this.#fail(error);
      }
    }
  }

  async #moveAgent() {
    const began = performance.now();
    const episode = await this.#kept.forAgent();
    await episode.advance(() => this.#gate.pass());
    if (episode.over) return this.#finish();
    this.#send("moved");
    const left = this.controls.status === "running" ? this.#restMs - (performance.now() - began) : 0;
    // The shortest timer lasts a millisecond, which is longer than most steps.
    await (left > 0 ? rest(left, null, { signal: this.#gate.nextOrder }).catch(() => {}) : breathe());
  }

  async #play(command: string) {
    const episode = this.controls.status === "finished" ? null : await this.#kept.forPerson();
    if (episode && !episode.over) await episode.play(command);
    else throw refusal(409, "The episode ended before this move.");
    if (episode.over) this.#send("stop");
  }

  #changeModel(model: string) {
    if (this.controls.status === "finished") throw refusal(409, "The episode ended meanwhile.");
    this.#kept.changeModel(model);
    this.show({ ...this.#search.clear(), model, error: null });
  }

  async #stop() {
    if (this.#playsOut) await (await this.#kept.forAgent()).run(new AbortController().signal);
    await this.#finish();
  }

  async #finish() {
    const { ending } = await this.#kept.finish();
    this.show({ ending, isSearching: false });
    this.#send("ended");
  }

  #showStep(step: Step) {
    const wasSearchMap = this.#search.isCurrent;
    const cleared = step.external ? this.#search.clear() : { isSearching: false, error: null };
    const [view, isMapNew] = this.viewer.take(step);
    const showsMap = wasSearchMap ? step.external : isMapNew;
    this.show({ ...cleared, steps: [view], ...(showsMap && { map: this.viewer.map }) });
  }
}
