import { existsSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../files/sha256.js";
import { addUsage, NO_USAGE, type Usage } from "../../models/model.js";
import { parseStored, unusedSchema } from "./formats.js";
import { readLines } from "./json-lines.js";

/** Replies that were paid for and are in no trajectory, because two workers played the same step. */
export const UNUSED_FILE = "unused.jsonl";

/** A line of that file for each receipt from `from` on. Whoever reports a receipt gives it the same id. */
export function unusedReplies(trajectory: string, lines: readonly string[], from: number): string[] {
  return lines.slice(from).flatMap((line, index) => {
    const usage = receiptUsage(line);
    const id = sha256(`${trajectory} ${from + index} ${line}`).slice(0, 16);
    return usage ? JSON.stringify({ id, trajectory, usage }) : [];
  });
}

export const receiptUsage = (line: string): Usage | undefined =>
  line.startsWith('{"type":"receipt"') ? JSON.parse(line).usage : undefined;

/** By trajectory. */
export function readUnused(folder: string): Map<string, Usage> {
  const path = join(folder, UNUSED_FILE);
  const replies = (existsSync(path) ? readLines(path) : [])
    .filter((line) => line.trim())
    .map((line) => parseStored(unusedSchema, line, path));
  const totals = new Map<string, Usage>();
  for (const { trajectory, usage } of new Map(replies.map((reply) => [reply.id, reply])).values()) {
    totals.set(trajectory, addUsage(totals.get(trajectory) ?? NO_USAGE, usage));
  }
  return totals;
}
