import { EventEmitter } from "node:events";
import {
  type Campaigns,
  type CampaignView,
  openCampaigns,
  type Retold,
  type TurnOutcome,
  type TurnRequest,
} from "../../campaign/index.js";
import { messageOf, statusOf } from "../http/api-error.js";
import type { Feed } from "../http/event-streams.js";
import type { CampaignTable, PendingTurn, TableUpdate } from "./schemas.js";

/** Preparing a campaign holds up the server, so it waits until the page has what it needs. */
const PAGE_DRAWN_MS = 500;
/** How often a campaign that is shown is checked for turns that were played in a terminal or through MCP. */
const LOOK_EVERY_MS = 500;

const channel = (id: string) => `campaign ${id}`;

/** Tells every page that shows a campaign what happens in it. A turn goes on whether or not one is open. */
export class Tables {
  #campaigns: Promise<Campaigns> | undefined;
  readonly #pending = new Map<string, PendingTurn>();
  /** Of each campaign that a page shows, the revision that every such page has. */
  readonly #shown = new Map<string, number>();
  readonly #events = new EventEmitter().setMaxListeners(0);
  readonly #looking = setInterval(() => {
    for (const id of this.#shown.keys()) if (!this.#pending.has(id)) void this.#catchUp(id);
  }, LOOK_EVERY_MS).unref();
  #changes = 0;

  constructor(private readonly model: string | undefined) {}

  /** The database is opened on first use, and tried again if that fails. */
  get campaigns(): Promise<Campaigns> {
    this.#campaigns ??= openCampaigns({ model: this.model }).catch((error) => {
      this.#campaigns = undefined;
      throw error;
    });
    return this.#campaigns;
  }

  async feed(id: string): Promise<Feed<CampaignTable, TableUpdate>> {
    const campaigns = await this.campaigns;
    const { revision, ...stored } = await this.#read(id);
    setTimeout(() => campaigns.prepare(id), PAGE_DRAWN_MS).unref();
    return {
      whole: { ...stored, pending: this.#pending.get(id) ?? null, error: null },
      listen: (listener) => {
        if (!this.#shown.has(id)) this.#shown.set(id, revision);
        this.#events.on(channel(id), listener);
        return () => {
          if (this.#events.off(channel(id), listener).listenerCount(channel(id)) === 0)
            this.#shown.delete(id);
        };
      },
    };
  }

  async play(id: string, request: TurnRequest) {
    const campaigns = await this.campaigns;
    await this.#catchUp(id);
    // It is a repeat, or is refused: either way there is nothing new to tell.
    if (this.#pending.has(id)) return campaigns.play(id, request);
    const pending: PendingTurn = { input: request.input, outcome: null, narration: "" };
    const onOutcome = (outcome: TurnOutcome) =>
      this.#tell(id, { pending: Object.assign(pending, { outcome }) });
    const onText = (piece: string) => {
      pending.narration += piece;
      this.#tell(id, { piece });
    };
    this.#pending.set(id, pending);
    this.#tell(id, { pending, error: null });
    try {
      const result = await campaigns.play(id, request, { onOutcome, onText });
      if (result.repeated) this.#tell(id, { pending: null });
      else this.#tellChange(id, { view: result.view, turns: [result.view.lastTurn], pending: null });
      return result;
    } catch (error) {
      // A request that came too late is no news to anyone but its sender.
      this.#tell(id, { pending: null, error: statusOf(error as Error) === 409 ? null : messageOf(error) });
      throw error;
    } finally {
      this.#pending.delete(id);
    }
  }

  /** For a rewind, or an edit that is a turn of its own. */
  async change(id: string, work: (campaigns: Campaigns) => Promise<CampaignView>) {
    const view = await work(await this.campaigns);
    this.#tellChange(id, { view, turns: [view.lastTurn] });
    return view;
  }

  async rewrite(id: string, work: (campaigns: Campaigns) => Promise<Retold>) {
    const { turn, view } = await work(await this.campaigns);
    this.#tellChange(id, { view, retold: turn });
    return turn;
  }

  async delete(id: string) {
    await (await this.campaigns).delete(id);
    this.#endStreams(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#looking);
    (await this.#campaigns)?.close();
  }

  async #read(id: string): Promise<Pick<CampaignTable, "view" | "turns" | "branch"> & { revision: number }> {
    const campaigns = await this.campaigns;
    const changes = this.#changes;
    const { revision, branch } = await campaigns.standing(id);
    const [view, turns] = await Promise.all([campaigns.view(id), campaigns.turns(id)]);
    // A turn that ended during the read would be neither in it nor among the updates after it.
    return changes === this.#changes ? { view, turns, branch, revision } : this.#read(id);
  }

  /** Tells the pages what another process has done to their campaign. */
  async #catchUp(id: string) {
    if (!this.#shown.has(id)) return;
    try {
      if ((await (await this.campaigns).standing(id)).revision === this.#shown.get(id)) return;
      const { revision, view, turns } = await this.#read(id);
      if (this.#shown.has(id)) this.#shown.set(id, revision);
      this.#tell(id, { view, turns, error: null });
    } catch (error) {
      // Any other failure, such as a locked database, may have passed by the next look.
      if (statusOf(error as Error) === 404) this.#endStreams(id);
    }
  }

  /** A page that then asks why learns that the campaign is gone. */
  #endStreams(id: string) {
    this.#changes++;
    this.#events.emit(channel(id), null);
  }

  /** Each change is one revision. If another process made one too, the count falls short and the pages catch up. */
  #tellChange(id: string, update: TableUpdate) {
    const shown = this.#shown.get(id);
    if (shown !== undefined) this.#shown.set(id, shown + 1);
    this.#changes++;
    this.#tell(id, { ...update, error: null });
  }

  #tell(id: string, update: TableUpdate) {
    this.#events.emit(channel(id), update);
  }
}
