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

export function verifyStep(recorded: Step, played: Step) {
  for (const field of ["step", "command", "score", "done", "won", "text"] as const) {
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
