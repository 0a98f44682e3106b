import type { Game } from "../game/index.js";

/** What the game's own SAVE writes to and its RESTORE reads. Going back to an earlier turn leaves it as it is. */
export interface SaveSlot {
  /** The Quetzal file that RESTORE finds, given the playthrough's `own` latest. */
  read(game: Game, own: Uint8Array | null): Uint8Array | null;
  write(quetzal: Uint8Array): void;
}

/** A slot that no other playthrough sees. */
export const PRIVATE_SLOT: SaveSlot = { read: (_, own) => own, write() {} };
