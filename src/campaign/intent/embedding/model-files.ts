import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheDirectory } from "../../../files/directories.js";
import { download } from "../../../files/download.js";

export const DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2";

const REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
const CHECKSUMS = {
  "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
};
const WEIGHTS = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"];

export function hubUrl(model: string, revision: string, file: string): string {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  return `${hub}/${model}/resolve/${revision}/${file}`;
}

async function fetchDefaultModel(): Promise<string> {
  const folder = join(cacheDirectory(), "models", DEFAULT_EMBEDDING_MODEL, REVISION);
  for (const [file, sha256] of Object.entries(CHECKSUMS)) {
    if (existsSync(join(folder, file))) continue;
    await download(hubUrl(DEFAULT_EMBEDDING_MODEL, REVISION, file), join(folder, file), {
      sha256,
      token: process.env.HF_TOKEN?.trim(),
      maxBytes: 32 << 20,
      timeoutSeconds: file.endsWith(".onnx") ? 600 : 20,
    }).catch((error: Error) => {
      throw new Error(`${file} was not downloaded: ${error.message}`);
    });
  }
  return folder;
}

/** The files of the default model, fetched if need be, or of the model in a folder. */
export async function modelFiles(model: string) {
  const folder = model === DEFAULT_EMBEDDING_MODEL ? await fetchDefaultModel() : resolve(model);
  if (!existsSync(folder)) throw new Error(`there is no folder ${folder}`);
  const find = (...names: string[]) => {
    const path = names.map((name) => join(folder, name)).find(existsSync);
    if (!path) throw new Error(`${folder} has no ${names.join(" or ")}`);
    return path;
  };
  return {
    weights: find(...WEIGHTS),
    tokenizer: find("tokenizer.json"),
    tokenizerConfig: find("tokenizer_config.json"),
  };
}
