import { CampaignError } from "../errors.js";
import { AGENTS } from "../routing/agents.js";
import { isForced, MODES, route } from "../routing/route.js";
import type { CampaignState } from "../state.js";
import { type Command, resolveTurn } from "../turn/resolve-turn.js";
import { openingTurn, type Start } from "../turn/start.js";
import { type PlayedTurn, recordTurn, type Telling } from "../turn/turn.js";

export interface LoggedTurn extends Telling {
  command: Command;
}

/** A log from a file may have been edited, so it is held to the routing table as a live turn is. */
function couldHappen(state: CampaignState, { agent, changes }: Command): boolean {
  const expected = route({
    state,
    input: { text: "", changes, prefix: agent === "god_mode" ? "god" : undefined },
  });
  const routed = isForced(expected) ? expected.agent === agent : MODES.some((mode) => mode === agent);
  const byChoice = changes.length === 1 && agent !== "god_mode" ? ["open_modal", "finish_modal"] : [];
  return routed && changes.every(({ type }) => [...AGENTS[agent].changes, ...byChoice].includes(type));
}

/** Rebuilds every state, from the opening on, from the commands alone. The log holds the turns after the opening. */
export function* replayLog(start: Start, log: Iterable<LoggedTurn>): Generator<PlayedTurn> {
  let played = openingTurn(start);
  yield played;
  for (const { command, input, said, route, narration, warnings } of log) {
    if (!couldHappen(played.state, command)) {
      throw new CampaignError(
        "invalid",
        `Turn ${played.state.turn + 1} of the log breaks the routing rules.`,
      );
    }
    played = recordTurn(resolveTurn(played.state, command), command, {
      input,
      said,
      route,
      narration,
      warnings,
    });
    yield played;
  }
}
