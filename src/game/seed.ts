/** Fresh seeds stay below 2^31 so that they fit a signed integer in any other tool. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

const LARGEST_SEED = 2 ** 32 - 1;

export function checkSeed(seed: number, shown = String(seed)): number {
  if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) return seed;
  throw new RangeError(`A seed is a whole number from 0 to ${LARGEST_SEED}, not ${shown}.`);
}

/** Reads a seed as typed on a command line. */
export const parseSeed = (text: string): number =>
  checkSeed(/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN, JSON.stringify(text));
