import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { IdleTable, type IdleTableOptions } from "../../serving/index.js";
import { refusal } from "../http/api-error.js";
import { LIMITS } from "../limits.js";

const EXTENSION = ".jsonl";

interface JournalOptions<Value> extends Required<Pick<IdleTableOptions<Value>, "noun" | "capacity">> {
  readonly folder: string;
  open(id: string, file: string): Promise<Value>;
}

/** Journals on disk, some of which are open in memory. Closing one loses nothing: its next use opens it again. */
export class OpenJournals<Value extends { close(): void }> {
  readonly #open: IdleTable<Promise<Value>>;

  constructor(private readonly options: JournalOptions<Value>) {
    const { noun, capacity } = options;
    const onClose = (opening: Promise<Value>) =>
      void opening.then(
        (value) => value.close(),
        () => {},
      );
    this.#open = new IdleTable({ noun, capacity, idleMinutes: LIMITS.idleMinutes, onClose });
    mkdirSync(options.folder, { recursive: true });
  }

  get ids(): string[] {
    const names = readdirSync(this.options.folder).filter((name) => name.endsWith(EXTENSION));
    return names.map((name) => basename(name, EXTENSION));
  }

  get isFull(): boolean {
    return this.#open.entries.length >= this.options.capacity;
  }

  isOpen(id: string): boolean {
    return this.#open.has(id);
  }

  file(id: string): string {
    return join(this.options.folder, id + EXTENSION);
  }

  /** What `read` makes of the most recently changed journals. One that cannot be read is left out. */
  latest<Summary>(most: number, read: (id: string, file: string) => Summary) {
    return this.ids
      .map((id) => ({ id, updatedAt: statSync(this.file(id)).mtime.toISOString() }))
      .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt))
      .slice(0, most)
      .flatMap(({ id, updatedAt }) => {
        try {
          return [{ ...read(id, this.file(id)), id, updatedAt }];
        } catch {
          return [];
        }
      });
  }

  async get(id: string, open = this.options.open): Promise<Value> {
    if (this.#open.has(id)) return this.#open.get(id);
    if (!existsSync(this.file(id))) {
      throw refusal(404, `There is no ${this.options.noun} at this address. It may have been deleted.`);
    }
    if (this.isFull) {
      const { capacity, noun } = this.options;
      throw refusal(
        429,
        `No more than ${capacity} ${noun}s can be open at once. Delete one, or wait: each closes after ${LIMITS.idleMinutes} idle minutes, and loses nothing.`,
      );
    }
    // The place is taken before the work begins, so a full table refuses at once and two requests share one opening.
    let begin = () => {};
    const turn = new Promise<void>((resolve) => (begin = resolve));
    const opening = turn.then(() => open(id, this.file(id)));
    this.#open.add(opening, id);
    begin();
    opening.catch(() => this.#open.close(id));
    return opening;
  }

  /** Opens a journal that was just written, and takes it back if that fails. */
  async adopt(id: string, open = this.options.open): Promise<Value> {
    return this.get(id, open).catch((error) => {
      this.delete(id);
      throw error;
    });
  }

  /** Keeps it from closing as idle. */
  touch(id: string): void {
    if (this.#open.has(id)) this.#open.get(id);
  }

  close(id: string): void {
    this.#open.close(id);
  }

  delete(id: string): void {
    this.close(id);
    rmSync(this.file(id), { force: true });
  }

  closeAll(): void {
    this.#open.closeAll();
  }
}
