import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import {
  bundledGame,
  catalog,
  findEntry,
  isInstalled,
  openGameFromBytes,
  writeWhole,
} from "../../game/index.js";
import { refusal } from "../http/api-error.js";
import { LIMITS } from "../limits.js";
import type { Book } from "./schemas.js";

const LONGEST_NAME = 50;

/** The games that a browser may name: the catalog's, and story files that it has sent. It never names a path. */
export class Library {
  constructor(private readonly folder: string) {}

  get books(): Book[] {
    const known = [bundledGame, ...catalog].map((entry): Book => {
      const { name: id, title, maxScore } = entry;
      const shelf = entry === bundledGame ? "bundled" : "suite";
      return { id, title, maxScore, shelf, installed: isInstalled(entry) };
    });
    return [...known, ...this.#uploads.map(({ id, file }) => uploadedBook(id, file))];
  }

  /** What `openGame` takes. */
  locate(id: string): string {
    const place = findEntry(id)?.name ?? this.#uploads.find((upload) => upload.id === id)?.file;
    if (!place) throw refusal(404, `There is no game "${id}". Choose one from the library, or upload it.`);
    return place;
  }

  add(bytes: Uint8Array, fileName: string): Book {
    const { hash, title, entry } = openGameFromBytes(bytes, { name: safeName(fileName) });
    const uploads = this.#uploads;
    const id = `upload-${hash.slice(0, 16)}`;
    const twin = this.books.find((book) => book.installed && [id, entry?.name].includes(book.id));
    if (twin) return twin;
    if (uploads.length >= LIMITS.uploads) {
      throw refusal(
        429,
        `No more than ${LIMITS.uploads} story files are kept. Delete some from ${this.folder}.`,
      );
    }
    const file = join(this.folder, id, `${safeName(`${title}.story`)}.story`);
    writeWhole(file, bytes);
    return uploadedBook(id, file);
  }

  get #uploads() {
    const paths = existsSync(this.folder)
      ? readdirSync(this.folder, { recursive: true, encoding: "utf8" })
      : [];
    return paths
      .filter((path) => path.endsWith(".story"))
      .map((path) => ({ id: parse(path).dir, file: join(this.folder, path) }));
  }
}

function safeName(fileName: string) {
  const words = parse(fileName)
    .name.normalize()
    .replace(/[^\p{L}\p{N}_-]+/gu, " ");
  return [...words].slice(0, LONGEST_NAME).join("").trim() || "story";
}

const uploadedBook = (id: string, file: string): Book => ({
  id,
  title: parse(file).name,
  maxScore: null,
  shelf: "uploaded",
  installed: true,
});
