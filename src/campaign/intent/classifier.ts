import { type EmbeddingOptions, type Encoder, loadEncoder } from "./embedding/encoder.js";
import { background, phrases, writtenExamples } from "./head/data.js";
import { detectorScores } from "./head/detectors.js";
import { loadHead } from "./head/load-head.js";
import { scores, softmax } from "./head/regression.js";
import { wordingFeatures } from "./head/wording.js";
import { INTENTS, type Intent } from "./intents.js";
import { focus, MAX_TOKENS } from "./text/focus.js";
import { normalize } from "./text/normalize.js";
import { createSpeller } from "./text/spelling.js";

export interface Classification {
  /** `null` when the classifier is unsure. */
  intent: Intent | null;
  /** The probability of the likeliest intent, from 0 to 1; 0 for input with no known word. */
  confidence: number;
  /** The words that were read: mended, and cut to the request. Embedding them next costs nothing. */
  gist?: string;
}

export interface IntentClassifier {
  classify(text: string): Promise<Classification>;
}

const MIN_CONFIDENCE = 0.42;
/** Of a longer input, only this many characters at each end are read. */
const END_LENGTH = 800;

const ends = (text: string) =>
  text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)}. ${text.slice(-END_LENGTH)}` : text;

async function createClassifier(encoder: Encoder): Promise<IntentClassifier> {
  const head = await loadHead(encoder);
  const vocabulary = [
    ...writtenExamples().map(({ text }) => text),
    ...background(),
    ...Object.values(phrases()).flat(),
  ].join(" ");
  const speller = createSpeller(normalize(vocabulary), (word) => encoder.countTokens(word) === 1);

  async function classify(input: string): Promise<Classification> {
    const mended = speller.mend(normalize(ends(input.trim())));
    if (!speller.knowsAny(mended)) return { intent: null, confidence: 0 };
    const text = focus(mended, head.salience, encoder.countTokens);
    const { inner } = await encoder.encode(text, MAX_TOKENS);
    const opinions = [
      scores(head.wording, wordingFeatures(text)),
      ...head.detectors.map((detectors, layer) => detectorScores(detectors, inner[layer])),
    ];
    const odds = softmax(
      INTENTS.map((_, i) => opinions.reduce((sum, row) => sum + row[i], 0) / opinions.length),
    );
    const confidence = Math.max(...odds);
    const intent = confidence < MIN_CONFIDENCE ? null : INTENTS[odds.indexOf(confidence)];
    return { intent, confidence, gist: text };
  }

  return { classify };
}

const classifiers = new WeakMap<Encoder, Promise<IntentClassifier>>();

/** Rejects with an EmbeddingModelError when the model cannot be had. */
export async function loadIntentClassifier(options?: EmbeddingOptions): Promise<IntentClassifier> {
  const encoder = await loadEncoder(options);
  const classifier = classifiers.get(encoder) ?? createClassifier(encoder);
  classifiers.set(encoder, classifier);
  return classifier;
}
