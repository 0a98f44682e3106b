import type { Machine, Story } from "../../zmachine/index.js";
import { addressOfGlobal, GLOBALS, type Prober, trySend } from "./prober.js";

export interface Counters {
  scoreAddress: number | null;
  movesAddress: number | null;
  maxScore: number | null;
}

type Role = "score" | "moves" | "maxScore" | "other";

/** Added to a global to recognise it on the screen. */
const MARK = 137;
const NUMBER = /-?\d+/g;
const PRINT_VARIABLE = Buffer.from([0xe6, 0xbf]);
const TIME_GAME_FLAG = 2;

function roleOf(before: string, after: string): Role {
  if (
    /(\bof( a)?( possible| maximum| total)?( score)?( of)?|\bpossible|\bmaximum|\(total of)\s*$/i.test(before)
  ) {
    return "maxScore";
  }
  if (/\b(score|points):\s*$/i.test(before)) return "score";
  if (/\b(moves|turns):\s*$|\d\s*\/\s*$/i.test(before) || /^ (turn|move)/i.test(after)) return "moves";
  return /\d:$|\b(day|time):?\s*$/i.test(before) || /^:\d/.test(after) ? "other" : "score";
}

const numbersIn = (screen: string) =>
  [...screen.matchAll(NUMBER)].map(({ 0: digits, index }) => ({
    value: Number(digits),
    role: roleOf(screen.slice(Math.max(0, index - 30), index), screen.slice(index + digits.length)),
  }));

/** The globals that some instruction prints as a number come first: the score is nearly always one. */
function likelyFirst(story: Story): number[] {
  const code = Buffer.from(story.bytes.buffer, story.bytes.byteOffset, story.bytes.length);
  const printed = new Set<number>();
  for (let at = code.indexOf(PRINT_VARIABLE); at >= 0; at = code.indexOf(PRINT_VARIABLE, at + 1)) {
    if (code[at + 2] >= 16) printed.add(code[at + 2] - 16);
  }
  return [
    ...GLOBALS.filter((global) => printed.has(global)),
    ...GLOBALS.filter((global) => !printed.has(global)),
  ];
}

/** The global that a few turns each raise by one. */
function findTurnCounter(prober: Prober): number | undefined {
  let counters = GLOBALS.filter((global) => prober.rewind().global(global) < 100);
  const { machine } = prober;
  for (const command of ["jump", "inventory", "jump"]) {
    const before = GLOBALS.map((global) => machine.global(global));
    trySend(machine, command);
    counters = counters.filter((global) => machine.global(global) === before[global] + 1);
  }
  return counters[0];
}

/** Finds the score and the move count: a mark written into the right global shows in the reply to "score". */
export function findCounters(prober: Prober): Counters {
  const { machine } = prober;
  const show = (tamper?: (machine: Machine) => void) =>
    [prober.ask("score", tamper) ?? "", machine.upperWindow].map(numbersIn);
  const shown = show();
  const isShown = (role: Role) => shown.flat().some((number) => number.role === role);
  const values = GLOBALS.map((global) => (machine.global(global) << 16) >> 16);

  const found: Partial<Record<Role, number>> = {};
  if (machine.story.version <= 3 && !(machine.memory[1] & TIME_GAME_FLAG)) found.score = 1;
  for (const global of likelyFirst(machine.story)) {
    const missing = (["score", "moves"] as const).filter(
      (role) => isShown(role) && found[role] === undefined,
    );
    if (missing.length === 0) break;
    const isSuspect = ({ value, role }: { value: number; role: Role }) =>
      missing.some((wanted) => wanted === role) && Math.abs(value - values[global]) <= 1;
    if (!shown.flat().some(isSuspect)) continue;
    const marked = show((game) => game.setGlobal(global, (game.global(global) + MARK) & 0xffff));
    const moved = shown.flatMap((numbers, part) =>
      numbers.filter(({ value }, index) => Math.abs(marked[part][index]?.value) === Math.abs(value + MARK)),
    );
    for (const { role } of moved.filter(isSuspect)) found[role] ??= global;
  }

  const addressOf = (global?: number) => (global === undefined ? null : addressOfGlobal(machine, global));
  return {
    scoreAddress: addressOf(found.score),
    movesAddress: addressOf(found.moves ?? findTurnCounter(prober)),
    maxScore: shown[0].find(({ role }) => role === "maxScore")?.value || null,
  };
}
