import { descend, errorsOf, type SparseVector, schedule, type Weights } from "./regression.js";

const WORDING_SIZE = 1 << 14;

/** FNV-1a, folded to a position among the weights. */
function position(feature: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < feature.length; i++) hash = Math.imul(hash ^ feature.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 16)) & (WORDING_SIZE - 1);
}

/**
 * Words, stems, pairs and letter runs. An embedding mostly hears the topic; these tell "I stab him" from
 * "should I stab him" and "I threaten to stab him".
 */
export function wordingFeatures(text: string): SparseVector {
  const found = new Map([[position("bias"), 1]]);
  const add = (feature: string, value: number) => found.set(position(feature), value);
  const words = text.replace(/\d+/g, "0").match(/[a-z0']+|[.!?"+:,]/g) ?? [];
  let opening = 0;
  words.forEach((word, i) => {
    add(`word ${word}`, 1);
    add(`pair ${i === opening ? "^" : words[i - 1]} ${word}`, 1);
    if (i === opening + 1) add(`opening ${words[opening]} ${word}`, 1);
    if (/[.!?"]/.test(word)) opening = i + 1;
    const marked = `<${word}>`;
    for (let start = 0; start + 4 <= marked.length; start++) add(marked.slice(start, start + 4), 0.4);
  });
  const length = Math.hypot(...found.values());
  return {
    positions: [...found.keys()],
    values: Float32Array.from(found.values(), (value) => value / length),
  };
}

/** Logistic regression on the wording. */
export function fitWording(samples: { text: string; label: number }[], classes: number): Weights {
  const weights = Array.from({ length: classes }, () => new Float32Array(WORDING_SIZE));
  const featured = samples.map(({ text, label }) => ({ features: wordingFeatures(text), label }));
  for (const [{ features, label }, rate] of schedule(featured, 10, 1)) {
    descend(weights, features, errorsOf(weights, features, label), rate);
  }
  return weights;
}
