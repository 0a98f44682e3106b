import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Game, homeDirectory, type Snapshot, writeWhole } from "../../game/index.js";
import { GameMap, type MapJSON } from "../../world/map/index.js";

interface Playthrough {
  version: 1;
  snapshot: string;
  map: MapJSON;
}

/** One story's folder of saves: a file for each playthrough, and the game's own SAVE slot as Quetzal. */
export class Saves {
  /** The file of this playthrough. */
  file: string;
  readonly #game: Game;
  readonly #folder: string;
  readonly #slotFile: string;
  #slot: Uint8Array | null = null;

  constructor(game: Game) {
    this.#game = game;
    // Named by content, so that moving or renaming a story file does not lose its saves.
    this.#folder = join(homeDirectory(), "saves", game.entry?.name ?? game.hash.slice(0, 16));
    this.#slotFile = join(this.#folder, "save.qzl");
    this.file = join(this.#folder, `${new Date().toISOString().replace(/[:.]/g, "-")}.json`);
  }

  /** The playthrough that was played last. */
  latest(): string | undefined {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
    const files = names.filter((name) => name.endsWith(".json")).map((name) => join(this.#folder, name));
    return files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0];
  }

  /** Puts the game where a playthrough left off, and returns its map. */
  resume(file: string): GameMap {
    try {
      const saved: Playthrough = JSON.parse(new TextDecoder().decode(readFileSync(file)));
      if (saved?.version !== 1) throw new Error("it is not a version 1 playthrough");
      const map = GameMap.fromJSON(saved.map);
      this.#game.restore(saved.snapshot);
      this.file = resolve(file);
      return map;
    } catch (error) {
      throw new Error(`Cannot carry on from ${file} (--new starts again): ${(error as Error).message}`);
    }
  }

  /** Lets the game's RESTORE find its last SAVE, from whichever playthrough. */
  loadSlot(): void {
    try {
      if (existsSync(this.#slotFile)) this.#game.machine.savedGame = readFileSync(this.#slotFile);
    } catch (error) {
      throw new Error(`Cannot read ${this.#slotFile} (move it away to play on): ${(error as Error).message}`);
    }
    this.#slot = this.#game.machine.savedGame;
  }

  isKept(): boolean {
    return existsSync(this.file);
  }

  writeSlot(): void {
    const slot = this.#game.machine.savedGame;
    if (slot && slot !== this.#slot) writeWhole(this.#slotFile, slot);
    this.#slot = slot;
  }

  writePlaythrough(state: Snapshot, map: GameMap): void {
    const snapshot = state.toJSON();
    writeWhole(this.file, JSON.stringify({ version: 1, snapshot, map: map.toJSON() } satisfies Playthrough));
  }
}
