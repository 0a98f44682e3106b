import fc from "fast-check";

const TYPED = ["StoryFormatError", "SnapshotError", "EmulatorHaltedError"];

export function worksOrFailsTyped(action) {
  try {
    action();
  } catch (error) {
    if (!TYPED.includes(error.name)) throw error;
  }
}

/** `bytes` with some of its first `span` bytes changed. */
export const corrupted = (bytes, span = bytes.length) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(span - 1)), fc.nat(255)), { minLength: 1, maxLength: 30 })
    .map((changes) => {
      const copy = Buffer.from(bytes);
      for (const [at, value] of changes) copy[at] = value;
      return copy;
    });

export const truncated = (bytes) => fc.nat(bytes.length - 1).map((length) => bytes.subarray(0, length));

/** Seeded and quick. LANTHORN_FUZZ_RUNS makes it longer. */
export function fuzz(inputs, body, runs = 60) {
  const numRuns = Number(process.env.LANTHORN_FUZZ_RUNS ?? runs);
  fc.assert(fc.property(inputs, body), { seed: 2, numRuns, endOnFailure: true });
}
