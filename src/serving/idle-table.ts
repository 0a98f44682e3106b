import { randomUUID } from "node:crypto";

export const DEFAULT_IDLE_MINUTES = 60;

export class IdleTableError extends Error {
  override readonly name = "IdleTableError";

  constructor(
    readonly code: "full" | "not_found",
    message: string,
  ) {
    super(message);
  }
}

interface IdleTableOptions<Value> {
  /** What the table holds, for messages. */
  readonly noun?: string;
  readonly capacity?: number;
  /** An entry that goes unused for this long is closed. It may be `Infinity`. */
  readonly idleMinutes?: number;
  onClose?(value: Value): void;
}

/** Open games by unguessable id. A full table refuses a new one: it never drops one that is in use. */
export class IdleTable<Value> {
  readonly #entries = new Map<string, { value: Value; timer?: NodeJS.Timeout }>();
  readonly #options: Required<IdleTableOptions<Value>>;

  constructor({
    noun = "game",
    capacity = 100,
    idleMinutes = DEFAULT_IDLE_MINUTES,
    onClose = () => {},
  }: IdleTableOptions<Value> = {}) {
    this.#options = { noun, capacity, idleMinutes, onClose };
  }

  /** Listing the entries does not count as using them. */
  get entries(): [id: string, value: Value][] {
    return [...this.#entries].map(([id, { value }]) => [id, value]);
  }

  add(value: Value, id: string = randomUUID()): string {
    const { noun, capacity, idleMinutes } = this.#options;
    if (this.#entries.size >= capacity) {
      throw new IdleTableError(
        "full",
        `No more than ${capacity} ${noun}s can be open at once. Close one first.`,
      );
    }
    const delay = idleMinutes * 60_000;
    // A longer delay than 32 bits can hold would fire at once.
    const timer = delay < 2 ** 31 ? setTimeout(() => this.close(id), delay).unref() : undefined;
    this.#entries.set(id, { value, timer });
    return id;
  }

  /** Counts as a use. */
  get(id: string): Value {
    const entry = this.#entries.get(id);
    if (!entry) {
      const { noun, idleMinutes } = this.#options;
      const expiry = Number.isFinite(idleMinutes) ? ` One closes after ${idleMinutes} idle minutes.` : "";
      throw new IdleTableError("not_found", `No open ${noun} has this id.${expiry}`);
    }
    entry.timer?.refresh();
    return entry.value;
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  close(id: string): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    clearTimeout(entry.timer);
    this.#entries.delete(id);
    this.#options.onClose(entry.value);
  }

  closeAll(): void {
    for (const id of [...this.#entries.keys()]) this.close(id);
  }
}
