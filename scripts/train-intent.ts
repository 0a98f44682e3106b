// Trains the intent classifier again, after a change to its examples: npx tsx scripts/train-intent.ts
import { writeFileSync } from "node:fs";
import { loadEncoder } from "../src/campaign/intent/encoder.js";
import { serializeHead } from "../src/campaign/intent/head.js";
import { DEFAULT_EMBEDDING_MODEL } from "../src/campaign/intent/model-files.js";
import { examplesHash, trainHead } from "../src/campaign/intent/train.js";

const head = await trainHead(await loadEncoder({ model: DEFAULT_EMBEDDING_MODEL }));
writeFileSync(
  new URL("../src/campaign/intent/trained-head.json", import.meta.url),
  serializeHead(head, examplesHash()),
);
