import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { type ExportOptions, exportChats } from "../../evaluation/export/export-chats.js";
import { isRun, MANIFEST_FILE, RESULTS_FILE } from "../../evaluation/files/read-run.js";
import { plural } from "../../text/plural.js";

function isRecord(file: string, paths: readonly string[]) {
  const folder = dirname(file);
  const ofRun = isRun(folder) && [RESULTS_FILE, MANIFEST_FILE].some((name) => join(folder, name) === file);
  const isEpisode = isRun(dirname(folder)) && join(dirname(folder), "episodes") === folder;
  return existsSync(file) && (ofRun || isEpisode || paths.some((path) => resolve(path) === file));
}

/** An export on the terminal. A file is replaced only by a whole export that has rows. */
export async function writeExport(
  paths: readonly string[],
  options: ExportOptions & { out?: string; messagesOnly?: boolean },
) {
  const { out, messagesOnly } = options;
  if (out && isRecord(resolve(out), paths))
    throw new Error(`${out} is a record of play, which the export would replace. Choose another --out.`);
  const leftOut = new Map<string, number>();
  const onLeftOut = (reason: string) => leftOut.set(reason, (leftOut.get(reason) ?? 0) + 1);
  const account = () =>
    [...leftOut].map(([reason, count]) => ` Left out: ${plural(count, "episode")}, ${reason}.`).join("");
  let rows = 0;

  async function* lines() {
    for await (const row of exportChats(paths, { ...options, onLeftOut })) {
      rows++;
      yield `${JSON.stringify(messagesOnly ? { messages: row.messages } : row)}\n`;
    }
    if (rows === 0) throw new Error(`There is nothing to export.${account()}`);
  }

  if (out) {
    mkdirSync(dirname(out), { recursive: true });
    const draft = `${out}.${randomUUID()}.tmp`;
    try {
      await pipeline(lines, createWriteStream(draft));
      renameSync(draft, out);
    } finally {
      rmSync(draft, { force: true });
    }
  } else await pipeline(lines, process.stdout, { end: false });
  console.error(`Wrote ${plural(rows, "row")}${out ? ` to ${out}` : ""}.${account()}`);
}
