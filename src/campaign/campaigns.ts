import { randomBytes } from "node:crypto";
import { freshSeed } from "../game/seed.js";
import type { Model } from "../models/index.js";
import { CampaignError } from "./errors.js";
import {
  type CampaignUpdate,
  campaignUpdateSchema,
  checked,
  type TurnRequest,
  turnRequestSchema,
} from "./requests.js";
import { modeOf } from "./routing/mode.js";
import { Session } from "./session.js";
import { exportJson, importJson, plainState } from "./store/export-json.js";
import { exportMarkdown } from "./store/export-markdown.js";
import { replayLog } from "./store/replay.js";
import type { Store } from "./store/store.js";
import { playUpdate } from "./turn/play-by-code.js";
import { playTurn } from "./turn/play-turn.js";
import { resolveModel, type Services } from "./turn/services.js";
import { type NewCampaign, newCampaignSchema, openingTurn, planStart } from "./turn/start.js";
import type { PlayedTurn, Turn, TurnHooks } from "./turn/turn.js";
import { type CampaignView, viewOf } from "./view/campaign-view.js";

const SESSIONS_KEPT = 16;

export interface PlayOptions extends TurnHooks {
  /** Narrates this turn, in place of the usual model. */
  model?: string | Model;
}

export interface TurnResult {
  turn: Turn;
  view: CampaignView;
  /** The request had been played before; `turn` is the turn that it made then. */
  repeated: boolean;
}

const newId = () => randomBytes(5).toString("hex");

/** The stored campaigns. Several processes may use one database at once. */
export class Campaigns {
  readonly #sessions = new Map<string, Session>();
  readonly #playing = new Map<string, { requestId?: string; result: Promise<TurnResult> }>();

  constructor(
    private readonly store: Store,
    private readonly services: Services,
  ) {}

  async create(options: NewCampaign = {}): Promise<CampaignView> {
    const start = planStart(checked(newCampaignSchema, options, "The new campaign"), freshSeed());
    const id = newId();
    await this.store.create(id, start, [openingTurn(start)]);
    return this.view(id);
  }

  /** The most recently played first. */
  list() {
    return this.store.list();
  }

  async view(id: string): Promise<CampaignView> {
    const { session, unsentInput } = await this.#open(id);
    return viewOf(id, session.state, session.lastTurn, unsentInput);
  }

