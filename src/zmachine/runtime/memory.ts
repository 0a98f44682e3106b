import { Fault } from "../errors.js";
import type { Story } from "../story/story.js";

export const PAGE_SIZE = 256;

/** Dynamic memory as immutable Latin-1 strings: compact, quick to copy, and shared between snapshots. */
export type Pages = readonly string[];

/** Bits in `guards`: a store of that width at that address must go through `setByte` or `setWord`. */
export const GUARD_BYTE = 1;
export const GUARD_WORD = 2;

/** Any 16-bit address, and any object's entry, can be read without a bounds check of our own. */
const READABLE = 0x18000;

/** The working memory of a story, with a record of the pages that were written. */
export class Memory {
  readonly bytes: Buffer;
  readonly view: DataView;
  /** The address of some bytes that are always zero. */
  readonly zeros: number;
  readonly dirty = new Uint8Array(PAGE_SIZE);
  readonly guards = new Uint8Array(0x10000);
  /** Called when a store changes a byte passed to `watch`. */
  onWatchedChange = () => {};
  private readonly size: number;
  /** What memory holds, apart from the dirty pages. */
  private pages: Pages;
  private readonly firstGlobalsPage: number;
  private readonly lastGlobalsPage: number;

  constructor(story: Story) {
    this.zeros = Math.max(story.bytes.length, READABLE);
    this.bytes = Buffer.alloc(this.zeros + 32);
    this.bytes.set(story.bytes);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.size = story.staticBase;
    this.pages = toPages(this.bytes.subarray(0, this.size));
    this.firstGlobalsPage = story.globalsAddress >> 8;
    this.lastGlobalsPage = Math.min(story.globalsAddress + 479, this.size - 1) >> 8;
    // A word at the end of a page dirties two.
    for (let address = PAGE_SIZE - 1; address < this.size; address += PAGE_SIZE)
      this.guards[address] = GUARD_WORD;
    this.guards[this.size - 1] = GUARD_WORD;
    this.guards.fill(GUARD_BYTE | GUARD_WORD, this.size);
  }

  word(address: number): number {
    return this.view.getUint16(address);
  }

  setByte(address: number, value: number): void {
    if (address >= this.size) throw new Fault(`a write to read-only memory at ${address}`);
    if (this.guards[address] & GUARD_BYTE && this.bytes[address] !== (value & 0xff)) this.onWatchedChange();
    this.bytes[address] = value;
    this.dirty[address >> 8] = 1;
  }

  setWord(address: number, value: number): void {
    this.setByte(address, value >> 8);
    this.setByte(address + 1, value);
  }

  watch(address: number): void {
    if (address < 1 || address >= this.size) return;
    this.guards[address] = GUARD_BYTE | GUARD_WORD;
    this.guards[address - 1] |= GUARD_WORD;
  }

  /** Whether every watched byte is as it is in `original`. */
  watchedBytesEqual(original: Uint8Array): boolean {
    for (let address = 0; address < this.size; address++) {
      if (this.guards[address] & GUARD_BYTE && this.bytes[address] !== original[address]) return false;
    }
    return true;
  }

  capture(): Pages {
    const dirty = this.dirtyPages();
    const next = this.pages.slice();
    for (let page = 0; page < next.length; page++) {
      if (dirty[page] === 0) continue;
      dirty[page] = 0;
      const start = page * PAGE_SIZE;
      const content = this.bytes.toString("latin1", start, Math.min(start + PAGE_SIZE, this.size));
      if (content !== next[page]) next[page] = content;
    }
    this.pages = next;
    return next;
  }

  restore(target: Pages): void {
    const dirty = this.dirtyPages();
    const { pages } = this;
    for (let page = 0; page < target.length; page++) {
      if (dirty[page] === 0 && pages[page] === target[page]) continue;
      dirty[page] = 0;
      this.bytes.write(target[page], page * PAGE_SIZE, PAGE_SIZE, "latin1");
    }
    this.pages = target;
  }

  /** The numbers of the pages that may differ from `base`. */
  pagesChangedSince(base: Pages): number[] {
    const dirty = this.dirtyPages();
    const { pages } = this;
    const changed: number[] = [];
    for (let page = 0; page < base.length; page++) {
      if (dirty[page] !== 0 || pages[page] !== base[page]) changed.push(page);
    }
    return changed;
  }

  /** Compiled code writes globals without marking their pages. */
  private dirtyPages(): Uint8Array {
    for (let page = this.firstGlobalsPage; page <= this.lastGlobalsPage; page++) this.dirty[page] = 1;
    return this.dirty;
  }
}

export function toPages(memory: Buffer): Pages {
  const pages: string[] = [];
  for (let start = 0; start < memory.length; start += PAGE_SIZE) {
    pages.push(memory.toString("latin1", start, start + PAGE_SIZE));
  }
  return pages;
}

export const fromPages = (pages: Pages): Buffer => Buffer.from(pages.join(""), "latin1");
