import { crc32 } from "node:zlib";
import type { Game, Turn } from "../../game/index.js";
import { tryStep } from "../../world/state/try-step.js";

/** The points earned on the way to a state. */
export interface Awards {
  readonly earned: readonly number[];
  /** Points lost on the way, which an award that is earned again may give back. */
  readonly owed: number;
}

const REPEATS = 4;

export const NO_AWARDS: Awards = { earned: [], owed: 0 };

/**
 * Identifies the award that a command, given in room `from`, has just earned. The same command, with the same
 * reply, earns the same award; so does a command that pays however often it is given, whatever the reply.
 */
export function awardOf(game: Game, command: string, from: number): number {
  const here = game.snapshot();
  const room = game.location?.id ?? 0;
  const paysAgain = () => !game.done && (tryStep(game, command)?.reward ?? 0) > 0;
  const alwaysPays = room === from && Array.from({ length: REPEATS }).every(paysAgain);
  game.restore(here);
  const reply = alwaysPays ? "" : here.turn.text.replace(/\d+/g, "");
  return crc32(`${command}\n${reply}\n${room === from ? "" : room}`);
}

/** The awards after a turn, or null if it collects the same points a second time. */
export function addAward(awards: Awards, { reward }: Turn, award: number | null): Awards | null {
  const { earned, owed } = awards;
  if (award === null) return reward < 0 ? { earned, owed: owed - reward } : awards;
  if (!earned.includes(award)) return { earned: [...earned, award], owed };
  return reward <= owed ? { earned, owed: owed - reward } : null;
}
