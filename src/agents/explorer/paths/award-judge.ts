import { crc32 } from "node:zlib";
import type { Game, Snapshot } from "../../../game/index.js";
import { tryStep } from "../../../world/index.js";
import { commandsOf, type State } from "../archive/state.js";
import { LOOP_TEST, SHORTEST_TELLING_REPLY } from "../tuning.js";

import { type Award, type Awards, shareMark } from "./award.js";

/** What a move that earned points did. */
export interface PaidMove {
  readonly command: string;
  readonly points: number;
  readonly from: number;
  /** The flags that it set or cleared. */
  readonly flags: number[];
  /** The things that it moved, each with its new holder. */
  readonly moved: [thing: number, holder: number][];
}

/** Lets an award count once on a path, however it is earned again and however its reply varies. */
export class AwardJudge {
  /** For a pair of awards: how often the moves between them failed to pay again, or -1 once they have paid. */
  readonly #loops = new Map<string, number>();

  constructor(private readonly game: Game) {}

  /** The award for the move that the game has just made from `before`. */
  awardFor(before: State, { command, points, from, flags, moved }: PaidMove): Award {
    const to = this.game.roomId ?? 0;
    const reply = this.game.turn.text.replace(/\d+/g, "").trim();
    // Later lines are often about something else, such as a passer-by.
    const [opening] = reply.split("\n", 1);
    const marks = [
      `${command}\n${reply}\n${to === from ? "" : to}`,
      ...(opening.length < SHORTEST_TELLING_REPLY ? [] : [`${opening}\n${points} ${to} ${moved}`]),
      ...flags.map((flag) => `${to}\n${flag}`),
      ...moved.map(([thing, holder]) => `${thing} in ${holder}`),
    ].map((mark) => crc32(mark));
    return { points, marks, command, from, to, at: before.length + 1 };
  }

  /** The awards after that move, or null if it collects the same points a second time. */
  add(before: State, award: Award): Awards | null {
    const { earned, owed } = before.awards;
    const isRepeat = earned.some((other) => shareMark(other, award));
    if (isRepeat && award.points <= owed) return { earned, owed: owed - award.points };
    const isFarmed = (other: Award) =>
      this.#isLoop(before, other, award) || this.#usesUp(before, other, award);
    if (isRepeat || earned.some(isFarmed)) return null;
    return { earned: [...earned, award], owed };
  }

  /** Whether the moves since a similar award pay again and again. */
  #isLoop(before: State, earlier: Award, award: Award) {
    const isAlike =
      earlier.command === award.command || (earlier.to === award.to && earlier.points === award.points);
    if (!isAlike) return false;
    if (award.at - earlier.at > LOOP_TEST.longest) return false;
    const pair = `${earlier.command}\n${award.command}\n${earlier.to} ${award.to}`;
    const failures = this.#loops.get(pair) ?? 0;
    if (failures < 0) return true;
    // A short loop costs little to try every time.
    if (failures * (award.at - earlier.at) > LOOP_TEST.longest) return false;
    const isLoop = this.#paysAgain([...commandsOf(before.path).slice(earlier.at), award.command]);
    this.#loops.set(pair, isLoop ? -1 : failures + 1);
    return isLoop;
  }

  /** Whether an earlier command would have gone on paying the same, and this move has put an end to that. */
  #usesUp(before: State, earlier: Award, award: Award) {
    if (earlier.points !== award.points || earlier.to !== award.from || award.to !== award.from) return false;
    const loop = [earlier.command];
    return !this.game.done && this.#paysAgain(loop, before.snapshot) && !this.#paysAgain(loop);
  }

  #paysAgain(loop: string[], from?: Snapshot) {
    const { game } = this;
    const here = game.snapshot();
    if (from) game.restore(from);
    const room = game.roomId;
    let paid = 0;
    for (let laps = 0; paid < LOOP_TEST.laps && laps < LOOP_TEST.patience * (paid + 1); laps++) {
      const score = game.turn.score ?? 0;
      if (!loop.every((command) => !game.done && tryStep(game, command))) break;
      // A row of rooms that each pay on entry is no loop.
      if (game.roomId !== room) break;
      if (game.turn.reward > 0 && (game.turn.score ?? 0) > score) paid++;
      else if (loop.length > LOOP_TEST.patience) break;
    }
    game.restore(here);
    return paid === LOOP_TEST.laps;
  }
}
