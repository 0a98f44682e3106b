import { crc32 } from "node:zlib";
import type { Game, Turn } from "../../game/index.js";
import { tryStep } from "../../world/state/try-step.js";

/** The points earned on the way to a state. */
export interface Awards {
  readonly earned: readonly number[];
  /** Points lost on the way, which an award that is earned again may give back. */
  readonly owed: number;
}

export const NO_AWARDS: Awards = { earned: [], owed: 0 };

/** Identifies the award that a command has just earned: by the reply too, unless the command pays whenever it is given. */
export function awardOf(game: Game, command: string): number {
  const here = game.snapshot();
  const paysAgain = () => (tryStep(game, command)?.reward ?? 0) > 0 && !game.done;
  const alwaysPays = !game.done && paysAgain() && paysAgain() && paysAgain() && paysAgain();
  game.restore(here);
  return crc32(alwaysPays ? command : `${command}\n${here.turn.text.replace(/\d+/g, "")}`);
}

/** The awards after a turn, or null if it collects the same points a second time. */
export function addAward(awards: Awards, { reward }: Turn, award: number | null): Awards | null {
  const { earned, owed } = awards;
  if (award === null) return reward < 0 ? { earned, owed: owed - reward } : awards;
  if (!earned.includes(award)) return { earned: [...earned, award], owed };
  return reward <= owed ? { earned, owed: owed - reward } : null;
}
