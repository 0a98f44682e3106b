import { randomBytes } from "node:crypto";
import { existsSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { homeDirectory } from "../../files/directories.js";
import { writeWhole } from "../../files/write-whole.js";
import { findEntry, type Game, isInstalled, openGame } from "../../game/index.js";
import { turnEvent } from "../events.js";
import { type Branch, History } from "../history.js";
import { Playthrough } from "../playthrough.js";
import { PlaythroughError } from "../playthrough-error.js";
import { PRIVATE_SLOT } from "../save-slot.js";
import { migrateHome, migrateSnapshot } from "./migrate.js";
import { namesIn } from "./names-in.js";
import { formatLines, type Header, PlayFile } from "./play-file.js";
import { SharedSlot } from "./shared-slot.js";
import { Uploads, uploadId } from "./uploads.js";

const EXTENSION = ".jsonl";

export const isPlaythroughId = (text: string) => /^[0-9a-f]{24}$/.test(text);

/** Stories are known by content, so that moving or renaming a story file does not lose its games. */
const storyKey = (game: Game) => game.entry?.name ?? game.hash.slice(0, 16);

export interface StoredPlaythrough {
  /** Random, so that only those who are told it can reach the game. */
  readonly id: string;
  readonly file: string;
  readonly header: Header;
  readonly playthrough: Playthrough;
}

export interface PlaythroughSummary extends Pick<Header, "story" | "title" | "seed"> {
  readonly id: string;
  /** The one that was played last. */
  readonly branch: Branch;
  readonly branchCount: number;
  readonly updatedAt: string;
}

interface StoreOptions {
  readonly home?: string;
  /** False where players are strangers to each other: the game's own RESTORE then finds no other game's SAVE. */
  readonly sharesSaves?: boolean;
}

/** The playthroughs of a home: a file for each, in a folder for each story. Every door uses the same ones. */
export class PlaythroughStore {
  readonly uploads: Uploads;
  readonly #home: string;
  readonly #sharesSaves: boolean;

  constructor({ home = homeDirectory(), sharesSaves = true }: StoreOptions = {}) {
    this.#home = home;
    this.#sharesSaves = sharesSaves;
    this.uploads = new Uploads(home);
    migrateHome(home);
  }

  /** Begins a game at its opening. `intro` is what it was opened with. */
  begin(game: Game, { intro = true } = {}): StoredPlaythrough {
    const id = randomBytes(12).toString("hex");
    const header = { story: storyKey(game), title: game.title, file: game.file, seed: game.seed, intro };
    const file = join(this.#folder(header.story), id + EXTENSION);
    writeWhole(file, formatLines(header, [turnEvent(game)]));
    const log = new PlayFile(file);
    return { id, file, header, playthrough: new Playthrough(game, this.#keeping(log)) };
  }

  /** Opens a playthrough's file. Give its `game` if that is open already, or the story has moved. */
  async resume(file: string, game?: Game): Promise<StoredPlaythrough> {
    const isOld = game && file.endsWith(".json");
    const log = new PlayFile(
      isOld ? migrateSnapshot(this.#home, storyKey(game), resolve(file)) : resolve(file),
    );
    const header = log.header;
    const opened = game ?? (await this.#openStory(header));
    if (storyKey(opened) !== header.story) {
      throw new PlaythroughError(
        "invalid",
        `It is a game of "${header.title}", and this is another story file.`,
      );
    }
    opened.reset({ seed: header.seed, intro: header.intro });
    const playthrough = await Playthrough.resume(opened, this.#keeping(log));
    return { id: basename(log.path, EXTENSION), file: log.path, header, playthrough };
  }

  /** The file of the playthrough that has this id. */
  find(id: string): string | undefined {
    if (!isPlaythroughId(id)) return undefined;
    return this.#stories.map((story) => join(this.#folder(story), id + EXTENSION)).find(existsSync);
  }

  /** The file of a story that was played last, even if it is damaged. */
  latest(game: Game): string | undefined {
    return this.#files([storyKey(game)], /\.jsonl?$/)[0]?.file;
  }

  /** The latest first. One that cannot be read is left out. */
  list({ game, most }: { game?: Game; most: number }): PlaythroughSummary[] {
    return this.#files(game ? [storyKey(game)] : this.#stories, /\.jsonl$/)
      .slice(0, most)
      .flatMap(({ file, changed }) => {
        try {
          return [{ ...this.#summarize(file), updatedAt: changed.toISOString() }];
        } catch {
          return [];
        }
      });
  }

  /** An uploaded story goes by the name that it has now. */
  titleOf(header: Header): string {
    return this.#uploadOf(header)?.title ?? header.title;
  }

  /** With all its branches. */
  delete(id: string): void {
    const file = this.find(id);
    if (file) rmSync(file, { force: true });
  }

  get #stories() {
    return namesIn(join(this.#home, "saves"));
  }

  #folder(story: string) {
    return join(this.#home, "saves", story);
  }

  #files(stories: string[], pattern: RegExp) {
    return stories
      .flatMap((story) => namesIn(this.#folder(story)).map((name) => join(this.#folder(story), name)))
      .filter((file) => pattern.test(file))
      .map((file) => ({ file, changed: statSync(file, { throwIfNoEntry: false })?.mtime ?? new Date(0) }))
      .sort((a, b) => b.changed.getTime() - a.changed.getTime());
  }

  #summarize(file: string) {
    const log = new PlayFile(file);
    const history = new History();
    for (const event of log.readNew()) history.apply(event);
    const { story, seed } = log.header;
    const about = { id: basename(file, EXTENSION), story, title: this.titleOf(log.header), seed };
    return { ...about, branch: history.branch(), branchCount: history.branches.length };
  }

  #uploadOf({ story }: Header) {
    return this.uploads.find(uploadId(findEntry(story)?.sha256 ?? story));
  }

  #keeping(log: PlayFile) {
    return { log, slot: this.#sharesSaves ? new SharedSlot(this.#folder(log.header.story)) : PRIVATE_SLOT };
  }

  #openStory(header: Header) {
    const entry = findEntry(header.story);
    const places = [this.#uploadOf(header)?.file, header.file];
    const file = entry && isInstalled(entry) ? undefined : places.find((each) => each && existsSync(each));
    const place = file ?? entry?.name;
    if (place) return openGame(place, header);
    const remedy = "Add it to the library, or name it to `lanthorn play`.";
    throw new PlaythroughError("not_found", `The story file of "${header.title}" cannot be found. ${remedy}`);
  }
}
