import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { packageFile } from "../../../files/package-files.js";
import { sha256 } from "../../../files/sha256.js";
import { exposeInnerLayers } from "./inner-layers.js";
import { DEFAULT_EMBEDDING_MODEL, modelFiles } from "./model-files.js";

export interface EmbeddingOptions {
  /** The default model's name, or a folder that holds an ONNX model. Defaults to LANTHORN_EMBEDDING_MODEL. */
  model?: string;
}

export class EmbeddingModelError extends Error {
  override name = "EmbeddingModelError";

  constructor(
    readonly model: string,
    cause: Error,
  ) {
    super(
      `The embedding model "${model}" cannot be loaded: ${cause.message}. ` +
        `LANTHORN_EMBEDDING_MODEL may name ${DEFAULT_EMBEDDING_MODEL} or a folder that holds an ONNX model.`,
      { cause },
    );
  }
}

/** One vector for each token, the two end markers included. */
export type Layer = Float32Array[];

/** A transformer and its tokenizer. */
export interface Encoder {
  id: string;
  countTokens(text: string): number;
  /** The last layer and some inner ones. Tokens past the limit are dropped. */
  encode(text: string, maxTokens: number): Promise<{ last: Layer; inner: Layer[] }>;
}

const MAX_CHARACTERS_PER_TOKEN = 16;

async function readJson(path: string): Promise<object> {
  try {
    return JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`${path} cannot be read as JSON`, { cause });
  }
}

async function openEncoder(model: string): Promise<Encoder> {
  const files = await modelFiles(model);
  const [{ env, InferenceSession, Tensor }, { Tokenizer }, weights] = await Promise.all([
    import("onnxruntime-web"),
    import("@huggingface/tokenizers"),
    readFile(files.weights),
  ]);
  const tokenizer = new Tokenizer(await readJson(files.tokenizer), await readJson(files.tokenizerConfig));
  // Inputs this short gain little from threads, which spin while they wait.
  env.wasm.numThreads = 1;
  env.wasm.wasmPaths = `${pathToFileURL(packageFile("dist/onnx"))}/`;
  const { onnx, layers } = exposeInnerLayers(weights);
  const session = await InferenceSession.create(onnx);
  const tensor = (values: number[]) =>
    new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  async function run(ids: number[]) {
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
    };
    const outputs = await session.run(
      Object.fromEntries(session.inputNames.map((name) => [name, tensor(inputs[name])])),
    );
    const tokensOf = (name: string) => {
      const { data, dims } = outputs[name];
      return ids.map((_, i) => (data as Float32Array).subarray(i * dims[2], (i + 1) * dims[2]));
    };
    const last = tokensOf(session.outputNames[0]);
    return { last, inner: layers.length > 0 ? layers.map(tokensOf) : [last] };
  }

  // A turn classifies its input and then embeds it, which is most often the same run.
  let latest: { key: string; result: ReturnType<typeof run> } | undefined;
  return {
    id: sha256(weights).slice(0, 16),
    countTokens: (text) => tokenizer.tokenize(text).length,
    encode(text, maxTokens) {
      const ids: number[] = tokenizer.encode(text.slice(0, maxTokens * MAX_CHARACTERS_PER_TOKEN)).ids;
      ids.splice(maxTokens + 1, ids.length - maxTokens - 2);
      const key = ids.join();
      if (latest?.key !== key) latest = { key, result: run(ids) };
      return latest.result;
    },
  };
}

const encoders = new Map<string, Promise<Encoder>>();

/** Loads each model once in a process. A failure is not remembered. */
export function loadEncoder(options: EmbeddingOptions = {}): Promise<Encoder> {
  const model = options.model || process.env.LANTHORN_EMBEDDING_MODEL?.trim() || DEFAULT_EMBEDDING_MODEL;
  const encoder =
    encoders.get(model) ??
    openEncoder(model).catch((error: Error) => {
      encoders.delete(model);
      throw new EmbeddingModelError(model, error);
    });
  encoders.set(model, encoder);
  return encoder;
}
