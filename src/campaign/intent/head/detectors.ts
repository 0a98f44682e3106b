import type { Layer } from "../embedding/encoder.js";
import { similarity } from "../embedding/vectors.js";
import { createPicker } from "./picker.js";
import { descend, errorsOf, schedule, scores, type Weights } from "./regression.js";

/**
 * A network of one hidden layer. Each filter answers to the token that suits it best, and votes for intents
 * by that answer, so one telling word counts for as much in a long sentence as in a short one.
 */
export interface Detectors {
  filters: Weights;
  votes: Weights;
}

const FILTERS = 96;
const EPOCHS = 6;
const RATE = 0.008;
/** Layers differ in scale; every token is read at this length. */
const TOKEN_LENGTH = 7;

function rescale(token: Float32Array): Float32Array {
  const factor = TOKEN_LENGTH / Math.sqrt(similarity(token, token));
  return token.map((value) => value * factor);
}

function detect(filters: Weights, positions: number[], tokens: Layer) {
  const values = new Float32Array(positions.length);
  const sources = new Map<number, Float32Array>();
  positions.forEach((filter, i) => {
    for (const token of tokens) {
      const answer = similarity(filters[filter], token);
      if (answer <= values[i]) continue;
      values[i] = answer;
      sources.set(filter, token);
    }
  });
  return { values, positions, sources };
}

export const detectorScores = ({ filters, votes }: Detectors, tokens: Layer): number[] =>
  scores(votes, detect(filters, [...filters.keys()], tokens.map(rescale)));

export function fitDetectors(samples: { tokens: Layer; label: number }[], classes: number): Detectors {
  const pick = createPicker();
  const noise = (rows: number, size: number, scale: number) =>
    Array.from({ length: rows }, () => new Float32Array(size).map(() => pick([-scale, scale])));
  const filters = noise(FILTERS, samples[0].tokens[0].length, 0.02);
  const votes = noise(classes, FILTERS, 0.3);
  const rescaled = samples.map(({ tokens, label }) => ({ tokens: tokens.map(rescale), label }));
  for (const [{ tokens, label }, rate] of schedule(rescaled, EPOCHS, RATE)) {
    // Dropout: half of the filters sit out each step, so that none leans on another.
    const awake = [...filters.keys()].filter(() => pick([true, false]));
    const found = detect(filters, awake, tokens);
    const errors = errorsOf(votes, found, label);
    for (const [filter, token] of found.sources) {
      const change = rate * errors.reduce((sum, error, c) => sum + error * votes[c][filter], 0);
      for (let i = 0; i < token.length; i++) filters[filter][i] += change * token[i];
    }
    descend(votes, found, errors, rate);
  }
  // From here on all the filters vote, twice as many as in training.
  return { filters, votes: votes.map((row) => row.map((vote) => vote / 2)) };
}
