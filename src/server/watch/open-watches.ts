import { IdleTable } from "../../serving/index.js";
import { refusal } from "../http/api-error.js";
import { LIMITS } from "../limits.js";
import { Watch } from "./watch.js";
import type { WatchFolder } from "./watch-folder.js";

interface Entry {
  readonly opening: Promise<Watch>;
  watch?: Watch;
}

/** The watches that have a thread. Closing one loses nothing: its next use opens it again. */
export class OpenWatches {
  readonly #table = new IdleTable<Entry>({
    capacity: LIMITS.openWatches,
    idleMinutes: LIMITS.idleMinutes,
    onClose: ({ opening }) =>
      void opening.then(
        (watch) => watch.close(),
        () => {},
      ),
  });

  constructor(private readonly folder: WatchFolder) {}

  async get(id: string): Promise<Watch> {
    if (this.#table.has(id)) return this.#table.get(id).opening;
    if (!this.folder.has(id))
      throw refusal(404, "There is no watched episode at this address. It may have been deleted.");
    this.#makeRoom();
    const events = { onChange: () => this.touch(id), onCrash: () => this.close(id) };
    const entry: Entry = { opening: Watch.open(id, this.folder, events) };
    this.#table.add(entry, id);
    entry.opening.then((watch) => (entry.watch = watch), events.onCrash);
    return entry.opening;
  }

  /** It neither opens the watch nor keeps it open. */
  peek(id: string): Watch | undefined {
    return this.#table.entries.find(([open]) => open === id)?.[1].watch;
  }

  /** Keeps it from closing as idle. */
  touch(id: string): void {
    if (this.#table.has(id)) this.#table.get(id);
  }

  close(id: string): void {
    this.#table.close(id);
  }

  closeAll(): void {
    this.#table.closeAll();
  }

  /** A dormant watch gives up its thread when another needs one. */
  #makeRoom() {
    const { entries } = this.#table;
    if (entries.length < LIMITS.openWatches) return;
    const dormant = entries.find(([, { watch }]) => watch?.isDormant);
    if (!dormant) {
      throw refusal(
        429,
        `No more than ${LIMITS.openWatches} episodes can be running or on show at once. Pause one, and close its page.`,
      );
    }
    this.close(dormant[0]);
  }
}
