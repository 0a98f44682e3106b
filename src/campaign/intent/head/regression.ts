import { createPicker } from "./picker.js";

/** A sparse vector. */
export interface SparseVector {
  values: Float32Array;
  positions: number[];
}

/** One row of weights for each class. */
export type Weights = Float32Array[];

export function scores(weights: Weights, { values, positions }: SparseVector): number[] {
  return weights.map((row) => {
    let sum = 0;
    for (let i = 0; i < values.length; i++) sum += values[i] * row[positions[i]];
    return sum;
  });
}

export function softmax(logits: number[]): number[] {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => Math.exp(logit - top));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** How far each class's probability falls short of the truth: the cross-entropy's downhill direction. */
export const errorsOf = (weights: Weights, features: SparseVector, label: number): number[] =>
  softmax(scores(weights, features)).map((probability, c) => Number(c === label) - probability);

export function descend(
  weights: Weights,
  { values, positions }: SparseVector,
  errors: number[],
  rate: number,
): void {
  errors.forEach((error, c) => {
    for (let i = 0; i < values.length; i++) weights[c][positions[i]] += rate * error * values[i];
  });
}

/** Samples in a seeded random order, each with a learning rate that falls to zero. */
export function* schedule<Sample>(
  samples: Sample[],
  epochs: number,
  rate: number,
): Generator<[Sample, number]> {
  const pick = createPicker();
  const steps = epochs * samples.length;
  for (let step = 0; step < steps; step++) yield [pick(samples), rate * (1 - step / steps)];
}
