import { DEFAULT_EMBEDDING_MODEL, modelFiles } from "../../src/campaign/intent/embedding/model-files.js";

/** A need for `describeWith`. Importing it fetches the model into the cache folder, once. */
export const embeddingModel = await modelFiles(DEFAULT_EMBEDDING_MODEL).then(
  () => null,
  (error: Error) => `${DEFAULT_EMBEDDING_MODEL} cannot be had: ${error.message}`,
);
