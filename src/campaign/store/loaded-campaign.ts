import type { Embedder } from "../intent/index.js";
import { CampaignMemory, recollectionsOf } from "../memory/memory.js";
import { RECENT_TURNS } from "../prompts/briefing.js";
import type { CampaignState } from "../state.js";
import type { TurnStart } from "../turn/play-turn.js";
import type { CampaignTurn, PlayedTurn } from "../turn/turn.js";
import { recordOf } from "./record.js";
import type { Store } from "./store.js";

/** One campaign at one revision, held in memory so that a turn does not read its whole past again. */
export class LoadedCampaign implements TurnStart {
  #memory?: Promise<CampaignMemory>;
  #embedderId?: string;

  private constructor(
    private readonly store: Store,
    readonly id: string,
    public revision: number,
    public state: CampaignState,
    public recent: CampaignTurn[],
  ) {}

  static async load(store: Store, { id, revision, turn }: { id: string; revision: number; turn: number }) {
    const log = await store.log(id, turn + 1, RECENT_TURNS);
    return new LoadedCampaign(store, id, revision, await store.stateAt(id, turn), log);
  }

  get lastTurn() {
    return this.recent[this.recent.length - 1];
  }

  memory(embedder: Embedder | null) {
    this.#embedderId = embedder?.id;
    this.#memory ??= this.store.recollections(this.id, embedder?.id).then(
      (recollections) => new CampaignMemory().add(recollections),
      (error) => {
        this.#memory = undefined;
        throw error;
      },
    );
    return this.#memory;
  }

  async commit(played: PlayedTurn, requestId?: string) {
    const recollections = (await this.#memory)?.unsaved.splice(0) ?? [];
    const embedded = { embedder: this.#embedderId, recollections };
    await this.store.commit(this.id, this.revision, recordOf(played), requestId, embedded);
    this.revision++;
    this.state = played.state;
    this.recent = [...this.recent, played.turn].slice(-RECENT_TURNS);
    (await this.#memory)?.add(recollectionsOf(played));
  }
}
