import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { writeWhole } from "../../files/write-whole.js";
import { namesIn } from "./names-in.js";

const EXTENSION = ".story";
const TITLE_FILE = "title.txt";

export interface Upload {
  readonly id: string;
  readonly file: string;
  readonly title: string;
}

/** The id that a story has, or would have, as an upload. */
export const uploadId = (hash: string) => `upload-${hash.slice(0, 16)}`;

/** The story files that have been sent from a browser, a folder for each. */
export class Uploads {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = join(home, "web", "stories");
  }

  get all(): Upload[] {
    return namesIn(this.#folder).flatMap((id) => this.find(id) ?? []);
  }

  find(id: string): Upload | undefined {
    if (!/^upload-\w+$/.test(id)) return undefined;
    const name = namesIn(join(this.#folder, id)).find((each) => each.endsWith(EXTENSION));
    if (!name) return undefined;
    const [file, titleFile] = [name, TITLE_FILE].map((each) => join(this.#folder, id, each));
    return { id, file, title: existsSync(titleFile) ? readFileSync(titleFile, "utf8") : parse(name).name };
  }

  /** `name` must be safe as a file's name. */
  add(id: string, name: string, bytes: Uint8Array): void {
    writeWhole(join(this.#folder, id, name + EXTENSION), bytes);
  }

  rename({ id }: Upload, title: string): void {
    writeWhole(join(this.#folder, id, TITLE_FILE), title);
  }

  remove({ id }: Upload): void {
    rmSync(join(this.#folder, id), { recursive: true, force: true });
  }
}
