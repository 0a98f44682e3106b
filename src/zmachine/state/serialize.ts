import { deflateSync, inflateSync } from "node:zlib";
import { MAX_TABLE_DEPTH, UNDO_LEVELS } from "../core/layout.js";
import { SnapshotError } from "../errors.js";
import { Result } from "../runtime/frame.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "../story/header.js";
import { asBuffer, type Chunk, findChunk, writeForm } from "../story/iff.js";
import type { Story } from "../story/story.js";
import { framesOf } from "./image.js";
import { type MachineState, undoLevelsOf } from "./machine-state.js";
import { readQuetzal, writeQuetzal } from "./quetzal.js";
import { packRegisters, type Registers, registersOf } from "./registers.js";

// Layout: the magic, a version byte, the start of the story's SHA-256, and a zlib stream of IFF chunks.
const MAGIC = "LZM";
const FORMAT_VERSION = 1;
const HASH_BYTES = 16;
const BODY = MAGIC.length + 1 + HASH_BYTES;
const MAX_BYTES = 8 * 1024 * 1024;
const UNDO_IDS = Array.from({ length: UNDO_LEVELS }, (_, level) => `Und${level}`);

type Stored = Registers & { result: Result };

const hashOf = (story: Story) => Buffer.from(story.hash, "hex").subarray(0, HASH_BYTES);

export function serializeState(state: MachineState): Uint8Array {
  const { story, packed, undo, savedGame } = state;
  const { prompt, textBuffer, parseBuffer, random, output } = registersOf(packed);
  const [{ result }] = framesOf(packed)
    .slice(-1)
    .map(({ site }) => site);
  const registers: Stored = { prompt, textBuffer, parseBuffer, random, output, result };
  const chunks: Chunk[] = [
    { id: "Regs", data: Buffer.from(JSON.stringify(registers)) },
    { id: "Main", data: writeQuetzal(story, packed) },
  ];
  chunks.push(
    ...undo
      .filter(Boolean)
      .map((image, level) => ({ id: UNDO_IDS[level], data: writeQuetzal(story, image) })),
  );
  if (savedGame) chunks.push({ id: "Save", data: asBuffer(savedGame) });
  const body = deflateSync(writeForm("LZMS", chunks));
  return Buffer.concat([Buffer.from(MAGIC), Buffer.of(FORMAT_VERSION), hashOf(story), body]);
}

export function deserializeState(story: Story, serialized: Uint8Array): MachineState {
  const bytes = asBuffer(serialized);
  if (bytes.length < BODY || bytes.toString("latin1", 0, MAGIC.length) !== MAGIC) {
    throw new SnapshotError("This is not a Lanthorn snapshot.");
  }
  const version = bytes[MAGIC.length];
  if (version !== FORMAT_VERSION) {
    throw new SnapshotError(
      `This snapshot has format ${version}; this Lanthorn reads format ${FORMAT_VERSION}.`,
    );
  }
  if (!hashOf(story).equals(bytes.subarray(BODY - HASH_BYTES, BODY))) {
    throw new SnapshotError("This snapshot belongs to another story file.");
  }
  try {
    const form = inflateSync(bytes.subarray(BODY), { maxOutputLength: MAX_BYTES });
    const [main, save, ...undo] = ["Main", "Save", ...UNDO_IDS].map((id) => findChunk(form, id));
    const registers: Stored = JSON.parse(String(findChunk(form, "Regs")));
    if (!main || !isValid(registers)) throw new Error("its content is not valid");
    return {
      story,
      packed: readQuetzal(story, main, registers.result) + packRegisters(registers),
      undo: undoLevelsOf(undo.flatMap((image) => (image ? [readQuetzal(story, image, Result.store)] : []))),
      savedGame: save ? Buffer.from(save) : null,
    };
  } catch (cause) {
    throw new SnapshotError(`This snapshot is damaged (${(cause as Error).message}).`, { cause });
  }
}

function isValid({ prompt, textBuffer, parseBuffer, random, output, result }: Stored): boolean {
  const within = (most: number) => (value: number) => Number.isInteger(value) && value >= 0 && value <= most;
  const { rows, styles = [], style = 0, height, row, column } = output.upper;
  return (
    ["line", "key", "quit"].includes(prompt) &&
    within(Result.branch)(result) &&
    [textBuffer, parseBuffer, random.cycle, output.font, ...output.tables].every(within(0xffff)) &&
    [random.seed, random.value].every(Number.isInteger) &&
    (random.cycle === 0 || within(random.cycle)(random.value)) &&
    [output.inUpper, output.screenOn, output.recording].every((flag) => typeof flag === "boolean") &&
    Array.isArray(output.tables) &&
    Array.isArray(rows) &&
    [height, row, rows.length].every(within(SCREEN_ROWS)) &&
    within(SCREEN_COLUMNS)(column) &&
    within(MAX_TABLE_DEPTH)(output.tables.length) &&
    within(7)(style) &&
    styles.every((digits) => /^[0-7]*$/.test(digits)) &&
    [...rows, ...styles].every((text) => typeof text === "string" && text.length <= SCREEN_COLUMNS)
  );
}
