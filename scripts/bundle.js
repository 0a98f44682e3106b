// Bundles src into dist: an entry for each import path, the command, each worker thread, and the bridge to Python.
import { createHash } from "node:crypto";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { parse } from "node:path";
import { build } from "rolldown";
import { globSync } from "tinyglobby";
import manifest from "../package.json" with { type: "json" };
import { loadFromBytecode } from "./load-from-bytecode.js";
import { noticesFor } from "./notices.js";

/** The layers that every game needs. Node loads one file much sooner than many. */
const CORE = /src.(zmachine|game|world|environment)./;

/** What is cached about a story holds only for the code that worked it out. */
const buildId = globSync("src/{zmachine,game,world}/**", { ignore: "**/*.test.ts" })
  .sort()
  .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
  .digest("hex")
  .slice(0, 16);

const importPaths = globSync("src/api/*.ts", { ignore: "**/*.test.ts" });

const common = {
  platform: "node",
  // Development dependencies are bundled, so that users install only the parts of them that run.
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  transform: { define: { BUILD_ID: JSON.stringify(buildId) } },
};

// Importing node:process, as env-paths does, opens standard input, and a program's blocking reads of it then fail.
const globalProcess = {
  name: "global-process",
  resolveId: (id) => (id === "node:process" ? "\0process" : null),
  load: (id) => (id === "\0process" ? "export default process;" : null),
};

const COPIED = {
  "host.py": "src/evaluation/python/host.py",
  // The declarations take the prompts' names from it.
  "agents/llm/prompts.json": "src/agents/llm/prompts.json",
  // Node loads only these two of onnxruntime-web's files, which come to 145 MB.
  "onnx/ort-wasm-simd-threaded.mjs": "node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.mjs",
  "onnx/ort-wasm-simd-threaded.wasm": "node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.wasm",
};

const otherFiles = {
  name: "other-files",
  generateBundle() {
    for (const [fileName, path] of Object.entries(COPIED))
      this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-NOTICES.txt",
      source: noticesFor([...this.getModuleIds()]),
    });
  },
  // `npm link` marks the command executable only once.
  writeBundle: () => chmodSync("dist/cli/main.js", 0o755),
};

// The builds run side by side, so neither may clean the folder.
rmSync("dist", { recursive: true, force: true });
const [{ output }] = await build([
  {
    ...common,
    input: {
      ...Object.fromEntries(importPaths.map((file) => [`api/${parse(file).name}`, file])),
      "cli/main": "src/cli/main.ts",
      "threads/find-actions": "src/server/play/find-actions.ts",
      "threads/lend-package": "src/evaluation/own/lend-package.ts",
      "threads/play-from-queue": "src/evaluation/queue/play-from-queue.ts",
      "threads/play-locally": "src/evaluation/run/jobs/play-locally.ts",
      "threads/search": "src/agents/explorer/sharing/search-thread.ts",
      "threads/watch": "src/server/watch/thread/watch-thread.ts",
    },
    plugins: [globalProcess, otherFiles],
    output: {
      dir: "dist",
      chunkFileNames: "chunks/[name].js",
      codeSplitting: { groups: [{ name: "core", test: CORE }] },
      comments: { jsdoc: false, annotation: false },
      sourcemap: true,
    },
  },
  {
    ...common,
    input: { bridge: "src/bridge/main.ts" },
    // As CommonJS in one file, the bridge starts sooner.
    output: {
      dir: "dist/bridge",
      format: "cjs",
      entryFileNames: "main.cjs",
      chunkFileNames: "[name].cjs",
      strict: true,
      comments: { jsdoc: false, annotation: false },
    },
  },
]);

const core = output.find(({ name }) => name === "core");
await loadFromBytecode(`dist/${core.fileName}`, core.exports, { ...common, plugins: [globalProcess] });
