import type { Sighting } from "../../../world/senses/index.js";
import { describeSighting } from "../../notebook/index.js";

/** One step, as the model is told it. */
export interface Entry {
  /** `null` for the opening. */
  readonly command: string | null;
  readonly text: string;
  /** Where it was typed. */
  readonly room: string | null;
  /** The description of where it led. */
  readonly look: string | null;
  readonly sightings: readonly Sighting[];
  /** The agent's own words, such as why a walk stopped. */
  readonly remarks: readonly string[];
  /** The plan, if a new one was made before this step. */
  readonly plan?: string;
  /** The model chose this step, having read all before it. */
  readonly isChosen: boolean;
  /** The `/goto` or `/replay` that it is part of. */
  readonly walk?: { readonly said: string; readonly steps: number };
}

/** The past, as the start of a prompt. */
export interface PromptHistory {
  add(entry: Entry): void;
  /** Brings it within so many characters. */
  fit(characters: number): void;
  /** A message each, oldest first. */
  readonly texts: readonly string[];
  /** How many turns had to make way for lack of room. */
  readonly compacted: number;
  /** The newest entry. */
  readonly latest: string;
  /** Whether it shows a plan, or a line of a room's description. */
  shows(line: string): boolean;
}

export const withAdditions = (text: string, { sightings, remarks }: Entry) =>
  [text, ...sightings.map(describeSighting), ...remarks.map((remark) => `[${remark}]`)]
    .filter(Boolean)
    .join("\n");

const SHORTEST_DESCRIPTION = 60;

/** The lines of a `look` that describe the room, as opposed to its title and short notes of what lies there. */
export const descriptionLines = (look: string | null) =>
  (look ?? "")
    .split(/\n+/)
    .map((line) => line.trim())
    .filter((line, index) => index === 1 || line.length >= SHORTEST_DESCRIPTION);
