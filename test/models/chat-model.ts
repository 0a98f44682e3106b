import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { hubUrl } from "../../src/campaign/intent/embedding/model-files.js";
import { cacheDirectory } from "../../src/files/directories.js";
import { download } from "../../src/files/download.js";
import { program } from "../needs.js";

const MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
const REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac";
const CHECKSUMS = {
  "config.json": "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
  "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
};

const run = promisify(execFile);
const folder = join(cacheDirectory(), "chat-model");
const tools = join(folder, "tools");
const installed = join(tools, "installed");
const weights = join(folder, `${REVISION}.gguf`);

/** A need for `describeWith`. */
export const chatModel = existsSync(installed) ? null : program("micromamba");

async function installTools() {
  if (existsSync(installed)) return;
  console.error(`Installing llama.cpp in ${tools}...`);
  rmSync(tools, { recursive: true, force: true });
  const packages = ["llama.cpp=*=cpu*", "gguf"];
  await run("micromamba", [
    "create",
    "-qy",
    "-p",
    tools,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(installed, "");
}

async function convertWeights() {
  if (existsSync(weights)) return;
  console.error(`Fetching ${MODEL}...`);
  const source = join(folder, "source");
  for (const [file, sha256] of Object.entries(CHECKSUMS)) {
    await download(hubUrl(MODEL, REVISION, file), join(source, file), {
      sha256,
      maxBytes: 300e6,
      timeoutSeconds: 900,
    });
  }
  const draft = join(source, "draft.gguf");
  await run(join(tools, "bin/python"), [
    fileURLToPath(new URL("to_gguf.py", import.meta.url)),
    source,
    draft,
  ]);
  renameSync(draft, weights);
  rmSync(source, { recursive: true });
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/**
 * Serves a real, small chat model behind an OpenAI-compatible API on loopback. The first call installs
 * llama.cpp and the model in the cache folder, which can take minutes.
 */
export async function serveChatModel() {
  await installTools();
  await convertWeights();
  const port = await freePort();
  const options = `--host 127.0.0.1 --port ${port} --alias ${MODEL} --ctx-size 8192 --parallel 1 --seed 1`;
  // One thread, because llama.cpp's threads stall each other badly on a busy machine.
  const limits = "--threads 1 --n-predict 1024 --cache-ram 256";
  // conda-forge's build generates four times faster with plain attention on a 32-bit cache.
  const attention = "--flash-attn off --cache-type-k f32 --cache-type-v f32";
  const server = spawn(
    join(tools, "bin/llama-server"),
    ["--model", weights, ...`${options} ${limits} ${attention}`.split(" ")],
    {
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  let log = "";
  server.stderr.on("data", (text) => {
    log = (log + text).slice(-2000);
  });
  const closed = once(server, "close");
  process.once("exit", () => server.kill());

  const baseUrl = `http://127.0.0.1:${port}/v1`;
  while (!(await fetch(`${baseUrl}/health`).catch(() => null))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new Error(`llama-server stopped:\n${log}`);
    await sleep(100);
  }
  const stop = async () => {
    server.kill("SIGKILL");
    await closed;
  };
  return { model: MODEL, baseUrl, stop };
}
