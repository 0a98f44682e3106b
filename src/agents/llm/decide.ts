import { findRoute, roomLabel } from "../../world/map/index.js";
import type { Decision } from "../agent.js";
import { findRoom } from "./find-room.js";
import type { Memo, Memory } from "./memory.js";
import type { Settings } from "./options.js";
import { parseReply } from "./parse-reply.js";

const GOTO = /^(?:\/\s*go[ _-]?to|go_to)\b:?\s*["']?(.*?)["']?$/i;

export type LlmDecision = Omit<Decision, "memo"> & { readonly memo?: Memo };

/** Turns a model's reply into a move: its command, the first step of a `/goto`, or an invalid action. */
export function decide(reply: string, memory: Memory, { has }: Settings): LlmDecision {
  const { command, ...thoughts } = parseReply(reply, memory);
  const unusable = { ...thoughts, text: reply, invalid: true };
  if (command === null) return unusable;
  const destination = has("goto") ? GOTO.exec(command)?.[1] : undefined;
  if (destination === undefined) return command.startsWith("/") ? unusable : { ...thoughts, text: command };

  const here = memory.room?.id ?? null;
  const goal = findRoom(memory.map, here, destination);
  if (typeof goal === "string") return { ...unusable, memo: { said: command, problem: goal } };
  const [first] = findRoute(memory.map, here as number, goal) ?? [];
  return { ...thoughts, text: first.command, memo: { said: `/goto ${roomLabel(memory.map, goal)}`, goal } };
}
