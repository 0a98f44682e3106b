import { sha256 } from "../../../files/sha256.js";
import type { Encoder, Layer } from "../embedding/encoder.js";
import { meanDirection } from "../embedding/vectors.js";
import { INTENTS } from "../intents.js";
import { focus, MAX_TOKENS } from "../text/focus.js";
import { normalize } from "../text/normalize.js";
import { background, type Example, generateExamples, writtenExamples } from "./data.js";
import { fitDetectors } from "./detectors.js";
import type { Head } from "./head.js";
import { createPicker } from "./picker.js";
import { fitWording } from "./wording.js";

const SCENES = 900;

export const examplesHash = (): string =>
  sha256(Buffer.from(JSON.stringify([writtenExamples(), generateExamples(), background()]))).slice(0, 16);

export async function signatureOf(encoder: Encoder): Promise<Float32Array> {
  const { inner } = await encoder.encode("i light the lantern and ask the way", MAX_TOKENS);
  return meanDirection(inner.flat());
}

/** Examples with scene-setting around them, as players write. */
function setInScenes(examples: Example[], scenes: string[]): Example[] {
  const pick = createPicker();
  return Array.from({ length: SCENES }, () => {
    const { text, intent } = pick(examples);
    const [scene, request] = [pick(scenes), text.replace(/\w$/, "$&.")];
    return { intent, text: pick([`${scene} ${request}`, `${scene} ${request}`, `${request} ${scene}`]) };
  });
}

/** Learns the six intents on top of an embedding model, in a minute or two. */
export async function trainHead(encoder: Encoder): Promise<Head> {
  // Written examples are more varied than generated ones, so they count twice.
  const requests = [...writtenExamples(), ...writtenExamples(), ...generateExamples()];
  const scenes = background();
  const salience = fitWording(
    requests.flatMap(({ text }, i) =>
      [scenes[i % scenes.length], text].map((line, label) => ({ text: normalize(line), label })),
    ),
    2,
  );
  const encoded = new Map<string, Layer[]>();
  const samples: { text: string; layers: Layer[]; label: number }[] = [];
  for (const example of [...requests, ...setInScenes(requests, scenes)]) {
    const text = focus(normalize(example.text), salience, encoder.countTokens);
    const layers = encoded.get(text) ?? (await encoder.encode(text, MAX_TOKENS)).inner;
    encoded.set(text, layers);
    samples.push({ text, layers, label: INTENTS.indexOf(example.intent) });
  }
  const detectors = samples[0].layers.map((_, layer) =>
    fitDetectors(
      samples.map(({ layers, label }) => ({ tokens: layers[layer], label })),
      INTENTS.length,
    ),
  );
  return {
    signature: await signatureOf(encoder),
    salience,
    wording: fitWording(samples, INTENTS.length),
    detectors,
  };
}
