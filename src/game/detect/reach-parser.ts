import type { Machine, Prompt } from "../../zmachine/index.js";
import { NONSENSE } from "../ask/questions.js";
import { siteOf } from "../prompt-site.js";
import { Prober, trySend } from "./prober.js";

/** The inputs to try at a prompt, given the text that led to it. */
type Guesser = (prompt: Prompt, text: string) => string[];

const KEYS = [" ", "", "q", "n", "1"];
const ANSWERS = ["no", "yes", "", "1"];
/** A parser with no "look" may know a short direction. */
const SENSE = ["look", "s"];
const FIELDS = ["1<return>", "m<return>", "<return>"];
const MOST_PAGES = 60;
const LONGEST_QUESTION = 200;

const usualInputs: Guesser = (prompt) => (prompt === "key" ? KEYS : ANSWERS);

/** For "Male or female?" and "Press P to play": the question names its answers. */
const offeredInputs: Guesser = (prompt, text) => {
  const words = text.slice(-LONGEST_QUESTION).toLowerCase().match(/\w+/g)?.reverse() ?? [];
  const offered = prompt === "key" ? ["y", ...words.map((word) => word[0])] : words;
  return [...new Set([...usualInputs(prompt, text), ...offered])];
};

const formInputs: Guesser = (prompt) => (prompt === "key" ? FIELDS : ANSWERS);

/** A parser comes back to the same prompt and, unlike a yes-or-no question, tells sense from nonsense. */
export function isAtParser(machine: Machine): boolean {
  if (machine.prompt !== "line") return false;
  const site = siteOf(machine);
  const prober = new Prober(machine);
  const replyTo = (command: string) => {
    const reply = prober.ask(command);
    return siteOf(machine) === site ? reply : null;
  };
  const nonsense = replyTo(NONSENSE);
  const tellsApart =
    nonsense !== null && SENSE.some((command) => (replyTo(command) ?? nonsense) !== nonsense);
  prober.rewind();
  return tellsApart;
}

function searchForParser(
  machine: Machine,
  opening: string,
  guess: Guesser,
  mostTries: number,
  passed: Set<number>,
): number | null {
  const seen = new Set<string>();
  let tries = 0;

  const search = (text: string, depth: number): number | null => {
    if (machine.prompt === "quit" || depth > MOST_PAGES) return null;
    if (isAtParser(machine)) return siteOf(machine);
    passed.add(siteOf(machine));
    const here = machine.snapshot();
    for (const input of guess(machine.prompt, text.trim() || machine.upperWindow.replace(/\s+/g, " "))) {
      if (tries++ > mostTries) break;
      const reply = trySend(machine, input);
      const screen = `${siteOf(machine)} ${reply} ${guess === formInputs ? machine.upperWindow : ""}`;
      const isNew = reply !== null && !seen.has(screen);
      seen.add(screen);
      const found = isNew ? search(reply, depth + 1) : null;
      if (found !== null) return found;
      machine.restore(here);
    }
    return null;
  };
  return search(opening, 0);
}

/**
 * Gets past title screens, opening questions and forms. Returns the parser's prompt site, with the machine at it.
 * `passed` gains the sites on the way.
 */
export const reachParser = (machine: Machine, opening = "", passed = new Set<number>()): number | null =>
  searchForParser(machine, opening, usualInputs, 60, passed) ??
  searchForParser(machine, opening, offeredInputs, 300, passed) ??
  searchForParser(machine, opening, formInputs, 200, passed);
