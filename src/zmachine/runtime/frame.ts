/** What a suspended instruction does with its result; the frame's address points at the bytes that say where. */
export const Result = { discard: 0, store: 1, branch: 2 } as const;
export type Result = (typeof Result)[keyof typeof Result];

/** A place where a routine can be suspended and resumed. */
export interface Site {
  address: number;
  result: Result;
  /** How many arguments the call made here passed. */
  passed: number;
  localCount: number;
}

/** Where a site's fields lie in its one number, by which compiled code names it. */
export const SITE = { addressMask: 0xfffff, result: 20, passed: 22, localCount: 25 };

/** In place of a site's result: compiled code leaves the rest of the routine to the interpreter. */
export const HANDED_OVER = 3;

export const packSite = ({ address, result, passed, localCount }: Site): number =>
  address | (result << SITE.result) | (passed << SITE.passed) | (localCount << SITE.localCount);

export const unpackSite = (site: number): Site => ({
  address: site & SITE.addressMask,
  result: ((site >> SITE.result) & 3) as Result,
  passed: (site >> SITE.passed) & 7,
  localCount: site >> SITE.localCount,
});

/** A suspended routine. */
export interface Frame {
  site: Site;
  /** The locals, then the evaluation stack. */
  values: number[];
}

/** Why compiled code unwound the stack: each of these needs the whole stack, or the player. */
export const Request = {
  line: 0,
  key: 1,
  quit: 2,
  restart: 3,
  save: 4,
  restore: 5,
  saveUndo: 6,
  restoreUndo: 7,
  throw: 8,
} as const;
export type Request = (typeof Request)[keyof typeof Request];

/** What a routine returns in place of a word while the stack unwinds. */
export const SUSPENDED = -1;
