export { type Classification, type IntentClassifier, loadIntentClassifier } from "./classifier.js";
export { type Embedder, loadEmbedder } from "./embedding/embedder.js";
export { EmbeddingModelError, type EmbeddingOptions } from "./embedding/encoder.js";
export { similarity } from "./embedding/vectors.js";
export { INTENTS, type Intent } from "./intents.js";
