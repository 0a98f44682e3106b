import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { CampaignError } from "../errors.js";
import { checked } from "../requests.js";
import { AGENT_NAMES } from "../routing/agents.js";
import type { CampaignState } from "../state.js";
import { changeSchema, FIELDS, LIMITS } from "../turn/changes.js";
import { MOST_SUGGESTIONS, suggestionSchema } from "../turn/propose.js";
import { type Start, startSchema } from "../turn/start.js";
import type { PlayedTurn } from "../turn/turn.js";
import { type LoggedTurn, replayLog } from "./replay.js";

const FORMAT = "lanthorn-campaign";
const VERSION = 1;
export const LARGEST_IMPORT = 100_000_000;

const agent = z.enum(AGENT_NAMES);
const text = z.string().max(4 * LIMITS.narration);

const fileSchema = z.object({
  start: startSchema,
  turns: z.array(
    z.object({
      input: text,
      said: text,
      route: z.object({ rule: z.int(), name: text, agent, reason: text }),
      narration: text,
      warnings: z.array(text),
      command: z.object({
        agent,
        changes: z.array(changeSchema).max(FIELDS.length),
        suggestions: z.array(suggestionSchema).max(MOST_SUGGESTIONS),
        summary: z.string().max(LIMITS.summary).optional(),
      }),
    }),
  ),
  state: z.looseObject({}),
});

export const plainState = (state: CampaignState): Record<string, unknown> =>
  JSON.parse(JSON.stringify(state));

export const exportJson = (start: Start, turns: LoggedTurn[], state: CampaignState) =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, start, state, turns }, null, 1)}\n`;

const invalid = (message: string) => new CampaignError("invalid", message);

function parseFile(json: string) {
  if (json.length > LARGEST_IMPORT)
    throw invalid(`A campaign file holds at most ${LARGEST_IMPORT / 1e6} MB.`);
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(json.trim());
  } catch (error) {
    throw invalid(
      `Only a JSON export, in UTF-8, can be imported, and this is not one: ${(error as Error).message}`,
    );
  }
  if (file?.format !== FORMAT)
    throw invalid(`This is not a campaign export: its "format" is not "${FORMAT}".`);
  if (file.version !== VERSION)
    throw invalid(`This Lanthorn reads version ${VERSION} of the campaign format, and the file has another.`);
  return checked(fileSchema, file, "The campaign file");
}

function checkClaimedState(rebuilt: CampaignState, claimed: Record<string, unknown>) {
  const differing = Object.entries(plainState(rebuilt)).find(
    ([key, value]) => !isDeepStrictEqual(value, claimed[key]),
  );
  if (!differing) return;
  throw invalid(
    `The file's state.${differing[0]} is not what its start and turns lead to. Import it unedited, then change it in god mode.`,
  );
}

/** The state is never taken from the file: it is rebuilt from the log, and must come out as the file says. */
export function importJson(json: string): { start: Start; played: Iterable<PlayedTurn> } {
  const { start, turns, state } = parseFile(json);
  function* verified() {
    for (const played of replayLog(start, turns)) {
      if (played.state.turn === turns.length) checkClaimedState(played.state, state);
      yield played;
    }
  }
  return { start, played: verified() };
}
