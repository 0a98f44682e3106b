import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client/sqlite3";
import { loadEmbedder, openCampaigns } from "lanthorn/campaign";
import type { Model } from "lanthorn/models";
import { NO_USAGE } from "../../src/models/model.js";
import { inputOf, PLACES, placeOf, replyOf } from "./script.js";

/** A new campaign, played quickly and without embeddings up to a turn. Gives its id. */
export async function longCampaign(folder: string, turns: number): Promise<string> {
  let turn = 1;
  const model: Model = {
    name: "scripted",
    generate: async ({ jsonSchema }) => ({ text: replyOf(turn, !!jsonSchema), usage: NO_USAGE }),
  };
  const campaigns = await openCampaigns({ folder, model, embeddingModel: false });
  const { id } = await campaigns.create({ readyMade: "ranger", seed: 1 });
  for (; turn <= turns; turn++) {
    await campaigns.play(id, { input: inputOf(turn) });
    // The database frees its statements only when the event loop runs.
    await setImmediate();
  }
  campaigns.close();
  return id;
}

/** Gives every memory a vector, as a long campaign's have. Passages about one place share theirs, to save minutes. */
export async function fillVectors(folder: string) {
  const embedder = await loadEmbedder();
  const database = createClient({ url: pathToFileURL(join(folder, "campaigns.db")).href });
  const updates = [];
  for (let place = 0; place < PLACES; place++) {
    const vector = await embedder.embed(`The ${placeOf(place)} lies quiet.`);
    updates.push({
      sql: "UPDATE memories SET embedder = ?, vector = ? WHERE turn % ? = ?",
      args: [embedder.id, Buffer.from(vector.buffer), PLACES, place],
    });
  }
  await database.batch(updates, "write");
  database.close();
}
