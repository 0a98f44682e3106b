import { randomBytes } from "node:crypto";
import type { Game } from "../game/index.js";
import type { MapJSON, Room } from "../world/map/index.js";

/** An input and what it led to. The opening is a turn too, with no `after` and no `command`. */
export interface TurnEvent {
  readonly type: "turn";
  readonly id: string;
  readonly branch: number;
  /** The id of the turn that it follows. */
  readonly after: string | null;
  readonly command: string | null;
  readonly text: string;
  readonly reward: number;
  readonly score: number | null;
  readonly room: Room | null;
  /** The game's own SAVE, as Quetzal in base 64, where it was handed one before this input. */
  readonly slot?: string;
  /** Played under 0.1.0, where a form's field too took only an input's first character. */
  readonly isOneKey?: boolean;
  /** In an opening that is not the story's beginning: where play starts, and what is known there. */
  readonly start?: { readonly snapshot: string; readonly map: MapJSON };
}

/** Play goes from one turn to another. The turns in between stay on their branch, unless they are `dropped`. */
interface RewindEvent {
  readonly type: "rewind";
  readonly id: string;
  readonly branch: number;
  readonly from: string;
  readonly to: string;
  readonly dropped?: boolean;
}

interface SaveEvent {
  readonly type: "save";
  readonly id: string;
  readonly name: string;
  readonly at: string;
}

interface NotesEvent {
  readonly type: "notes";
  readonly id: string;
  readonly text: string;
}

/** All that happens in a playthrough. Its history is these, applied in order. */
export type PlayEvent = TurnEvent | RewindEvent | SaveEvent | NotesEvent;

const WRITER = randomBytes(6).toString("base64url");
let written = 0;

/** Unique among all the processes that write to one playthrough. */
export const newEventId = () => WRITER + (written++).toString(36);

/** A game's latest turn, as an opening. */
export function turnEvent(game: Game): TurnEvent {
  const { text, reward, score } = game.turn;
  const place = { id: newEventId(), branch: 1, after: null, command: null };
  return { type: "turn", ...place, text, reward, score, room: game.location };
}

/** Where a playthrough's events are kept. Others may add to it too. */
export interface EventLog {
  /** The events that have been added since the last call, in the order that every reader sees. */
  readNew(): PlayEvent[];
  append(event: PlayEvent): void;
}

export function memoryLog(...unread: PlayEvent[]): EventLog {
  return { readNew: () => unread.splice(0), append: (event) => void unread.push(event) };
}
