import { newestThatFit } from "../../notebook/index.js";
import type { AgentMemory } from "../memory.js";
import { findLoop } from "../moves/find-loop.js";
import { scoreOf, type WayStep } from "../moves/way.js";
import type { Settings } from "../options.js";
import { fill } from "../prompts.js";

const WAY_SHARE = 0.3;

/** A long way gives up its start: the model chooses where to stop, and must still be told how to replay. */
function describeWay(way: readonly WayStep[], room: number) {
  const moves = way.map(({ command }, index) => `${index + 1}. ${command || "/enter"}`);
  const shown = newestThatFit(moves, room, (move) => `${move};`).length;
  return [...(shown < moves.length ? ["…"] : []), ...moves.slice(moves.length - shown)].join("; ");
}

/** What the actor should mind now. `room` is the characters for all that follows the history. */
export function noticesFor(
  memory: AgentMemory,
  { has, prompts }: Settings,
  { wasUndone, room }: { wasUndone: boolean; room: number },
): string[] {
  const { unknownWords, wayToReplay, now } = memory;
  const loop = has("loops") ? findLoop(memory.movesSinceProgress) : [];
  const way = describeWay(wayToReplay, room * WAY_SHARE);
  return [
    now.asking && prompts.asking,
    wasUndone && prompts.undone,
    unknownWords.length > 0 && fill(prompts.unknownWords, { words: unknownWords.join(", ") }),
    loop.length > 0 && fill(prompts.loop, { commands: `"${loop.join('", "')}"` }),
    way !== "" && fill(prompts.replay, { score: scoreOf(wayToReplay), way }),
  ].filter((notice) => notice !== false);
}
