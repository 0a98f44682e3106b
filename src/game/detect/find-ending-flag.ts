import { asksFinalQuestion } from "../judging/ending.js";
import { LIBRARY_GLOBALS, type Prober } from "./prober.js";

/** The values of Inform's `deadflag`. Higher ones stand for an author's own endings. */
export const DIED = 1;
export const WON = 2;

/** Finds the global by which Inform's library ends a game: the one that brings on the final question. */
export function findEndingFlag(prober: Prober): number | null {
  const clear = LIBRARY_GLOBALS.filter((global) => prober.rewind().global(global) === 0);
  const endsGame = (global: number) => {
    const reply = prober.askThrough("look", (machine) => machine.setGlobal(global, WON));
    return reply !== null && asksFinalQuestion(reply, prober.machine.prompt);
  };
  return clear.find(endsGame) ?? null;
}

/** Inform 7 declares it next after the ending flag. */
export function findCompletionFlag(prober: Prober, endingFlag: number): number | null {
  const isClear = prober.rewind().global(endingFlag + 1) === 0;
  return isClear && /\bInform 7\b/.test(prober.ask("version") ?? "") ? endingFlag + 1 : null;
}

/** Finds a score that is kept from the player until the end, by what changes the closing report. */
export function findHiddenScore(prober: Prober, endingFlag: number): number | undefined {
  const report = (global: number, points: number) =>
    prober
      .askThrough("look", (machine) => {
        machine.setGlobal(global, points);
        machine.setGlobal(endingFlag, WON);
      })
      ?.match(/^[^[\n]*\bscored?\b.*$/im)?.[0];
  const plain = report(endingFlag, 0);
  if (plain === undefined) return undefined;
  const clear = LIBRARY_GLOBALS.filter((global) => prober.rewind().global(global) === 0);
  return clear.find((global) => (report(global, 7) ?? plain) !== plain);
}
