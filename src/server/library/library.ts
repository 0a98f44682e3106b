import { parse } from "node:path";
import { bundledGame, catalog, findEntry, isInstalled, openGameFromBytes } from "../../game/index.js";
import { type Upload, type Uploads, uploadId } from "../../playthrough/index.js";
import { refusal } from "../http/api-error.js";
import { LIMITS } from "../limits.js";
import type { Book } from "./schemas.js";

const LONGEST_FILE_NAME = 50;

/** The games that a browser may name: the catalog's, and story files that it has sent. It never names a path. */
export class Library {
  constructor(private readonly uploads: Uploads) {}

  get books(): Book[] {
    const known = [bundledGame, ...catalog].map((entry): Book => {
      const { name: id, title, maxScore } = entry;
      const shelf = entry === bundledGame ? "bundled" : "suite";
      return { id, title, maxScore, shelf, installed: isInstalled(entry) };
    });
    return [...known, ...this.uploads.all.map(uploadedBook)];
  }

  /** What `openGame` takes. */
  locate(id: string): string {
    const place = findEntry(id)?.name ?? this.uploads.find(id)?.file;
    if (!place) throw refusal(404, `There is no game "${id}". Choose one from the library, or upload it.`);
    return place;
  }

  add(bytes: Uint8Array, fileName: string): Book {
    const game = openGameFromBytes(bytes, { name: safeName(parse(fileName).name) });
    const id = uploadId(game.hash);
    const twin = this.books.find((book) => book.installed && [id, game.entry?.name].includes(book.id));
    if (twin) return twin;
    if (this.uploads.all.length >= LIMITS.uploads) {
      throw refusal(429, `No more than ${LIMITS.uploads} story files are kept. Remove one from the library.`);
    }
    this.uploads.add(id, safeName(game.title), bytes);
    return uploadedBook(this.#upload(id));
  }

  rename(id: string, title: string): Book {
    this.uploads.rename(this.#upload(id), title);
    return uploadedBook(this.#upload(id));
  }

  /** Its games are kept, and open again once the same file is added. */
  remove(id: string): void {
    this.uploads.remove(this.#upload(id));
  }

  #upload(id: string) {
    const upload = this.uploads.find(id);
    if (!upload) throw refusal(404, "That is not one of your own stories. It may have been removed.");
    return upload;
  }
}

function safeName(name: string) {
  const words = name.normalize().replace(/[^\p{L}\p{N}_-]+/gu, " ");
  return [...words].slice(0, LONGEST_FILE_NAME).join("").trim() || "story";
}

const uploadedBook = ({ id, title }: Upload): Book => ({
  id,
  title,
  maxScore: null,
  shelf: "uploaded",
  installed: true,
});
