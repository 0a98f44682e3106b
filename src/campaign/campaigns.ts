import { randomBytes } from "node:crypto";
import { freshSeed } from "../game/seed.js";
import { oneLine } from "../text/one-line.js";
import { CampaignError, changedMeanwhile, deletedMeanwhile } from "./errors.js";
import { RECENT_TURNS } from "./prompts/briefing.js";
import {
  type CampaignUpdate,
  type Correction,
  campaignUpdateSchema,
  checked,
  correctionSchema,
  instructionSchema,
  type NarrationEdit,
  narrationEditSchema,
  type Renaming,
  type Retelling,
  renamingSchema,
  retellingSchema,
  type TurnRequest,
  turnRequestSchema,
} from "./requests.js";
import { modeOf } from "./routing/mode.js";
import { RunningTurns, type TurnOptions } from "./running-turns.js";
import type { CampaignState } from "./state.js";
import { exportJson } from "./store/exchange/export-json.js";
import { exportMarkdown } from "./store/exchange/export-markdown.js";
import { importJson } from "./store/exchange/import-json.js";
import { veil } from "./store/exchange/veil.js";
import type { LoadedCampaign } from "./store/loaded-campaign.js";
import { LoadedCampaigns } from "./store/loaded-campaigns.js";
import { recordOf, type TurnRecord } from "./store/record.js";
import { replayLog } from "./store/replay.js";
import type { Store } from "./store/store.js";
import { retell } from "./turn/narration/retell.js";
import { playEdits, playUpdate } from "./turn/play-by-code.js";
import { playTurn } from "./turn/play-turn.js";
import { type Change, changeSchema } from "./turn/proposal/changes.js";
import type { TurnServices } from "./turn/services.js";
import { type NewCampaign, newCampaignSchema, openingTurn, planStart } from "./turn/start.js";
import type { CampaignTurn, PlayedTurn } from "./turn/turn.js";
import { type CampaignView, viewOf } from "./view/campaign-view.js";

export interface TurnResult {
  turn: CampaignTurn;
  view: CampaignView;
  /** The request had been played before; `turn` is the turn that it made then. */
  repeated: boolean;
}

export type Retold = Omit<TurnResult, "repeated">;

export interface CampaignReplay {
  stored: unknown;
  replayed: unknown;
  /** The turns that today's rules work out otherwise. They were played before a rule changed, and stand as they happened. */
  asRecorded: number[];
}

const plain = (state: object): unknown => JSON.parse(JSON.stringify(state, veil));
const newId = () => randomBytes(5).toString("hex");

function checkTurn(turn: number, last: number) {
  if (!(Number.isInteger(turn) && turn >= 0 && turn <= last))
    throw new CampaignError("invalid", `There is no turn ${turn}: the turns run from 0 to ${last}.`);
}

/** The stored campaigns. Several processes may use one database at once. */
export class Campaigns {
  readonly #loaded;
  readonly #running;
  #closed = false;

  constructor(
    private readonly store: Store,
    private readonly services: TurnServices,
  ) {
    this.#loaded = new LoadedCampaigns(store);
    this.#running = new RunningTurns(store, services);
  }

  async create(options: NewCampaign = {}): Promise<CampaignView> {
    const start = planStart(checked(newCampaignSchema, options, "The new campaign"), freshSeed());
    const id = newId();
    await this.store.create(id, start, [recordOf(openingTurn(start))]);
    return this.view(id);
  }

  /** The most recently played first. */
  list() {
    return this.store.list();
  }

  /** Cheap to ask. `revision` counts the changes to a campaign, by any process. */
  async standing(id: string) {
    const { revision, branch } = await this.store.head(id);
    return { revision, branch };
  }

  async view(id: string): Promise<CampaignView> {
    const { campaign, unsentInput } = await this.#loaded.open(id);
    return viewOf(id, campaign.state, campaign.lastTurn, unsentInput);
  }

