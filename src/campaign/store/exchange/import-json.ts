import { CampaignError } from "../../errors.js";
import { Lore } from "../../lore.js";
import { checked } from "../../requests.js";
import type { Start } from "../../turn/start.js";
import { viewOf } from "../../view/campaign-view.js";
import { recoverRecords } from "../first-format/recover-records.js";
import { checksumOf, readState, type TurnRecord } from "../record.js";
import { FORMAT, logChecksum, VERSION } from "./export-json.js";
import { fileSchema, firstFileSchema } from "./file-schemas.js";
import { unveil } from "./veil.js";

export const LARGEST_IMPORT = 100_000_000;

const FILE = "The campaign file";
const ADVICE = "Import it unedited, then change it in god mode.";
const invalid = (message: string) => new CampaignError("invalid", message);

function parseFile(json: string) {
  if (json.length > LARGEST_IMPORT)
    throw invalid(`A campaign file holds at most ${LARGEST_IMPORT / 1e6} MB.`);
  let file: { format?: unknown; version?: unknown; start?: unknown } | null;
  try {
    file = JSON.parse(json.trim(), unveil);
  } catch {
    throw invalid(
      "Only a JSON export, in UTF-8, can be imported. This file is of another kind, or was cut short.",
    );
  }
  if (file?.format !== FORMAT)
    throw invalid(`This is not a campaign export: its "format" is not "${FORMAT}".`);
  if (file.version !== 1 && file.version !== VERSION)
    throw invalid(
      `This Lanthorn reads the campaign format up to version ${VERSION}, and the file has another.`,
    );
  return file;
}

function readRecords(file: { start?: unknown }) {
  const { start, opening, turns, state: claimed, stateVersion, checksum } = checked(fileSchema, file, FILE);
  const log = [opening, ...turns];
  if (logChecksum(file.start, log) !== checksum)
    throw invalid(`The file's start or turns do not match its checksum. ${ADVICE}`);
  let stored: Record<string, unknown> = {};
  const records = log.map(({ command, facts, lore, changed, unset = [], ...turn }) => {
    stored = { ...stored, ...changed };
    for (const key of unset) delete stored[key];
    return {
      turn,
      command,
      facts,
      lore,
      state: readState(structuredClone(stored), stateVersion),
    } as unknown as TurnRecord;
  });
  const rebuilt = { ...stored, lore: Lore.empty.with(records.flatMap(({ lore }) => lore)) };
  const differing = Object.entries(rebuilt).find(
    ([key, value]) => checksumOf([value]) !== checksumOf([claimed[key]]),
  );
  if (differing)
    throw invalid(`The file's state.${differing[0]} is not what its start and turns lead to. ${ADVICE}`);
  return { start, records };
}

function readFirstFormat(file: object) {
  const first = checked(firstFileSchema, file, FILE);
  return { start: first.start, records: recoverRecords(first) };
}

/** The states come from the file, so each must be one that can be shown. */
export function importJson(json: string): { start: Start; records: TurnRecord[] } {
  const file = parseFile(json);
  try {
    const imported = file.version === 1 ? readFirstFormat(file) : readRecords(file);
    for (const [number, { turn, state, lore }] of imported.records.entries()) {
      if (turn.number !== number || state.turn !== number)
        throw invalid(`The file has no turn ${number}. ${ADVICE}`);
      viewOf("", { ...state, lore: Lore.empty.with(lore) }, turn);
    }
    return imported;
  } catch (cause) {
    if (cause instanceof CampaignError) throw cause;
    throw new CampaignError("invalid", `${FILE} holds a state that no campaign can have. ${ADVICE}`, {
      cause,
    });
  }
}
