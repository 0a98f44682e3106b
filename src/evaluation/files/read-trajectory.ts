import type { Step } from "../../agents/agent.js";
import type { Receipt } from "../episode/receipts.js";
import type { EpisodeResult } from "../episode/tally.js";
import { entrySchema, headerSchema, parseStored, type TrajectoryHeader } from "./formats.js";
import { readLines } from "./json-lines.js";
import { callReader } from "./stored-calls.js";

export interface Recording {
  readonly header: TrajectoryHeader;
  readonly steps: readonly Step[];
  readonly receipts: readonly Receipt[];
  /** `null` while the episode is unfinished. */
  readonly result: EpisodeResult | null;
}

export function parseTrajectory(lines: readonly string[], source: string): Recording {
  let header: TrajectoryHeader | undefined;
  let result: EpisodeResult | null = null;
  const steps: Step[] = [];
  const receipts: Receipt[] = [];
  const readCalls = callReader();
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    const where = `${source}, line ${index + 1},`;
    if (!header) {
      header = parseStored(headerSchema, line, where);
      continue;
    }
    const entry = parseStored(entrySchema, line, where);
    if (entry.type === "step") steps.push({ ...untagged(entry), calls: readCalls(entry.calls, where) });
    else if (entry.type === "receipt") receipts.push(untagged(entry));
    else result = untagged(entry);
  }
  if (!header) throw new Error(`${source} holds no trajectory.`);
  return { header, steps, receipts, result };
}

const untagged = <Entry extends { type: string }>({ type: _, ...rest }: Entry) => rest as Entry;

export const readTrajectory = (path: string): Recording => parseTrajectory(readLines(path), path);
