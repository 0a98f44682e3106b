import { type GameMap, type Room, roomLabel } from "../../world/map/index.js";
import type { Perception, Sighting } from "../../world/senses/index.js";
import { Atlas, type AtlasJSON } from "./atlas.js";
import { excerpt } from "./fit.js";
import { type Passage, searchPassages } from "./search-passages.js";

export interface PlayedStep {
  readonly step: number;
  readonly from: Room | null;
  readonly command: string;
  readonly text: string;
  /** The change of score. */
  readonly reward: number;
  readonly done: boolean;
  readonly won: boolean;
}

export interface NotebookJSON {
  readonly atlas: AtlasJSON;
  readonly milestones: readonly string[];
}

const FATAL_CHARS = 160;

export const describeSighting = ({ name, description, play, scores }: Sighting) =>
  `* ${name}: ${description?.replace(/\s*\n\s*/g, " ") ?? "nothing special"}${play ? ` (${scores ? "It scores" : "It takes effect"} only if you play: ${play})` : ""}`;

/** What a player learns of a game. It stays true when the game goes back, or starts again. */
export class Notebook {
  readonly atlas: Atlas;
  readonly #milestones: Set<string>;
  /** By their text, so that what the game repeats is kept once. */
  readonly #passages = new Map<string, Passage>();
  readonly #examinedLines = new Set<string>();

  /** Give `map` to write on one that is kept elsewhere. */
  constructor(stored?: NotebookJSON, map?: GameMap) {
    this.atlas = new Atlas(stored?.atlas, map);
    this.#milestones = new Set(stored?.milestones);
  }

  /** The moves that paid, cost points or killed. */
  get milestones(): string[] {
    return [...this.#milestones];
  }

  /** Keeps what a step said and earned. The map is told of it separately. */
  record({ step, from, command, text, reward, done, won }: PlayedStep): void {
    this.keep({ step, room: from?.name ?? null, command, text });
    const points = reward !== 0 && `${reward > 0 ? "+" : ""}${reward}`;
    const outcome = done && !won ? `ended the game: ${excerpt(text, FATAL_CHARS)}` : points;
    if (outcome)
      this.#milestones.add(
        `> ${command}${from ? ` (${roomLabel(this.atlas.map, from.id)})` : ""} -> ${outcome}`,
      );
  }

  /** Makes a passage searchable. False if the game has said it before. */
  keep(passage: Passage): boolean {
    if (!passage.text || this.#passages.has(passage.text)) return false;
    this.#passages.set(passage.text, passage);
    return true;
  }

  search(query: string): string {
    return searchPassages([...this.#passages.values()], query);
  }

  /** The text whose things are worth examining now: what has just happened, and what is newly in view. */
  toExamine(room: Room | null, { look, inventory }: Perception, happened: string): string {
    const unseen = (text: string | null, place: number | string) =>
      (text ?? "").split("\n").filter((line) => {
        const { size } = this.#examinedLines;
        return this.#examinedLines.add(`${place} ${line}`).size > size;
      });
    const events = happened.split("\n").filter((line) => !look?.includes(line));
    return [...unseen(look, room?.id ?? ""), ...unseen(inventory, "held"), ...events].join("\n");
  }

  /** Notes what examining said, and gives what is news. */
  sight(sightings: readonly Sighting[], step: number, room: Room | null): Sighting[] {
    return sightings.filter(({ name, description }) => {
      this.atlas.learnName(name);
      return this.keep({
        step,
        room: room?.name ?? null,
        command: `examine ${name}`,
        text: description ?? "",
      });
    });
  }

  toJSON(): NotebookJSON {
    return { atlas: this.atlas.toJSON(), milestones: this.milestones };
  }
}
