import { normalize } from "../text/normalize.js";
import { type EmbeddingOptions, loadEncoder } from "./encoder.js";
import { meanDirection } from "./vectors.js";

export interface Embedder {
  /** Vectors compare only when their embedders' ids are equal. */
  id: string;
  dimensions: number;
  /** A vector of unit length for the text's first 64 tokens, about 50 words. */
  embed(text: string): Promise<Float32Array>;
}

const MAX_TOKENS = 64;

/** Rejects with an EmbeddingModelError when the model cannot be had. */
export async function loadEmbedder(options?: EmbeddingOptions): Promise<Embedder> {
  const encoder = await loadEncoder(options);
  const embed = async (text: string) =>
    meanDirection((await encoder.encode(normalize(text), MAX_TOKENS)).last);
  return { id: encoder.id, dimensions: (await embed("")).length, embed };
}
