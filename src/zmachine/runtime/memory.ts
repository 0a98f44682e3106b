import { Fault } from "../errors.js";
import { PAGE_BITS, PAGE_SIZE, type Pages } from "../story/pages.js";
import type { Story } from "../story/story.js";

/** Bits in `guards`: a store of that width at that address must go through `setByte` or `setWord`. */
export const GUARD_BYTE = 1;
export const GUARD_WORD = 2;
/** Why a byte is watched: the index of properties, or decoded text, was made from it. */
export const WATCH_SHAPE = 4;
export const WATCH_TEXT = 8;

/** What `toString` and `write` call for Latin-1, at half the cost. */
export interface Latin1Buffer extends Buffer {
  latin1Slice(start: number, end: number): string;
  latin1Write(text: string, start: number): number;
}

/** Any 16-bit address, and any object's entry, can be read without a bounds check of our own. */
const READABLE = 0x18000;
const GLOBALS_BYTES = 480;

/** A flat copy of dynamic memory and of its dirty marks: larger than `Pages`, and quicker to swap in and out. */
export interface Shelf {
  readonly bytes: Uint8Array;
  readonly dirty: Uint8Array;
}

/** The working memory of a story, with a record of the pages that were written. */
export class Memory {
  readonly bytes: Latin1Buffer;
  readonly view: DataView;
  /** The address of some bytes that are always zero. */
  readonly zeros: number;
  readonly dirty = new Uint8Array(0x10000 / PAGE_SIZE);
  readonly guards = new Uint8Array(0x10000);
  /** Called when a store changes a byte watched for its shape. */
  onReshape = () => {};
  /** Moves on whenever a byte watched for its text may have changed. */
  textVersion = 0;
  private readonly dirtyByFours = new Int32Array(this.dirty.buffer);
  private readonly holdsText = new Uint8Array(this.dirty.length);
  private readonly size: number;
  private readonly dynamic: Uint8Array;
  /** What memory holds, apart from the dirty pages. */
  private pages: Pages;
  private readonly globals: number;
  private readonly firstGlobalsPage: number;
  private readonly lastGlobalsPage: number;

  constructor(story: Story) {
    this.zeros = Math.max(story.bytes.length, READABLE);
    this.bytes = Buffer.alloc(this.zeros + 32) as Buffer as Latin1Buffer;
    this.bytes.set(story.bytes);
    this.view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    this.size = story.staticBase;
    this.dynamic = new Uint8Array(this.bytes.buffer, this.bytes.byteOffset, this.size);
    this.pages = story.pages;
    this.globals = story.globalsAddress;
    this.firstGlobalsPage = story.globalsAddress >> PAGE_BITS;
    this.lastGlobalsPage = Math.min(story.globalsAddress + GLOBALS_BYTES - 1, this.size - 1) >> PAGE_BITS;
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
    const guard = this.guards[address];
    if (guard & GUARD_BYTE && this.bytes[address] !== (value & 0xff)) {
      if (guard & WATCH_SHAPE) this.onReshape();
      if (guard & WATCH_TEXT) this.textVersion++;
    }
    this.bytes[address] = value;
    this.dirty[address >> PAGE_BITS] = 1;
  }

  setWord(address: number, value: number): void {
    this.setByte(address, value >> 8);
    this.setByte(address + 1, value);
  }

  /** Returns whether every change will be noticed: code that is already compiled writes globals unguarded. */
  watch(address: number, reason: typeof WATCH_SHAPE | typeof WATCH_TEXT): boolean {
    if (address < 1 || address >= this.size) return false;
    this.guards[address] |= GUARD_BYTE | GUARD_WORD | reason;
    this.guards[address - 1] |= GUARD_WORD;
    if (reason === WATCH_TEXT) this.holdsText[address >> PAGE_BITS] = 1;
    return address < this.globals || address >= this.globals + GLOBALS_BYTES;
  }

  /** Whether every byte watched for its shape is as it is in `original`. */
  hasShapeOf(original: Uint8Array): boolean {
    for (let address = 0; address < this.size; address++) {
      if (this.guards[address] & WATCH_SHAPE && this.bytes[address] !== original[address]) return false;
    }
    return true;
  }

  capture(): Pages {
    const { dirty } = this;
    const next = this.pages.slice();
    for (let page = 0; page < next.length; page++) {
      while (this.dirtyByFours[page >> 2] === 0) page = (page | 3) + 1;
      if (page >= next.length || dirty[page] === 0) continue;
      dirty[page] = 0;
      const start = page * PAGE_SIZE;
      const content = this.bytes.latin1Slice(start, Math.min(start + PAGE_SIZE, this.size));
      if (content !== next[page]) next[page] = content;
    }
    this.pages = next;
    return next;
  }

  restore(target: Pages): void {
    const { dirty, pages } = this;
    for (let page = 0; page < target.length; page++) {
      if (dirty[page] === 0 && pages[page] === target[page]) continue;
      dirty[page] = 0;
      this.textVersion += this.holdsText[page];
      this.bytes.latin1Write(target[page], page * PAGE_SIZE);
    }
    this.pages = target;
  }

  newShelf(): Shelf {
    return { bytes: new Uint8Array(this.size), dirty: new Uint8Array(this.dirty.length) };
  }

  /** Returns the pages that the shelf's dirty marks refer to, which `unshelve` needs back. */
  shelve(shelf: Shelf): Pages {
    shelf.bytes.set(this.dynamic);
    shelf.dirty.set(this.dirty);
    return this.pages;
  }

  unshelve(shelf: Shelf, pages: Pages): void {
    this.dynamic.set(shelf.bytes);
    this.dirty.set(shelf.dirty);
    this.pages = pages;
    this.textVersion++;
  }

  /** The numbers of the pages that may differ from `base`. */
  pagesChangedSince(base: Pages): number[] {
    const { dirty, pages } = this;
    const changed: number[] = [];
    for (let page = 0; page < base.length; page++) {
      if (dirty[page] !== 0 || pages[page] !== base[page]) changed.push(page);
    }
    return changed;
  }

  /** Call before compiled code runs: it writes globals without marking their pages. */
  markGlobalsDirty(): void {
    for (let page = this.firstGlobalsPage; page <= this.lastGlobalsPage; page++) this.dirty[page] = 1;
  }
}
