export { type Classification, type IntentClassifier, loadIntentClassifier } from "./classifier.js";
export { type Embedder, loadEmbedder } from "./embedder.js";
export { EmbeddingModelError, type EmbeddingOptions } from "./encoder.js";
export { INTENTS, type Intent } from "./intents.js";
export { similarity } from "./vectors.js";
