import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { embeddingModel } from "../../../../test/models/embedding-model.js";
import { describeWith } from "../../../../test/needs.js";
import { loadEmbedder, loadIntentClassifier, similarity } from "../index.js";
import { DEFAULT_EMBEDDING_MODEL, modelFiles } from "./model-files.js";

let scratch: string;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "modèle "));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

it("fetches nothing under LANTHORN_OFFLINE", async () => {
  vi.stubEnv("LANTHORN_CACHE", scratch);
  vi.stubEnv("LANTHORN_OFFLINE", "1");
  await expect(loadIntentClassifier()).rejects.toMatchObject({
    name: "EmbeddingModelError",
    message: expect.stringContaining("LANTHORN_OFFLINE is set"),
  });
});

it("names what a folder lacks", async () => {
  await expect(loadEmbedder({ model: join(scratch, "absent") })).rejects.toThrow("there is no folder");
  await expect(loadEmbedder({ model: scratch })).rejects.toThrow("has no onnx/model_quantized.onnx");
});

describeWith([embeddingModel], "the embedder", () => {
  const modelFolder = async () => dirname((await modelFiles(DEFAULT_EMBEDDING_MODEL)).tokenizer);

  it("puts texts of like meaning close together, at unit length", async () => {
    const { embed, dimensions } = await loadEmbedder();
    const texts = ["Who forged my blade?", "The smith Orla made your sword.", "It rained all week."];
    const [question, answer, other] = await Promise.all(texts.map(embed));
    expect([dimensions, question.length]).toEqual([384, 384]);
    expect(similarity(question, question)).toBeCloseTo(1);
    expect(similarity(question, answer)).toBeGreaterThan(similarity(question, other) + 0.3);
  });

  it("reads a folder offline, and says which of its files is broken", async () => {
    const source = await modelFolder();
    cpSync(source, scratch, { recursive: true });
    vi.stubEnv("LANTHORN_OFFLINE", "1");
    vi.stubEnv("LANTHORN_EMBEDDING_MODEL", scratch);
    writeFileSync(join(scratch, "tokenizer.json"), "{");
    await expect(loadEmbedder()).rejects.toThrow("tokenizer.json cannot be read as JSON");
    writeFileSync(
      join(scratch, "tokenizer.json"),
      `\uFEFF${readFileSync(join(source, "tokenizer.json"))}\r\n`,
    );
    expect((await (await loadIntentClassifier()).classify("I punch the troll")).intent).toBe("combat");
  });

  it("keeps no half of a download, and fetches each file once", async () => {
    const source = await modelFolder();
    const asked: string[] = [];
    const hub = createServer((request, response) => {
      const file = request.url.replace(/.*\/resolve\/\w+\//, "");
      const cut = file.endsWith(".onnx") && !asked.includes(file);
      asked.push(file);
      response.end(readFileSync(join(source, file)).subarray(0, cut ? 1000 : undefined));
    }).listen(0, "127.0.0.1");
    await once(hub, "listening");
    onTestFinished(() => void hub.close());
    vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}/`);
    vi.stubEnv("LANTHORN_CACHE", scratch);
    vi.stubEnv("LANTHORN_OFFLINE", "");

    await expect(modelFiles(DEFAULT_EMBEDDING_MODEL)).rejects.toThrow("SHA-256");
    expect(readdirSync(scratch, { recursive: true }).join()).not.toContain(".onnx");
    await modelFiles(DEFAULT_EMBEDDING_MODEL);
    await modelFiles(DEFAULT_EMBEDDING_MODEL);
    expect(asked).toHaveLength(4);
  });
});
