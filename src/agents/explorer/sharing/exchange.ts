import type { Search } from "../search/search.js";
import { Packer } from "./packer.js";
import type { Packet } from "./packet.js";
import { unpack } from "./unpack.js";

const EXCHANGE_MS = 400;

/** What the first thread tells the others to do, through shared memory. */
export const ORDER = { search: 0, pause: 1, stop: 2 };

/** What a thread is started with. */
export interface Assignment {
  story: Uint8Array;
  overrides: boolean;
  start: string;
  searchSeed: number;
  megabytes: number;
  order: Int32Array;
}

/** What a thread sends the first. */
export interface ThreadReport {
  /** A packet as JSON, which can be passed on unread. */
  packet: string;
  moves: number;
  probes: number;
  isLast: boolean;
}

/** One thread's end of the traffic that keeps every thread's copy of the archive the same. */
export class Exchange {
  readonly #packer: Packer;
  #sent = { at: -Infinity, score: -Infinity };

  constructor(private readonly search: Search) {
    this.#packer = new Packer(search);
    search.log.onExpansion = (state, credit) => this.#packer.noteExpansion(state, credit);
  }

  get isDue(): boolean {
    const wait = this.search.cursor.findings.best.score > this.#sent.score ? EXCHANGE_MS / 4 : EXCHANGE_MS;
    return performance.now() - this.#sent.at > wait;
  }

  send(): string {
    const packet = JSON.stringify(this.#packer.pack());
    this.#sent = { at: performance.now(), score: this.search.cursor.findings.best.score };
    return packet;
  }

  receive(packet: string): void {
    this.#packer.skip(unpack(this.search, JSON.parse(packet) as Packet));
  }
}