  /**
   * Loads what the first turn of the story would wait for: the narrator, the embedding model and the memories.
   * Call it while the player reads. It never rejects: the turn itself reports what is wrong.
   */
  async prepare(id: string): Promise<void> {
    try {
      await this.services.model();
      if (modeOf((await this.#open(id)).session.state) === "character_creation") return;
      const { embedder } = await this.services.understanding();
      await (await this.#open(id)).session.memory(embedder);
    } catch {}
  }

  /** The last `limit` turns before turn `before`, oldest first; all of them by default. */
  async turns(id: string, { before, limit }: { before?: number; limit?: number } = {}): Promise<Turn[]> {
    await this.store.head(id);
    return (await this.store.log(id, before, limit)).map((row) => row.turn);
  }

  async play(id: string, wanted: TurnRequest, options: PlayOptions = {}): Promise<TurnResult> {
    const request = checked(turnRequestSchema, wanted, "The turn");
    const running = this.#playing.get(id);
    if (request.requestId && running?.requestId === request.requestId) {
      await running.result;
      return this.play(id, request, options);
    }
    return this.#alone(id, request.requestId, async () => {
      try {
        return (await this.#repeat(id, request)) ?? (await this.#playAfresh(id, request, options));
      } catch (error) {
        const code = error instanceof CampaignError ? error.code : undefined;
        if (code === "model_failed" || code === "no_model") await this.store.keepInput(id, request.input);
        // The other process may have been playing this very request.
        const repeat = code === "conflict" && (await this.#repeat(id, request));
        if (repeat) return repeat;
        throw error;
      }
    });
  }

  /** Sets values outright, as one god mode turn that needs no model. If any is refused, none is set. */
  async update(id: string, values: CampaignUpdate): Promise<CampaignView> {
    const update = checked(campaignUpdateSchema, values, "The update");
    const { view } = await this.#alone(id, undefined, async () => {
      const { session } = await this.#open(id);
      return this.#commit(id, session, playUpdate(session.state, update));
    });
    return view;
  }

  /** Discards every turn after this one. To keep them, branch instead. */
  async rewind(id: string, turn: number): Promise<CampaignView> {
    const { revision } = await this.store.head(id);
    await this.store.rewind(id, revision, await this.#stateAt(id, turn));
    return this.view(id);
  }

  /** Copies the campaign as far as this turn into a new one. */
  async branch(id: string, turn: number): Promise<CampaignView> {
    const copyId = newId();
    await this.store.branch(id, copyId, await this.#stateAt(id, turn));
    return this.view(copyId);
  }

  /** The stored state, and the one that the log rebuilds with no model, both as plain JSON. */
  async replay(id: string): Promise<{ stored: unknown; replayed: unknown }> {
    const { start, state, log } = await this.#history(id);
    let replayed = state;
    for (const played of replayLog(start, log.slice(1))) replayed = played.state;
    return { stored: plainState(state), replayed: plainState(replayed) };
  }

  async export(id: string, format: "json" | "markdown" = "json"): Promise<string> {
    if (format !== "json" && format !== "markdown")
      throw new CampaignError("invalid", 'The formats are "json" and "markdown".');
    const { start, state, log } = await this.#history(id);
    return format === "json"
      ? exportJson(start, log.slice(1), state)
      : exportMarkdown(viewOf(id, state, log[state.turn]), log);
  }

  /** Always makes a new campaign, so an import overwrites nothing. */
  async import(json: string): Promise<CampaignView> {
    const { start, played } = importJson(json);
    const id = newId();
    await this.store.create(id, start, played);
    return this.view(id);
  }

  async delete(id: string): Promise<void> {
    await this.store.head(id);
    await this.store.delete(id);
    this.#sessions.delete(id);
  }

  close() {
    this.store.close();
  }

  async #open(id: string) {
    const head = await this.store.head(id);
    const held = this.#sessions.get(id);
    const session = held?.revision === head.revision ? held : await Session.load(this.store, head);
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    for (const stale of [...this.#sessions.keys()].slice(0, -SESSIONS_KEPT)) this.#sessions.delete(stale);
    return { ...head, session };
  }

  async #history(id: string) {
    const {
      start,
      session: { state },
    } = await this.#open(id);
    const rows = await this.store.log(id, state.turn + 1);
    return { start, state, log: rows.map(({ turn, command }) => ({ ...turn, command })) };
  }

  async #stateAt(id: string, turn: number) {
    const { turn: last } = await this.store.head(id);
    if (Number.isInteger(turn) && turn >= 0 && turn <= last) return this.store.stateAt(id, turn);
    throw new CampaignError("invalid", `There is no turn ${turn}: the turns run from 0 to ${last}.`);
  }

  /** Refuses a second turn before it costs a model call. The store catches those from other processes. */
  #alone(id: string, requestId: string | undefined, work: () => Promise<TurnResult>) {
    if (this.#playing.has(id))
      throw new CampaignError(
        "conflict",
        "Another turn of this campaign is being played. Wait for it to finish.",
      );
    const result = work().finally(() => this.#playing.delete(id));
    this.#playing.set(id, { requestId, result });
    return result;
  }

  async #repeat(id: string, { requestId, input }: TurnRequest): Promise<TurnResult | undefined> {
    const turn = requestId ? await this.store.findRequest(id, requestId) : undefined;
    if (turn && turn.input !== input)
      throw new CampaignError(
        "invalid",
        `The request id was used for another input, in turn ${turn.number}.`,
      );
    return turn && { turn, view: await this.view(id), repeated: true };
  }

  async #playAfresh(id: string, request: TurnRequest, { model, ...hooks }: PlayOptions) {
    const { session, turn } = await this.#open(id);
    if ((request.expectedTurn ?? turn) !== turn) {
      throw new CampaignError(
        "conflict",
        `The campaign is at turn ${turn}, not ${request.expectedTurn}. Look at it again.`,
      );
    }
    const services = model ? { ...this.services, model: () => resolveModel(model) } : this.services;
    return this.#commit(id, session, await playTurn(session, request, services, hooks), request.requestId);
  }

  async #commit(id: string, session: Session, played: PlayedTurn, requestId?: string): Promise<TurnResult> {
    const { turn, state } = played;
    await session.commit(played, requestId);
    for (const warning of turn.warnings)
      this.services.warn(`Campaign ${id}, turn ${turn.number}: ${warning}`);
    return { turn, view: viewOf(id, state, turn), repeated: false };
  }
}
