import { crc32 } from "node:zlib";
import type { Game } from "../../../game/index.js";
import { describeFact, type Fact, tryStep } from "../../../world/index.js";

/** The points earned on the way to a state. */
export interface Awards {
  /** The marks of every award. */
  readonly earned: readonly number[];
  /** Points lost on the way, which an award that is earned again may give back. */
  readonly owed: number;
}

const REPEATS = 4;

export const NO_AWARDS: Awards = { earned: [], owed: 0 };

/**
 * The marks of the award that a command, given in room `from`, has just earned; `gained` are the facts that it
 * brought about. Awards that share a mark are the same. The first mark is the command with its reply. The others
 * catch the same deed done by another command: a flag that is set in the same room, or one of the things that it
 * has `handled` coming to the same place. Null for a command that pays however often it is given, which is a bug.
 */
export function marksOfAward(
  game: Game,
  command: string,
  from: number,
  gained: Fact[],
  handled: number[],
): number[] | null {
  const here = game.snapshot();
  const room = game.roomId ?? 0;
  const paysAgain = () => !game.done && (tryStep(game, command)?.reward ?? 0) > 0;
  const alwaysPays = room === from && Array.from({ length: REPEATS }).every(paysAgain);
  game.restore(here);
  if (alwaysPays) return null;
  const reply = here.turn.text.replace(/\d+/g, "");
  const attributes = gained.filter((fact) => describeFact(game, fact).kind === "attribute");
  return [
    `${command}\n${reply}\n${room === from ? "" : room}`,
    ...attributes.map((fact) => `${room}\n${fact}`),
    ...handled.map((thing) => `${thing} in ${game.machine.objects.parent(thing)}`),
  ].map((mark) => crc32(mark));
}

/** The awards after a turn, or null if it collects the same points a second time. */
export function addAward(awards: Awards, reward: number, marks: number[]): Awards | null {
  const { earned, owed } = awards;
  if (reward <= 0) return reward < 0 ? { earned, owed: owed - reward } : awards;
  if (!marks.some((mark) => earned.includes(mark))) return { earned: [...earned, ...marks], owed };
  return reward <= owed ? { earned, owed: owed - reward } : null;
}
