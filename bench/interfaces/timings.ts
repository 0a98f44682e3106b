import { figure, printTable } from "../support/figures.js";
import { timed } from "../support/timed.js";

/** What an interface may add to a call, in milliseconds. A call of the command line is a process. */
const CALL_MS = { library: 0, Python: 0.1, MCP: 3, HTTP: 3, CLI: 500 };
export type Interface = keyof typeof CALL_MS;

export const SCALES = [1, 10] as const;
export type Scale = (typeof SCALES)[number];

export interface Case {
  feature: string;
  /** At the usual size. */
  input: string;
  via: Interface;
  scale: Scale;
  /** What the job itself may take at this scale, through any interface. */
  allowedMs: number;
  calls?: number;
}

type Timing = { ms: number; targetMs: number };
const rows = new Map<string, { names: string[]; timings: Timing[] }>();

/** Times one case, once. */
export async function measure(
  { feature, input, via, scale, allowedMs, calls = 1 }: Case,
  work: () => unknown,
) {
  const names = [feature, input, via];
  const row = rows.get(names.join()) ?? { names, timings: [] };
  rows.set(names.join(), row);
  const targetMs = allowedMs + CALL_MS[via] * (via === "CLI" ? 1 : calls);
  row.timings[SCALES.indexOf(scale)] = { ms: await timed(work), targetMs };
}

const gapOf = ({ timings }: { timings: Timing[] }) =>
  Math.max(...timings.filter(Boolean).map(({ ms, targetMs }) => ms / targetMs));

/** The widest gap first. A gap is the time over its target, at the size where that is worse. */
export function printTimings() {
  const cells = (timing?: Timing) => (timing ? [timing.ms, timing.targetMs] : ["", ""]);
  printTable(
    ["Feature", "Usual input", "Interface", "ms", "Target", "ms at 10×", "Target", "Gap"],
    [...rows.values()]
      .sort((a, b) => gapOf(b) - gapOf(a))
      .map((row) => [
        ...row.names,
        ...cells(row.timings[0]),
        ...cells(row.timings[1]),
        `${figure(gapOf(row))}×`,
      ]),
  );
}
