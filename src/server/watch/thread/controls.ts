import { refusal } from "../../http/api-error.js";
import { LIMITS } from "../../limits.js";
import type { Control } from "../schemas.js";

/** The agent is still. In `manual`, a person has taken over. */
type Still = { readonly status: "paused" | "manual" };

export type Controls =
  | Still
  | { readonly status: "running" | "stopping" | "finished" }
  | { readonly status: "stepping"; readonly left: number; readonly after: Still };

/** A person's order, or what came of the agent's move. */
export type ControlEvent = Control["action"] | "moved" | "failed" | "ended";

export const PAUSED: Still = { status: "paused" };

export const isStill = (controls: Controls): controls is Still =>
  controls.status === "paused" || controls.status === "manual";

/** Where the controls come to rest. */
const stilled = (controls: Controls): Still =>
  controls.status === "stepping" ? controls.after : isStill(controls) ? controls : PAUSED;

/** The state machine of an episode's controls. An order that cannot be taken throws a refusal. */
export function nextControls(now: Controls, event: ControlEvent): Controls {
  if (now.status === "finished") throw refusal(409, "This episode is over. Start another.");
  if (event === "ended") return { status: "finished" };
  if (event === "failed") return stilled(now);
  if (event === "moved") {
    if (now.status !== "stepping") return now;
    return now.left > 1 ? { ...now, left: now.left - 1 } : now.after;
  }
  if (event === "stop") return { status: "stopping" };
  if (now.status === "stopping") throw refusal(409, "This episode is stopping.");
  switch (event) {
    case "start":
      return { status: "running" };
    case "takeOver":
      return { status: "manual" };
    case "pause":
    case "play":
      return stilled(now);
    case "step": {
      const left = now.status === "stepping" ? now.left + 1 : 1;
      if (left > LIMITS.waitingMoves) throw tooManyWaiting();
      return { status: "stepping", left, after: stilled(now) };
    }
    case "pace":
    case "retry":
    case "changeModel":
      return now;
  }
}

export const tooManyWaiting = () =>
  refusal(429, `${LIMITS.waitingMoves} moves are waiting. Let them finish, or stop the episode.`);
