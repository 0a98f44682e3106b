export { type Embedder, loadEmbedder } from "./embedder.js";
export { EmbeddingModelError, type EmbeddingOptions } from "./encoder.js";
export { INTENTS, type Intent } from "./intents.js";
export { similarity } from "./vectors.js";