  /**
   * Loads what the first turn of the story would wait for: the narrator, the embedding model and the memories.
   * Call it while the player reads. It never rejects: the turn itself reports what is wrong.
   */
  async prepare(id: string): Promise<void> {
    try {
      await this.services.model();
      if (modeOf((await this.#loaded.open(id)).campaign.state) === "character_creation") return;
      const { embedder } = await this.services.understanding();
      await (await this.#loaded.open(id)).campaign.memory(embedder);
    } catch {}
  }

  /** The last `limit` turns before turn `before`, oldest first; all of them by default. */
  async turns(
    id: string,
    { before, limit }: { before?: number; limit?: number } = {},
  ): Promise<CampaignTurn[]> {
    await this.store.head(id);
    return this.store.log(id, before, limit);
  }

  async play(id: string, wanted: TurnRequest, options: TurnOptions = {}): Promise<TurnResult> {
    const request = checked(turnRequestSchema, wanted, "The turn");
    const running = this.#running.find(id);
    if (request.requestId && running?.requestId === request.requestId) {
      await running.result;
      return this.play(id, request, options);
    }
    return this.#running.alone(id, request.requestId, async () => {
      try {
        return (await this.#repeat(id, request)) ?? (await this.#playAfresh(id, request, options));
      } catch (error) {
        if (this.#closed) throw error;
        const code = error instanceof CampaignError ? error.code : undefined;
        if (code === "model_failed" || code === "no_model") await this.store.keepInput(id, request.input);
        // The other process may have been playing this very request.
        const repeat = code === "conflict" && (await this.#repeat(id, request));
        if (repeat) return repeat;
        throw error;
      }
    });
  }

  /** Stops the turn that this process is playing, with its model call. False if there is none. */
  stop(id: string): Promise<boolean> {
    return this.#running.stop(id);
  }

  /** Sets values outright, as one god mode turn that needs no model. If any is refused, none is set. */
  async update(id: string, values: CampaignUpdate): Promise<CampaignView> {
    const update = checked(campaignUpdateSchema, values, "The update");
    return this.#playByCode(id, (state) => playUpdate(state, update));
  }

  /** Has the narrator tell a turn anew. Its dice and all that it changed stay as they are. */
  async retell(id: string, wanted: Retelling = {}, options: TurnOptions = {}): Promise<Retold> {
    const { turn: number, wish } = checked(retellingSchema, wanted, "The retelling");
    return this.#rewrite(id, number, async ({ turn, command }, campaign) => {
      const { instructions, corrections } = campaign.state;
      const scene = {
        state: { ...(await this.store.stateAt(id, turn.number)), instructions, corrections },
        recent: await this.store.log(id, turn.number, RECENT_TURNS),
      };
      return this.#running.narrating(campaign, options, (services, hooks) =>
        retell(scene, { ...turn, direction: command.direction }, services, hooks, wish),
      );
    });
  }

  /** Puts the player's words in place of a turn's narration. Later prompts and memories have these. */
  async editNarration(id: string, wanted: NarrationEdit): Promise<Retold> {
    const { turn, narration } = checked(narrationEditSchema, wanted, "The edit");
    return this.#rewrite(id, turn, async () => ({ narration }));
  }

  async correct(id: string, wanted: Correction): Promise<CampaignView> {
    const { fact, wrong } = checked(correctionSchema, wanted, "The correction");
    return this.#edit(id, "The correction", {
      type: "correct",
      text: oneLine(fact),
      ...(wrong && { wrong: oneLine(wrong) }),
    });
  }

  async rename(id: string, wanted: Renaming): Promise<CampaignView> {
    return this.#edit(id, "The name", { type: "rename", ...checked(renamingSchema, wanted, "The name") });
  }

  /** Every later prompt carries it. A view lists them, as `instructions`. */
  async addInstruction(id: string, wanted: string): Promise<CampaignView> {
    const text = oneLine(checked(instructionSchema, wanted, "The instruction"));
    return this.#edit(id, "The instruction", { type: "instruction", text });
  }

  /** By its text, its number from 1, or "all". */
  async removeInstruction(id: string, which: string | number): Promise<CampaignView> {
    return this.#edit(id, "The instruction", { type: "instruction", text: String(which), remove: true });
  }

