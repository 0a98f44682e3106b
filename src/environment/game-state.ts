import type { Game, Snapshot } from "../game/index.js";
import { SnapshotError } from "../zmachine/index.js";
import type { Observation, Progress, State } from "./environment.js";
import { createObservation } from "./observation.js";

export interface GameHidden extends Progress {
  readonly gameName: string;
  readonly gameFile: string | null;
  readonly prevScore: number | null;
  readonly done: boolean;
  /** Empty unless `includeValidActions` is on. */
  readonly validActions: readonly string[];
  readonly snapshot: Snapshot;
}

const FORMAT = "lanthorn-state";
const VERSION = 1;

export class GameState implements State<GameHidden> {
  constructor(
    readonly observation: Observation,
    readonly hidden: GameHidden,
  ) {
    Object.freeze(hidden);
    Object.freeze(this);
  }

  toJSON() {
    const { prompt, messages } = this.observation;
    const snapshot = Buffer.from(this.hidden.snapshot.serialize()).toString("base64");
    return {
      format: FORMAT,
      version: VERSION,
      observation: { prompt, messages },
      hidden: { ...this.hidden, snapshot },
    };
  }
}

type Stored = ReturnType<GameState["toJSON"]>;

function parseStored(text: string): Stored {
  let stored: Stored | undefined;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new SnapshotError("This state is not JSON; it may have been cut short.");
  }
  if (stored?.format !== FORMAT)
    throw new SnapshotError("This is not a serialized state of a game environment.");
  if (stored.version !== VERSION) {
    throw new SnapshotError(`This state has format ${stored.version}; only ${VERSION} can be read.`);
  }
  if (!Array.isArray(stored.observation?.messages) || typeof stored.hidden?.snapshot !== "string") {
    throw new SnapshotError("This state lacks its messages or its snapshot.");
  }
  return stored;
}

/** `findTask` gives the reading environment's own game, since its tasks may be in another order. */
export async function readGameState(
  text: string,
  findTask: (hidden: Stored["hidden"]) => Promise<{ taskIndex: number; game: Game }>,
): Promise<GameState> {
  const { observation, hidden } = parseStored(text);
  const { taskIndex, game } = await findTask(hidden);
  const snapshot = game.deserialize(Buffer.from(hidden.snapshot, "base64"));
  return new GameState(createObservation(observation.prompt, observation.messages), {
    ...hidden,
    taskIndex,
    gameFile: game.file,
    snapshot,
  });
}
