import { setImmediate as breathe } from "node:timers/promises";
import type { Embedder } from "../intent/index.js";
import type { CampaignMemory } from "./memory.js";

/** A reply that has not come by now is some way off. */
const PATIENCE_MS = 40;
/** A turn waits twice, so this outruns what a turn adds, without a backlog holding up the reply. */
const MOST_A_WAIT = 5;

/** Waits for the model, and spends the wait embedding memories, so that no turn has to pay for that. */
export async function embedMeanwhile<Reply>(
  reply: Promise<Reply>,
  memory: CampaignMemory,
  embedder: Embedder | null,
) {
  if (!embedder) return reply;
  let waiting = true;
  let working: Promise<void> | undefined;
  async function work(embedder: Embedder) {
    for (let done = 0; done < MOST_A_WAIT && waiting && (await memory.embedNext(embedder)); done++)
      await breathe();
  }
  const timer = setTimeout(() => {
    working = work(embedder);
    // A failure is raised below; this keeps it from counting as unhandled until then.
    working.catch(() => {});
  }, PATIENCE_MS);
  try {
    return await reply;
  } finally {
    waiting = false;
    clearTimeout(timer);
    await working;
  }
}
