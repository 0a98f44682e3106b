import { existsSync } from "node:fs";
import { join } from "node:path";
import { totalTokens } from "../../models/index.js";
import { sum } from "../statistics.js";
import type { Run } from "./read-run.js";
import { readTrajectory } from "./read-trajectory.js";

function receiptsIn(path: string) {
  try {
    return existsSync(path) ? readTrajectory(path).receipts : [];
  } catch {
    // It is empty or damaged; its own episode will find out which.
    return [];
  }
}

/** The tokens that earlier attempts at a run have used, in finished and in unfinished episodes. */
export function tokensPaid({ folder, episodes }: Run, unfinished: readonly { trajectory: string }[]): number {
  const finished = episodes.filter(({ status }) => status === "finished");
  const begun = unfinished.map(({ trajectory }) =>
    sum(receiptsIn(join(folder, trajectory)).map(({ usage }) => totalTokens(usage))),
  );
  return sum(finished.map(({ usage }) => totalTokens(usage))) + sum(begun);
}
