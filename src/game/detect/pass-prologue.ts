import type { Machine } from "../../zmachine/index.js";
import { NONSENSE } from "../ask/questions.js";
import { siteOf } from "../prompt-site.js";
import { Prober, trySend } from "./prober.js";

const LONGEST_PROLOGUE = 20;

/** Whether the story takes "score" for nonsense. */
function isDeaf(machine: Machine): boolean {
  const prober = new Prober(machine);
  const [sense, nonsense] = ["score", NONSENSE].map((word) =>
    prober.ask(word)?.split("\n", 1)[0].replace(word, ""),
  );
  prober.rewind();
  return sense === nonsense;
}

/**
 * A story may open with a scene in which its parser refuses words that it knows, and little can be learned there.
 * Waits for that to end. If it does not, the machine stays where it was.
 */
export function passPrologue(machine: Machine): void {
  if (machine.prompt !== "line" || machine.dictionary.lookup("score") === 0 || !isDeaf(machine)) return;
  const start = machine.snapshot();
  const site = siteOf(machine);
  for (let turn = 0; turn < LONGEST_PROLOGUE; turn++) {
    if (trySend(machine, machine.prompt === "line" ? "wait" : "") === null) break;
    if (machine.prompt === "line" && siteOf(machine) === site && !isDeaf(machine)) return;
  }
  machine.restore(start);
}
