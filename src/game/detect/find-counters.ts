import type { Story } from "../../zmachine/index.js";
import { deniesScore, numbersIn, type Role, type ShownNumber, statedScore } from "../ask/numbers-in.js";
import { askScore, NONSENSE } from "../ask/questions.js";
import { GLOBALS, Prober, type Tamper, trySend } from "./prober.js";
import { walk } from "./walk.js";

export interface Counters {
  /** The numbers of the globals. */
  score?: number;
  moves?: number;
  /** What ticks as a turn passes: the move count, or the minutes of a clock. */
  clock?: number;
  maxScore: number | null;
  /** The score that the game states at the start, whether or not a global holds it. */
  firstScore: number | null;
  /** The game says that it keeps no score, or counts something else in its place. */
  isScoreless: boolean;
  /** The game knows the word "score", but neither states one nor denies it. */
  isEvasive: boolean;
}

/** Added to a global to recognise it on the screen. */
const MARK = 137;
const PRINT_VARIABLE = Buffer.from([0xe6, 0xbf]);
const TIME_GAME_FLAG = 2;
const STATUS_SCORE = 1;
const LAST_MINUTE = 59;
const TURN_COMMANDS = ["jump", "look"];

export const signed = (word: number): number => (word << 16) >> 16;

/** The globals that some instruction prints as a number come first: the score is nearly always one. */
function likelyFirst(story: Story): number[] {
  const code = story.bytes;
  const printed = new Set<number>();
  for (let at = code.indexOf(PRINT_VARIABLE); at >= 0; at = code.indexOf(PRINT_VARIABLE, at + 1)) {
    if (code[at + 2] >= 16) printed.add(code[at + 2] - 16);
  }
  return [
    ...GLOBALS.filter((global) => printed.has(global)),
    ...GLOBALS.filter((global) => !printed.has(global)),
  ];
}

/** For a game that shows no move count: the globals that each of a few turns raises by one. */
function findTickers(prober: Prober, command: string, zero: number): number[] {
  const machine = prober.rewind();
  let counters = GLOBALS.filter(
    (global) => machine.global(global) >= zero && machine.global(global) < zero + 100,
  );
  for (let turn = 0; turn < 3; turn++) {
    const before = GLOBALS.map((global) => machine.global(global));
    trySend(machine, command);
    counters = counters.filter((global) => machine.global(global) === before[global] + 1);
  }
  // A count of the turns spent in one room falls back when the player leaves it.
  const reached = GLOBALS.map((global) => machine.global(global));
  const later = new Prober(machine);
  for (const direction of counters.length > 0 ? ["n", "e", "s", "w"] : []) {
    later.ask(direction);
    counters = counters.filter((global) => machine.global(global) >= reached[global]);
  }
  // The count of turns is the likeliest to start at 0 or 1.
  const isLow = (global: number) => Number(prober.rewind().global(global) <= zero + 1);
  return counters.sort((a, b) => isLow(b) - isLow(a));
}

/** A clock's minutes tick along too, but start again after 59. */
function passesAnHour(prober: Prober, global: number, zero: number): boolean {
  return TURN_COMMANDS.every((command) => {
    prober.ask(command, (machine) => machine.setGlobal(global, zero + LAST_MINUTE));
    return prober.machine.global(global) >= zero + LAST_MINUTE;
  });
}

/** Whether a global goes on agreeing with the game's word. It may be only one part of a sum. */
function staysTrue(prober: Prober, global: number, zero: number): boolean {
  const { machine } = prober;
  return walk(prober).every(({ state }) => {
    machine.restore(state);
    trySend(machine, "take all");
    const value = signed(machine.global(global) - zero);
    return (askScore(new Prober(machine)) ?? value) === value;
  });
}

/**
 * Finds the score and the move count: a mark written into the right global shows in the reply to "score".
 * `zero` is how the story stores the number 0.
 */
export function findCounters(prober: Prober, zero: number): Counters {
  const machine = prober.rewind();
  const values = GLOBALS.map((global) => signed(machine.global(global) - zero));
  const screen = (tamper?: Tamper) => [prober.askThrough("score", tamper) ?? "", machine.upperWindow];
  const mark = (global: number) =>
    screen(() => machine.setGlobal(global, (values[global] + zero + MARK) & 0xffff));
  const [reply, statusLine] = screen();
  const shown = [reply, statusLine].map(numbersIn);
  const firstScore = statedScore(reply) ?? statedScore(statusLine);
  const found: Partial<Record<Role, number>> = {};
  const isWanted = ({ role }: ShownNumber) =>
    (role === "score" || role === "moves") && found[role] === undefined;

  for (const global of likelyFirst(machine.story)) {
    // A move count may be shown one off, and asking may itself take a turn.
    const mayShow = (number: ShownNumber) => isWanted(number) && Math.abs(number.value - values[global]) <= 1;
    if (!shown.flat().some(mayShow)) continue;
    const marked = mark(global).map(numbersIn);
    shown.forEach((numbers, part) => {
      const moved = numbers.find(
        (number, index) => mayShow(number) && marked[part][index]?.value === number.value + MARK,
      );
      if (moved) found[moved.role] = global;
    });
  }

  let isScoreless = firstScore === null && deniesScore(reply);
  // Up to version 3 the status line calls a global the score, whatever the story counts in it.
  const isDrawn = machine.story.version <= 3 && !(machine.borrowMemory()[1] & TIME_GAME_FLAG);
  if (isDrawn && firstScore === null && found.score === undefined) {
    isScoreless ||= shown[0].some(({ role }) => role === "other");
    found.score = STATUS_SCORE;
  }
  // The libraries that draw a status line keep the whole score in one global.
  const hasLibrary = machine.story.version <= 3 || statusLine !== "";
  const isTrue =
    found.score !== undefined && !isScoreless && (hasLibrary || staysTrue(prober, found.score, zero));
  const tickers =
    found.moves === undefined ? TURN_COMMANDS.flatMap((command) => findTickers(prober, command, zero)) : [];
  return {
    score: isTrue ? found.score : undefined,
    moves: found.moves ?? tickers.find((global) => passesAnHour(prober, global, zero)),
    clock: found.moves ?? tickers[0],
    maxScore: isScoreless ? null : (shown.flat().find(({ role }) => role === "maxScore")?.value ?? null),
    firstScore,
    isScoreless,
    isEvasive:
      firstScore === null &&
      !isScoreless &&
      machine.dictionary.lookup("score") !== 0 &&
      reply !== prober.ask(NONSENSE),
  };
}

/** The address of the first global into which a turn copies the one at `address`. */
export function findCopy(prober: Prober, address: number): number | null {
  const { machine } = prober;
  const mark = 11 * MARK;
  prober.askThrough("look", () => machine.setWord(address, mark));
  const addresses = GLOBALS.map((global) => machine.story.globalsAddress + 2 * global);
  return addresses.find((other) => other !== address && machine.word(other) === mark) ?? null;
}
