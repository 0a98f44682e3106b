// Judges a path from outside: by the score and the text alone, with none of the explorer's own rules.
import type { Game, Snapshot } from "lanthorn";

/** A loop must raise the score on so many further laps. */
const LAPS = 3;
const LONGEST_LOOP = 150;
/** Two replies tell of the same event if they open with so many of the same words. */
const SAME_OPENING = 12;

interface Payment {
  /** Counts from 1. */
  step: number;
  points: number;
  room: number | null;
  opening: string | null;
  after: Snapshot;
}

/** Replays a path from a reset, and describes each award that repeats an earlier one. */
export function auditAwards(game: Game, commands: string[]): { score: number | null; repeats: string[] } {
  game.reset();
  const payments: Payment[] = [];
  let peak = game.score ?? 0;
  for (const [index, command] of commands.entries()) {
    const { reward, score, text } = game.step(command);
    // Points that only make up for a loss do not raise the total.
    if ((score ?? 0) <= peak) continue;
    peak = score ?? 0;
    const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
    const opening =
      text.trim().split("\n")[0].split(" ").length < SAME_OPENING
        ? null
        : words.slice(0, SAME_OPENING).join(" ");
    payments.push({ step: index + 1, points: reward, room: game.roomId, opening, after: game.snapshot() });
  }
  const { score } = game.turn;

  const loops = (earlier: Payment, later: Payment) => {
    if (later.step - earlier.step > LONGEST_LOOP) return false;
    game.restore(later.after);
    const lap = commands.slice(earlier.step, later.step);
    return Array.from({ length: LAPS }).every(() => gains(game, lap) && game.roomId === later.room);
  };
  const repeats = payments.flatMap((later, index) => {
    const alike = payments.slice(0, index).filter(({ points }) => points === later.points);
    const retold = alike.find(
      ({ opening, room }) => opening !== null && opening === later.opening && room === later.room,
    );
    const earlier = retold ?? alike.findLast((earlier) => loops(earlier, later));
    const sign = retold ? "the same reply" : "a loop that keeps paying";
    return earlier
      ? `step ${later.step}, "${commands[later.step - 1]}", repeats step ${earlier.step}: ${sign}`
      : [];
  });
  return { score, repeats };
}

function gains(game: Game, commands: string[]) {
  const before = game.turn.score ?? 0;
  try {
    for (const command of commands) if (game.step(command, { budget: 10_000_000 }).done) return false;
  } catch (error) {
    if ((error as Error).name !== "EmulatorHaltedError") throw error;
    return false;
  }
  return game.turn.reward > 0 && (game.turn.score ?? 0) > before;
}
