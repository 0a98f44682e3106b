import type { Step } from "../../agents/agent.js";
import { writeWhole } from "../../files/write-whole.js";
import {
  type PlaySettings,
  TRAJECTORY_VERSION,
  type TrajectoryHeader,
  type TrajectoryLine,
} from "./formats.js";
import { openJournal, readLines } from "./json-lines.js";
import { parseTrajectory, type Recording, readTrajectory } from "./read-trajectory.js";
import { lineText } from "./stored-calls.js";

const writeLines = (path: string, lines: readonly string[]) => writeWhole(path, `${lines.join("\n")}\n`);

/** A trajectory outside any run, which its one owner reads and adds to. */
export class TrajectoryFile {
  #journal: ReturnType<typeof openJournal> | undefined;

  constructor(private readonly path: string) {}

  static create(path: string, header: TrajectoryHeader, steps: readonly Step[]): void {
    const lines: TrajectoryLine[] = steps.map((step) => ({ ...step, type: "step" }));
    writeLines(path, [{ ...header, version: TRAJECTORY_VERSION } as const, ...lines].map(lineText));
  }

  get header(): TrajectoryHeader {
    return parseTrajectory(readLines(this.path).slice(0, 1), this.path).header;
  }

  read(): Recording {
    return readTrajectory(this.path);
  }

  append(line: TrajectoryLine): void {
    this.#journal ??= openJournal(this.path);
    this.#journal.append(lineText(line));
  }

  changeSettings(changes: Partial<PlaySettings>): void {
    const { header } = this;
    this.#journal?.close();
    this.#journal = undefined;
    const changed = lineText({ ...header, settings: { ...header.settings, ...changes } });
    writeLines(this.path, [changed, ...readLines(this.path).slice(1).filter(Boolean)]);
  }
}
