// Release 0.1.0 kept the terminal's games as snapshots, and each of the browser's branches in a file of its own.

import { existsSync, linkSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { readText } from "../../files/read-text.js";
import { sha256 } from "../../files/sha256.js";
import { writeWhole } from "../../files/write-whole.js";
import { catalog, findEntry } from "../../game/index.js";
import { newEventId, type PlayEvent, type TurnEvent } from "../events.js";
import { namesIn } from "./names-in.js";
import { formatLines, type Header } from "./play-file.js";
import { uploadId } from "./uploads.js";

const changedAt = (file: string) => statSync(file).mtimeMs;

/** Never replaces a file: another process may have migrated the same game, and played on. */
function create(path: string, header: Header, events: PlayEvent[], playedAt: number) {
  const draft = `${path}.${newEventId()}.tmp`;
  try {
    writeWhole(draft, formatLines(header, events));
    utimesSync(draft, new Date(playedAt), new Date(playedAt));
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

const retire = (file: string) => existsSync(file) && renameSync(file, `${file}.old`);

/** A version 1 snapshot holds, after 11 bytes, a JSON list of its seed and its last turn. */
function readStanding(snapshot: string) {
  const bytes = Buffer.from(snapshot, "base64");
  const [seed, text, , score] = JSON.parse(bytes.toString("utf8", 11, 11 + bytes.readUInt32BE(7)));
  return { seed, text, score };
}

/** Returns the playthrough's file, also when that was done before. One from outside the home is left as it is. */
export function migrateSnapshot(home: string, story: string, file: string): string {
  const folder = join(home, "saves", story);
  const id = sha256(`${story}/${basename(file)}`);
  const path = join(folder, `${id.slice(0, 24)}.jsonl`);
  if (existsSync(path) && !existsSync(file)) return path;
  const saved = JSON.parse(readText(file));
  if (saved?.version !== 1) throw new Error("It is not a playthrough.");
  const { snapshot, map } = saved;
  const { seed, text, score } = readStanding(snapshot);
  const header = { story, title: findEntry(story)?.title ?? "A story file", file: null, seed, intro: false };
  const place = { id: newEventId(), branch: 1, after: null, command: null };
  const opening = { ...place, text, reward: 0, score, room: null, start: { snapshot, map } };
  create(path, header, [{ type: "turn", ...opening }], changedAt(file));
  if (file === join(folder, basename(file))) retire(file);
  return path;
}

function readBranch(file: string) {
  const lines = readText(file).split("\n");
  const [about, ...turns] = lines.flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line)] : [];
    } catch (error) {
      // A crash may have cut the last line short.
      if (index === lines.length - 1) return [];
      throw error;
    }
  });
  if (about?.format !== "lanthorn-play" || turns.length === 0) throw new Error("It is not a playthrough.");
  return { number: Number(/-(\d+)\.jsonl$/.exec(file)?.[1]), about, turns };
}

/** Joins the branches of one game into a tree. They keep their numbers, and so their addresses. */
function migrateBranches(home: string, id: string, files: string[]) {
  const readable = files.flatMap((file) => attempt(() => [{ file, ...readBranch(file) }]) ?? []);
  if (readable.length === 0) return;
  const events: PlayEvent[] = [];
  const known = new Map<string, TurnEvent>();
  const [latest] = readable.toSorted((a, b) => changedAt(b.file) - changedAt(a.file));
  const marks: PlayEvent[] = [];
  for (const { file, number: branch, about, turns } of readable.toSorted((a, b) => a.number - b.number)) {
    let after: string | null = null;
    let isOpen = false;
    for (const { number, command, text, reward, score, room } of turns) {
      const key: string = JSON.stringify([after, command]);
      let turn = isOpen || number > (about.branchedAt ?? 0) ? undefined : known.get(key);
      if (!turn) {
        turn = { type: "turn", id: newEventId(), branch, after, command, text, reward, score, room };
        if (!known.has(key)) known.set(key, turn);
        events.push({ ...turn, isOneKey: true });
        isOpen = true;
      }
      after = turn.id;
    }
    const end = { branch, from: after as string, to: after as string };
    if (!isOpen) events.push({ type: "rewind", id: newEventId(), ...end });
    // This moves nothing, and marks the branch that was played last.
    if (file === latest.file) marks.push({ type: "rewind", id: newEventId(), ...end, dropped: true });
  }
  const { game, title, seed } = latest.about;
  const entry = findEntry(game) ?? catalog.find(({ sha256 }) => uploadId(sha256) === game);
  const story = entry?.name ?? basename(game).replace(/^upload-/, "");
  const header = { story, title, file: null, seed, intro: true };
  create(join(home, "saves", story, `${id}.jsonl`), header, [...events, ...marks], changedAt(latest.file));
  for (const { file } of readable) retire(file);
}

/** A file that cannot be read stays where it is, and keeps no other game from opening. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Rewrites the games of 0.1.0. Each old file is kept, with `.old` after its name. */
export function migrateHome(home: string): void {
  for (const story of namesIn(join(home, "saves"))) {
    const folder = join(home, "saves", story);
    for (const name of namesIn(folder)) {
      if (name.endsWith(".json")) attempt(() => migrateSnapshot(home, story, join(folder, name)));
    }
  }
  const folder = join(home, "web", "plays");
  const names = namesIn(folder).filter((name) => /^\w+-\d+\.jsonl$/.test(name));
  for (const id of new Set(names.map((name) => name.split("-")[0]))) {
    const files = names.filter((name) => name.startsWith(`${id}-`)).map((name) => join(folder, name));
    attempt(() => migrateBranches(home, id, files));
  }
}
