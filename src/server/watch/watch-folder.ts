import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { writeWhole } from "../../files/write-whole.js";

const EXTENSION = ".jsonl";

/** What is kept of each watch: an ordinary trajectory, which `lanthorn replay` can check, and why it cannot go on. */
export class WatchFolder {
  constructor(private readonly path: string) {
    mkdirSync(path, { recursive: true });
  }

  trajectory(id: string): string {
    return join(this.path, id + EXTENSION);
  }

  has(id: string): boolean {
    return existsSync(this.trajectory(id));
  }

  latest(most: number): { id: string; updatedAt: string }[] {
    return readdirSync(this.path)
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION))
      .map((id) => ({ id, updatedAt: statSync(this.trajectory(id)).mtime.toISOString() }))
      .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
      .slice(0, most);
  }

  error(id: string): string | null {
    return existsSync(this.#errorFile(id)) ? readFileSync(this.#errorFile(id), "utf8") : null;
  }

  keepError(id: string, error: string | null): void {
    if (error === null) rmSync(this.#errorFile(id), { force: true });
    else if (this.has(id)) writeWhole(this.#errorFile(id), error);
  }

  delete(id: string): void {
    rmSync(this.trajectory(id), { force: true });
    this.keepError(id, null);
  }

  #errorFile(id: string) {
    return join(this.path, `${id}.error.txt`);
  }
}
