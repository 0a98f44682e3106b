import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDirectory } from "../../../files/directories.js";
import { writeWhole } from "../../../files/write-whole.js";
import type { Encoder } from "../embedding/encoder.js";
import { similarity } from "../embedding/vectors.js";
import { shippedHead } from "./data.js";
import { deserializeHead, HEAD_VERSION, type Head, serializeHead } from "./head.js";
import { examplesHash, signatureOf, trainHead } from "./train.js";

/** Quantized and full weights of one model agree more closely than this. */
const SAME_MODEL = 0.97;

/** The head that ships, if it suits the model. Another model gets its own, trained once and cached. */
export async function loadHead(encoder: Encoder): Promise<Head> {
  const shipped = deserializeHead(shippedHead());
  const signature = await signatureOf(encoder);
  if (
    signature.length === shipped.signature.length &&
    similarity(signature, shipped.signature) > SAME_MODEL
  ) {
    return shipped;
  }
  const examples = examplesHash();
  const path = join(cacheDirectory(), "intent", `${HEAD_VERSION}-${encoder.id}-${examples}.json`);
  if (!existsSync(path)) {
    process.emitWarning("Training the intent classifier for this embedding model. It takes minutes, once.");
    writeWhole(path, serializeHead(await trainHead(encoder), examples));
  }
  return deserializeHead(JSON.parse(readFileSync(path, "utf8")));
}
