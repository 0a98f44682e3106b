import type { MapJSON } from "../../world/index.js";
import type { Consultation } from "./advice/consultation.js";

export type { Consultation };

export type FoundEnding = {
  /** The last sentence before the banner, and the banner. */
  text: string;
  won: boolean;
  score: number | null;
  /** The shortest way to it that the search took. */
  commands: string[];
};

/** A command that halted the emulator. */
export type Halt = { command: string; reason: string; room: string | null };

/** What a search found. */
export type Exploration = {
  /** They earn `score` when played from the state that the search began in. */
  commands: string[];
  score: number | null;
  won: boolean;
  /** Each with the shortest way to it that the search took. */
  rooms: { id: number; name: string; commands: string[] }[];
  endings: FoundEnding[];
  halts: Halt[];
  /** States that entered the archive. */
  states: number;
  /** Actions that the search took. */
  moves: number;
  /** Commands that were tried only to learn which are valid. */
  probes: number;
  /** How many it searched on. */
  cores: number;
  /** When each new best score was reached. */
  timeline: { seconds: number; moves: number; score: number }[];
  /** Whether the cap on memory ended the search. */
  isOutOfMemory: boolean;
  /** Only with a model: each call to it. */
  consultations?: Consultation[];
};

export interface ExploreProgress {
  phase: "searching" | "consulting" | "shortening";
  score: number | null;
  maxScore: number | null;
  rooms: number;
  states: number;
  moves: number;
  seconds: number;
  /** Only when the map has grown. */
  map?: MapJSON;
  /** The best path and the room where it ends, only when it has changed. */
  commands?: string[];
  room?: number;
  /** Only when one has just ended. */
  consultation?: Consultation;
}
