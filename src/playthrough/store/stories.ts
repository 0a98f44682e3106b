import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { findEntry, type Game, isInstalled } from "../../game/index.js";
import type { Header } from "./play-file.js";

export const UPLOAD_EXTENSION = ".story";

/** Stories are known by content, so that moving or renaming a story file does not lose its games. */
export const storyKey = (game: Game) => game.entry?.name ?? game.hash.slice(0, 16);

export const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);

export const uploadsFolder = (home: string) => join(home, "web", "stories");

function uploadOf(home: string, story: string) {
  const folder = join(uploadsFolder(home), `upload-${story}`);
  const name = namesIn(folder).find((each) => each.endsWith(UPLOAD_EXTENSION));
  return name && join(folder, name);
}

/** What `openGame` takes to open a playthrough's story, if it can be found. */
export function locateStory(home: string, { story, file }: Header): string | undefined {
  const entry = findEntry(story);
  if (entry && isInstalled(entry)) return entry.name;
  return uploadOf(home, story) ?? (file && existsSync(file) ? file : entry?.name);
}

/** An uploaded story goes by the name that it has now. */
export function titleOf(home: string, { story, title }: Header): string {
  const upload = uploadOf(home, story);
  return upload ? parse(upload).name : title;
}
