import { LoadedCampaign } from "./loaded-campaign.js";
import type { Store } from "./store.js";

const CAMPAIGNS_KEPT = 16;

/** The campaigns that were used last. One that another process has changed is read again. */
export class LoadedCampaigns {
  readonly #held = new Map<string, LoadedCampaign>();

  constructor(private readonly store: Store) {}

  async open(id: string) {
    const head = await this.store.head(id);
    const held = this.#held.get(id);
    const campaign = held?.revision === head.revision ? held : await LoadedCampaign.load(this.store, head);
    this.#held.delete(id);
    this.#held.set(id, campaign);
    for (const stale of [...this.#held.keys()].slice(0, -CAMPAIGNS_KEPT)) this.#held.delete(stale);
    return { ...head, campaign };
  }

  forget(id: string) {
    this.#held.delete(id);
  }
}
