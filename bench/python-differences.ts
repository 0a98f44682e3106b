import { isDeepStrictEqual } from "node:util";
import { printTable } from "./support/figures.js";
import type { Walkthrough, WalkthroughStep } from "./support/reference.js";

/** For each step of a walkthrough, the values of FIELDS. */
export type Trace = unknown[][];

const FIELDS = ["score", "reward", "done", "victory", "game_over", "inventory"] as const;

const VICTORY_BANNER = /\*\*\* You have won\b/;

/** A difference is Jericho's fault where Jericho contradicts itself, or the reference interpreter. */
function jerichosFault(field: string, jericho: unknown[], lanthorn: unknown[], step: WalkthroughStep) {
  const [victory, inventory] = [FIELDS.indexOf("victory"), FIELDS.indexOf("inventory")];
  if (field === "game_over" && jericho[victory]) return "`game_over` is true at a victory";
  if (["victory", "game_over"].includes(field) && lanthorn[victory] && VICTORY_BANNER.test(step.text))
    return "`game_over` and no `victory`, where the game prints “You have won”";
  if (field === "inventory" && String(lanthorn[inventory]) === String(step.held))
    return "an inventory on which the reference interpreter agrees with Lanthorn";
}

export function printDifferences(games: Walkthrough[], theirs: Trace[], ours: Trace[]): void {
  const differences = new Map<string, Set<string>>();
  games.forEach(({ game, steps }, g) => {
    steps.forEach((step, i) => {
      const [jericho, lanthorn] = [theirs[g][i], ours[g][i]];
      FIELDS.forEach((field, f) => {
        if (isDeepStrictEqual(jericho[f], lanthorn[f])) return;
        const isScratch = game === "murdac" && ["score", "reward"].includes(field);
        const fault = isScratch
          ? "a score that is not the one that the game reports"
          : jerichosFault(field, jericho, lanthorn, step);
        const kind = fault ? `Jericho's fault: ${fault}` : `Any other difference in ${field}`;
        differences.set(kind, (differences.get(kind) ?? new Set<string>()).add(game));
      });
    });
  });
  console.log(`Compared ${FIELDS.join(", ")} at every step of ${games.length} walkthroughs.\n`);
  printTable(
    ["Difference", "Games"],
    [...differences].map(([kind, names]) => [kind, [...names].join(", ")]),
  );
}
