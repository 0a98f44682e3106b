// Trains the intent classifier again, after a change to its examples: npx tsx scripts/train-intent.ts
import { writeFileSync } from "node:fs";
import { loadEncoder } from "../src/campaign/intent/embedding/encoder.js";
import { DEFAULT_EMBEDDING_MODEL } from "../src/campaign/intent/embedding/model-files.js";
import { dataFile } from "../src/campaign/intent/head/data.js";
import { serializeHead } from "../src/campaign/intent/head/head.js";
import { examplesHash, trainHead } from "../src/campaign/intent/head/train.js";

const head = await trainHead(await loadEncoder({ model: DEFAULT_EMBEDDING_MODEL }));
writeFileSync(dataFile("trained-head.json"), serializeHead(head, examplesHash()));
