import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { addUsage, NO_USAGE, totalTokens, type Usage } from "../../models/model.js";
import { headerSchema, parseStored } from "../files/formats.js";
import { readLines } from "../files/json-lines.js";
import { readUnused, receiptUsage, UNUSED_FILE } from "../files/unused-replies.js";
import { sum } from "../statistics.js";

/** What an episode has used so far. */
export interface Outlay {
  readonly game: string;
  readonly trial: number;
  readonly seed: number;
  readonly trajectory: string;
  readonly usage: Usage;
}

export const usageIn = (lines: readonly string[]) =>
  lines.flatMap((line) => receiptUsage(line) ?? []).reduce(addUsage, NO_USAGE);

/** The outlays of the trajectories in a run's folder that have not finished. */
export function readOutlays(folder: string, isFinished: (trajectory: string) => boolean): Outlay[] {
  const names = existsSync(join(folder, "episodes")) ? readdirSync(join(folder, "episodes")) : [];
  const begun = names
    .map((name) => `episodes/${name}`)
    .filter((name) => /\.\d+\.jsonl$/.test(name) && !isFinished(name));
  return begun.flatMap((trajectory) => {
    try {
      const lines = readLines(join(folder, trajectory));
      const { game, trial, seed } = parseStored(headerSchema, lines[0], trajectory);
      return { game: game.name, trial, seed, trajectory, usage: usageIn(lines) };
    } catch {
      // It is empty or damaged; its own episode will find out which.
      return [];
    }
  });
}

/** The tokens that earlier attempts at a run have used, by trajectory, and apart from those, in unused replies. */
export function tokensPaid(folder: string, episodes: readonly Outlay[]): Map<string, number> {
  const unused = readUnused(folder);
  const paid = new Map([[UNUSED_FILE, sum([...unused.values()].map(totalTokens))]]);
  for (const { trajectory, usage } of episodes) {
    paid.set(trajectory, totalTokens(usage) - totalTokens(unused.get(trajectory) ?? NO_USAGE));
  }
  return new Map([...paid].filter(([, tokens]) => tokens > 0));
}
