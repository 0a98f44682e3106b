import type { ActionEffect } from "../actions/effect.js";
import type { Halt } from "../exploration.js";
import type { Award } from "../paths/award.js";

/** An index into one of the packet's tables; -1 is none. */
type Index = number;

export interface PackedState {
  /** As `Snapshot.toJSON` gives it. */
  snapshot: string;
  path: Index;
  place: Index;
  earned: Index[];
  owed: number;
  met: readonly number[];
  worth: number;
}

export interface PackedAction {
  place: Index;
  command: string;
  effect: ActionEffect;
  merit: number;
  needsFreeHands: boolean;
  isNotable: boolean;
  award: Index;
  witness: Index;
}

/** What a search has found, as plain JSON: all of it in a saved archive, the latest between threads. */
export interface Packet {
  places: { room: number; question: number | null; seat: number; name: string | null }[];
  /** The tree of all the paths. A step comes after the one before it. */
  steps: [previous: Index, from: Index, command: string][];
  awards: Award[];
  states: PackedState[];
  favoured: Index[];
  expansions: [state: Index, credit: number][];
  actions: PackedAction[];
  links: [from: Index, command: string, to: Index, witness: Index][];
  arrivals: [place: Index, witness: Index][];
  things: [thing: number, uses: number, witness: Index][];
  meanings: [fact: number, weight: number, isCaused: boolean, merit: number][];
  halts: Halt[];
}
