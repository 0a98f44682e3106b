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

/** One number, so that compiled code can name a site with a literal. */
export const packSite = ({ address, result, passed, localCount }: Site): number =>
  address | (result << 20) | (passed << 22) | (localCount << 25);

export const unpackSite = (site: number): Site => ({
  address: site & 0xfffff,
  result: ((site >> 20) & 3) as Result,
  passed: (site >> 22) & 7,
  localCount: site >> 25,
});

/** A suspended routine. Frames never change once the stack has unwound, so snapshots share them. */
export class Frame {
  constructor(
    readonly site: number,
    /** The locals, then `depth` words of the evaluation stack, then perhaps unused slots. */
    readonly values: readonly number[],
    readonly depth: number,
    public caller: Frame | null,
  ) {}

  get argumentCount(): number {
    return this.caller === null ? 0 : unpackSite(this.caller.site).passed;
  }
}

/** Outermost first. */
export function listFrames(top: Frame | null): Frame[] {
  const frames: Frame[] = [];
  for (let frame = top; frame !== null; frame = frame.caller) frames.push(frame);
  return frames.reverse();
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
  catch: 8,
  throw: 9,
  jump: 10,
} as const;
export type Request = (typeof Request)[keyof typeof Request];

/** What a routine returns in place of a word while the stack unwinds. */
export const SUSPENDED = -1;