  /** Discards every turn after this one. To keep them, branch instead. */
  async rewind(id: string, turn: number): Promise<CampaignView> {
    const { revision } = await this.store.head(id);
    await this.store.rewind(id, revision, await this.#stateAt(id, turn));
    await this.#running.stop(id, changedMeanwhile());
    return this.view(id);
  }

  /** Copies the campaign as far as this turn into a new one. */
  async branch(id: string, turn: number): Promise<CampaignView> {
    const copyId = newId();
    await this.store.branch(id, copyId, await this.#stateAt(id, turn));
    return this.view(copyId);
  }

  /** The stored state, and the one that the log rebuilds with no model, both as plain JSON. */
  async replay(id: string): Promise<CampaignReplay> {
    const {
      start,
      campaign: { state: stored },
    } = await this.#loaded.open(id);
    const { state, asRecorded } = replayLog(start, (await this.store.records(id)).slice(0, stored.turn + 1));
    return { stored: plain(stored), replayed: plain(state), asRecorded };
  }

  async export(id: string, format: "json" | "markdown" = "json"): Promise<string> {
    if (format !== "json" && format !== "markdown")
      throw new CampaignError("invalid", 'The formats are "json" and "markdown".');
    const {
      start,
      campaign: { state, lastTurn },
    } = await this.#loaded.open(id);
    return format === "json"
      ? exportJson(start, await this.store.records(id))
      : exportMarkdown(viewOf(id, state, lastTurn), await this.store.log(id, state.turn + 1));
  }

  /** Always makes a new campaign, so an import overwrites nothing. */
  async import(json: string): Promise<CampaignView> {
    const { start, records } = importJson(json);
    const id = newId();
    await this.store.create(id, start, records);
    return this.view(id);
  }

  async delete(id: string): Promise<void> {
    await this.store.head(id);
    await this.store.delete(id);
    this.#loaded.forget(id);
    await this.#running.stop(id, deletedMeanwhile());
  }

  /** Stops the turns that are being played. */
  close() {
    this.#closed = true;
    this.#running.stopAll();
    this.store.close();
  }

  async #stateAt(id: string, turn: number) {
    checkTurn(turn, (await this.store.head(id)).turn);
    return this.store.stateAt(id, turn);
  }

  async #playByCode(id: string, play: (state: CampaignState) => PlayedTurn) {
    const { view } = await this.#running.alone(id, undefined, async () => {
      const { campaign } = await this.#loaded.open(id);
      return this.#commit(id, campaign, play(campaign.state));
    });
    return view;
  }

  #edit(id: string, what: string, wanted: Change) {
    const change = checked(changeSchema, wanted, what);
    return this.#playByCode(id, (state) => playEdits(state, [change]));
  }

  #rewrite(
    id: string,
    wanted: number | undefined,
    tell: (record: TurnRecord, campaign: LoadedCampaign) => Promise<Partial<CampaignTurn>>,
  ): Promise<Retold> {
    return this.#running.alone(id, undefined, async () => {
      const { campaign, revision, turn: last } = await this.#loaded.open(id);
      const number = wanted ?? (await this.store.lastTold(id));
      checkTurn(number, last);
      const [record] = await this.store.records(id, number);
      if (!record) throw changedMeanwhile();
      const turn = { ...record.turn, ...(await tell(record, campaign)) };
      await this.store.rewrite(id, revision, { ...record, turn });
      return { turn, view: await this.view(id) };
    });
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

  async #playAfresh(id: string, request: TurnRequest, options: TurnOptions) {
    const { campaign, turn } = await this.#loaded.open(id);
    if ((request.expectedTurn ?? turn) !== turn) {
      throw new CampaignError(
        "conflict",
        `The campaign is at turn ${turn}, not ${request.expectedTurn}. Look at it again.`,
      );
    }
    const played = await this.#running.narrating(campaign, options, (services, hooks) =>
      playTurn(campaign, request, services, hooks),
    );
    return this.#commit(id, campaign, played, request.requestId);
  }

  async #commit(
    id: string,
    campaign: LoadedCampaign,
    played: PlayedTurn,
    requestId?: string,
  ): Promise<TurnResult> {
    const { turn, state } = played;
    await campaign.commit(played, requestId);
    for (const warning of turn.warnings)
      this.services.warn(`Campaign ${id}, turn ${turn.number}: ${warning}`);
    return { turn, view: viewOf(id, state, turn), repeated: false };
  }
}
