import type { Detectors } from "./detectors.js";
import type { Weights } from "./regression.js";

/** All that is learned from the examples, on top of one embedding model. */
export interface Head {
  /** A sample of that model's output, to recognize it by. */
  signature: Float32Array;
  /** Tells a request from scene-setting. */
  salience: Weights;
  wording: Weights;
  /** One for each inner layer. */
  detectors: Detectors[];
}

/** Raise it when the features or the stored form change. */
export const HEAD_VERSION = 1;

/** JSON in which each row of weights is a scale and one byte a weight. */
export function serializeHead(head: Head, examplesHash: string): string {
  const pack = (_: string, row: unknown) => {
    if (!(row instanceof Float32Array)) return row;
    const scale = row.reduce((top, value) => Math.max(top, Math.abs(value)), 0) / 127;
    const bytes = Int8Array.from(row, (value) => Math.round(value / scale));
    return `${scale.toPrecision(5)} ${Buffer.from(bytes.buffer).toString("base64")}`;
  };
  return `${JSON.stringify({ version: HEAD_VERSION, examplesHash, head }, pack, 2)}\n`;
}

export function deserializeHead(stored: { head: unknown }): Head {
  return JSON.parse(JSON.stringify(stored.head), (_, row: unknown) => {
    if (typeof row !== "string") return row;
    const [scale, bytes] = row.split(" ");
    const step = Number(scale);
    return new Float32Array(new Int8Array(Buffer.from(bytes, "base64"))).map((value) => value * step);
  });
}
