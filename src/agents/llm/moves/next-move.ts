import { findRoute, roomLabel } from "../../../world/map/index.js";
import { findRoom } from "../../notebook/index.js";
import type { Memo } from "../memo.js";
import type { AgentMemory } from "../memory.js";
import type { Settings } from "../options.js";

const GOTO = /^(?:\/\s*go[ _-]?to|go_?to)\b:?\s*["']?(.*?)["']?$/i;
const REPLAY = /^\/\s*replay\b\D*(\d+)?/i;
const RECALL = /^\/\s*(?:recall|search)\b:?\s*(.*)/i;

/** A move to play, or else what the model should hear before it is asked again. */
export type NextMove = { readonly text: string; readonly memo: Memo } | { readonly answer: string };

function goTo(name: string, { notebook, room }: AgentMemory): NextMove | null {
  const { map } = notebook.atlas;
  const goal = findRoom(map, room?.id ?? null, name);
  if (typeof goal === "string") return { answer: goal };
  const [first] = (room && findRoute(map, room.id, goal)) ?? [];
  return first ? { text: first.command, memo: { said: `/goto ${roomLabel(map, goal)}`, goal } } : null;
}

function replay(count: string | undefined, { wayToReplay: way }: AgentMemory): NextMove {
  const length = Math.min(Number(count ?? way.length), way.length);
  if (length === 0)
    return { answer: "There is nothing to replay. That works only at the start, after a death." };
  return { text: way[0].command, memo: { said: `/replay ${length}`, replay: length } };
}

/** `null` for a command that needs no move. */
function resolve(command: string, memory: AgentMemory, { has }: Settings): NextMove | null {
  const [goto, replayed, recalled] = [GOTO, REPLAY, RECALL].map((form) => form.exec(command));
  if (goto && has("goto")) return goTo(goto[1], memory);
  if (replayed) return replay(replayed[1], memory);
  if (recalled && has("history"))
    return { answer: `Found for "${recalled[1]}":\n${memory.notebook.search(recalled[1]) || "nothing"}` };
  return command.startsWith("/")
    ? { answer: `There is no command ${command}.` }
    : { text: command, memo: {} };
}

/** The first move that a list of commands asks for. The agent's own commands never reach the game. */
export function nextMove(commands: readonly string[], memory: AgentMemory, settings: Settings): NextMove {
  for (const [index, command] of commands.entries()) {
    const move = resolve(command, memory, settings);
    if (!move) continue;
    const rest = commands.slice(index + 1);
    return "answer" in move || rest.length === 0 ? move : { ...move, memo: { ...move.memo, rest } };
  }
  return { answer: `You are already at ${memory.room?.name}.` };
}
