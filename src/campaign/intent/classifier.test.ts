import fc from "fast-check";
import { expect, it } from "vitest";
import { HELD_OUT } from "../../../test/campaign/intent-held-out.js";
import { embeddingModel } from "../../../test/models/embedding-model.js";
import { describeWith } from "../../../test/needs.js";
import { generateExamples, shippedHead, writtenExamples } from "./head/data.js";
import { HEAD_VERSION } from "./head/head.js";
import { examplesHash } from "./head/train.js";
import { INTENTS, loadIntentClassifier } from "./index.js";
import { normalize } from "./text/normalize.js";

it("ships a head trained on today's examples (if not: npx tsx scripts/train-intent.ts)", () => {
  const trained = shippedHead();
  expect([trained.version, trained.examplesHash]).toEqual([HEAD_VERSION, examplesHash()]);
});

it("keeps the held-out inputs out of the examples", () => {
  const seen = new Set([...writtenExamples(), ...generateExamples()].map(({ text }) => normalize(text)));
  expect(HELD_OUT.filter(({ text }) => seen.has(normalize(text)))).toEqual([]);
});

describeWith([embeddingModel], "the intent classifier", () => {
  const classify = async (text: string) => (await loadIntentClassifier()).classify(text);

  it("gets 90% of the held-out inputs, and 80% of each intent", async () => {
    const hits = [];
    for (const example of HELD_OUT)
      if ((await classify(example.text)).intent === example.intent) hits.push(example);
    expect(hits.length / HELD_OUT.length).toBeGreaterThanOrEqual(0.9);
    for (const intent of INTENTS) {
      const count = (examples) => examples.filter((example) => example.intent === intent).length;
      expect(count(hits) / count(HELD_OUT), intent).toBeGreaterThanOrEqual(0.8);
    }
  });

  it.each([
    ["skip ahead three days", "story"],
    ["i swing at the ogre", "combat"],
    ["I stab the tanner", "combat"],
    ["I threaten to stab the tanner", "dialogue"],
    ["should I stab the tanner?", "planning"],
    ["what do I roll to stab the tanner?", "info"],
    ["levle up", "level_up"],
  ])("takes %j for %s", async (text, intent) => {
    expect((await classify(text)).intent).toBe(intent);
  });

  it.each(["", " \r\n", "?!", "asdf qwer zxcv", "🎲🎲", "私は剣を抜く"])("abstains on %j", async (text) => {
    expect(await classify(text)).toEqual({ intent: null, confidence: 0 });
  });

  it.each(["ok", "purple monkey dishwasher"])("is unsure of %j", async (text) => {
    expect((await classify(text)).intent).toBeNull();
  });

  it("reads the same input however it is typed", async () => {
    const plain = await classify(`i tell the cafe owner "we're closed"`);
    expect(await classify("\uFEFF  I TELL the *café* owner\r\n“We’re closed”\r\n")).toEqual(plain);
  });

  it("finds the request at either end of a very long input", async () => {
    const scene = "The wind howls over the moor and the night is very dark. ".repeat(20_000);
    expect((await classify(`${scene}How many arrows do I have left?`)).intent).toBe("info");
    expect((await classify(`I shoot the wolf with my bow. ${scene}`)).intent).toBe("combat");
  });

  it("keeps calls made at once apart", async () => {
    const answers = await Promise.all(["kill the rat", "what is my armor class", "level up"].map(classify));
    expect(answers.map(({ intent }) => intent)).toEqual(["combat", "info", "level_up"]);
  });

  it("gives a probability for any string", async () => {
    const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.lorem({ mode: "sentences" }), fc.json());
    const property = fc.asyncProperty(anyText, async (text) => {
      const { confidence } = await classify(text);
      return confidence >= 0 && confidence <= 1;
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
