import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../files/sha256.js";
import { writeWhole } from "../../files/write-whole.js";
import type { Game } from "../../game/index.js";
import { PlaythroughError } from "../playthrough-error.js";
import type { SaveSlot } from "../save-slot.js";

/**
 * A story's latest SAVE, as a file that other interpreters read. A playthrough restores it if it has made no
 * SAVE of its own, or if the player has put another file in its place.
 */
export class SharedSlot implements SaveSlot {
  readonly #file: string;
  /** Holds the hash of the file as Lanthorn wrote it. */
  readonly #receipt: string;
  #known?: { stamp: string; quetzal: Uint8Array; isReplaced: boolean };

  constructor(folder: string) {
    this.#file = join(folder, "save.qzl");
    this.#receipt = `${this.#file}.sha256`;
  }

  read(game: Game, own: Uint8Array | null): Uint8Array | null {
    const stats = statSync(this.#file, { throwIfNoEntry: false });
    if (!stats) return own;
    const stamp = `${stats.ino} ${stats.ctimeMs}`;
    if (this.#known?.stamp !== stamp) this.#known = { stamp, ...this.#load(game) };
    return this.#known.isReplaced ? this.#known.quetzal : (own ?? this.#known.quetzal);
  }

  write(quetzal: Uint8Array): void {
    writeWhole(this.#receipt, sha256(quetzal));
    writeWhole(this.#file, quetzal);
  }

  #load(game: Game) {
    try {
      const quetzal = readFileSync(this.#file);
      // Setting it checks the file.
      game.fork().machine.savedGame = quetzal;
      const isReplaced = existsSync(this.#receipt) && readFileSync(this.#receipt, "utf8") !== sha256(quetzal);
      return { quetzal, isReplaced };
    } catch (error) {
      const cause = (error as Error).message;
      throw new PlaythroughError("invalid", `Cannot read ${this.#file} (move it away to play on): ${cause}`);
    }
  }
}
