import type { Machine } from "../../zmachine/index.js";
import { Prober, trySend } from "./prober.js";

const KEYS = [" ", "", "q", "n", "1"];
const ANSWERS = ["no", "yes", "", "1"];
const MOST_TRIES = 60;
const MOST_PAGES = 25;

/** A parser comes back to the same prompt and, unlike a yes-or-no question, tells sense from nonsense. */
function isAtParser(machine: Machine): boolean {
  const site = machine.promptSite;
  const prober = new Prober(machine);
  const [sense, nonsense] = ["look", "qxzj"].map((command) => {
    const reply = prober.ask(command);
    return machine.promptSite === site ? reply : null;
  });
  prober.rewind();
  return sense !== null && nonsense !== null && sense !== nonsense;
}

/** Gets past title screens and opening questions. Returns the parser's prompt site, with the machine at it. */
export function reachParser(machine: Machine): number | null {
  const seen = new Set<string>();
  let tries = 0;

  const search = (depth: number): number | null => {
    if (machine.prompt === "quit" || depth > MOST_PAGES) return null;
    if (machine.prompt === "line" && isAtParser(machine)) return machine.promptSite;
    const here = machine.snapshot();
    for (const input of machine.prompt === "key" ? KEYS : ANSWERS) {
      if (tries++ > MOST_TRIES) break;
      const reply = trySend(machine, input);
      const screen = `${machine.promptSite} ${reply}`;
      const isNew = reply !== null && !seen.has(screen);
      seen.add(screen);
      const found = isNew ? search(depth + 1) : null;
      if (found !== null) return found;
      machine.restore(here);
    }
    return null;
  };
  return search(0);
}
