import { crc32 } from "node:zlib";
import {
  deserializeState,
  type MachineState,
  SnapshotError,
  type Story,
  serializeState,
} from "../zmachine/index.js";
import { checkSeed } from "./seed.js";
import type { Turn } from "./turn.js";

// The layout: "LG", the version, a CRC-32 of all that follows it, the length of the JSON, the JSON, the machine.
const MAGIC = "LG";
const VERSION = 1;
const CHECKSUM_AT = 3;
const LENGTH_AT = 7;
const HEADER_BYTES = 11;

/** A game at a prompt, as an immutable value. */
export class Snapshot {
  // Only declared, since defining a field is a step of its own.
  declare readonly state: MachineState;
  declare readonly turn: Turn;
  declare readonly seed: number;

  constructor(state: MachineState, turn: Turn, seed: number) {
    this.state = state;
    this.turn = turn;
    this.seed = seed;
    Object.freeze(this);
  }

  /** Bytes that `game.restore` accepts in any process, for the same story. */
  serialize(): Uint8Array {
    const { text, reward, score, moves, done, won } = this.turn;
    const json = Buffer.from(JSON.stringify([this.seed, text, reward, score, moves, done, won]));
    const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES, MAGIC), json, serializeState(this.state)]);
    bytes[MAGIC.length] = VERSION;
    bytes.writeUInt32BE(json.length, LENGTH_AT);
    bytes.writeUInt32BE(crc32(bytes.subarray(LENGTH_AT)), CHECKSUM_AT);
    // A small Buffer is a view of a shared pool, which must not travel with it.
    return new Uint8Array(bytes);
  }

  /** The same bytes in base 64, so that a snapshot can sit inside any JSON. */
  toJSON(): string {
    return Buffer.from(this.serialize()).toString("base64");
  }

  static deserialize(story: Story, data: Uint8Array): Snapshot {
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
    if (bytes.length < HEADER_BYTES || bytes.toString("latin1", 0, MAGIC.length) !== MAGIC) {
      throw new SnapshotError("These bytes are not a game snapshot.");
    }
    if (bytes[MAGIC.length] !== VERSION) {
      throw new SnapshotError(
        `This snapshot has format ${bytes[MAGIC.length]}; only ${VERSION} can be read.`,
      );
    }
    if (bytes.readUInt32BE(CHECKSUM_AT) !== crc32(bytes.subarray(LENGTH_AT))) {
      throw new SnapshotError("This snapshot is damaged or cut short.");
    }
    const end = HEADER_BYTES + bytes.readUInt32BE(LENGTH_AT);
    const state = deserializeState(story, bytes.subarray(end));
    const { seed, ...turn } = readStanding(bytes.toString("utf8", HEADER_BYTES, end));
    return new Snapshot(state, turn, seed);
  }
}

/** The checksum shows that nothing changed on the way, not that the writer was sound. */
function readStanding(json: string): Turn & { seed: number } {
  try {
    const [seed, text, reward, score, moves, done, won] = JSON.parse(json);
    const isValid =
      typeof text === "string" &&
      [reward, score ?? 0, moves ?? 0].every(Number.isInteger) &&
      [done, won].every((flag) => typeof flag === "boolean");
    if (!isValid) throw new Error("its last turn is not valid");
    return { seed: checkSeed(seed), text, reward, score, moves, done, won };
  } catch (cause) {
    throw new SnapshotError(`This snapshot is damaged (${(cause as Error).message}).`, { cause });
  }
}
