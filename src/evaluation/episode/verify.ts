import { inspect } from "node:util";
import type { Decision, Step } from "../../agents/agent.js";

/** A recording and the game disagree. */
export class ReplayMismatchError extends Error {
  override readonly name = "ReplayMismatchError";
}

export function verifyValue(what: string, recorded: unknown, played: unknown) {
  if (recorded === played) return;
  const [before, now] = [recorded, played].map((value) => inspect(value, { maxStringLength: 200 }));
  throw new ReplayMismatchError(`${what} was recorded as ${before}, but playing gives ${now}.`);
}

const lettersOf = (text: string) => text.replace(/[^\p{L}\d]/gu, "");

/** Release 0.1.0 recorded less of a screen than is shown now, and laid it out otherwise. */
const isPartOf = (recorded: string, played: string) =>
  recorded.split("\n").every((line) => lettersOf(played).includes(lettersOf(line)));

export function verifyStep(recorded: Step, played: Step, showsScreen = false) {
  for (const field of ["step", "command", "score", "done", "won", "text"] as const) {
    if (field === "text" && showsScreen && isPartOf(recorded.text, played.text)) continue;
    verifyValue(
      `Step ${played.step} (${JSON.stringify(played.command)}): ${field}`,
      recorded[field],
      played[field],
    );
  }
}

/** Users' agents are plain JavaScript, so what they return is checked. */
export function toDecision(answer: Decision | string, agent: string): Decision {
  if (typeof answer === "string") return { text: answer };
  if (typeof answer?.text === "string") return answer;
  throw new TypeError(
    `The agent ${agent} answered ${inspect(answer)}. act must give a command, { text } or null.`,
  );
}
