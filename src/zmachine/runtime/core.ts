import { FAULTS } from "../core/host.js";
import { forgetRecent, listRecentPages, loadImage, loadState, saveImage, saveState } from "../core/images.js";
import {
  CHARACTERS,
  FUEL,
  GLYPHS,
  GUARDS,
  LETTERS,
  MEMORY_PAGES,
  ORIGINAL,
  PLACES,
  TEXT,
  TEXT_END,
} from "../core/layout.js";
import { GLOBALS_BYTES, GUARD, storeByte, storeWord } from "../core/memory.js";
import {
  indexProperties,
  listProperties,
  propertyAddress,
  propertyTable,
} from "../core/objects/properties.js";
import { child, entryAddress, hasAttribute, parent, sibling } from "../core/objects/tree.js";
import { drawRandom } from "../core/random.js";
import { answerLine, callAlone, run, startTurn } from "../core/run.js";
import { hashSites } from "../core/stack.js";
import { decode, nameAddress, zsciiOf } from "../core/text/decode.js";
import { dictionarySize, findWord } from "../core/text/input.js";
import { hasAsterisk, typeUnit } from "../core/text/output.js";
import { guardStrings } from "../core/text/recall.js";
import { splitWindow } from "../core/upper-window.js";
import { Fault } from "../errors.js";
import { GRAPHICS } from "../screen/graphics-font.js";
import type { Story } from "../story/story.js";
import { readCharset } from "../text/charset.js";
import type { Variable } from "../wasm/code.js";

/** The core's functions that JavaScript calls. */
// biome-ignore format: grouped by topic
const CALLED = {
  answerLine, callAlone, run, startTurn, hashSites, drawRandom, hasAsterisk,
  forgetRecent, listRecentPages, loadImage, loadState, saveImage, saveState,
  storeByte, storeWord, splitWindow, typeUnit,
  child, entryAddress, hasAttribute, parent, sibling,
  indexProperties, listProperties, propertyAddress, propertyTable,
  guardStrings, decode, nameAddress, zsciiOf, dictionarySize, findWord,
};

type Calls = Record<keyof typeof CALLED, (...args: number[]) => number>;
export type Serve = (service: number, first: number, second: number, third: number) => number;

/** What `toString` and `write` call, at half the cost. */
interface RawBuffer extends Buffer {
  latin1Slice(start: number, end: number): string;
  latin1Write(text: string, start: number): number;
  ucs2Slice(start: number, end: number): string;
}

/** JavaScript's side of the core: its memory, and its functions. */
export class Core {
  // The published types must not name WebAssembly, which a Node project may not have declared.
  readonly memory: { buffer: ArrayBuffer } = new WebAssembly.Memory({
    initial: MEMORY_PAGES,
    maximum: MEMORY_PAGES,
  });
  readonly bytes = Buffer.from(this.memory.buffer) as Buffer as RawBuffer;
  readonly units = new Uint16Array(this.memory.buffer);
  readonly cells = new Int32Array(this.memory.buffer);
  readonly guards = this.bytes.subarray(GUARDS, GUARDS + 0x10000);
  calls!: Calls;

  constructor(readonly story: Story) {
    const { bytes, units } = this;
    bytes.set(story.bytes);
    bytes.set(story.bytes.subarray(0, 0x10000), ORIGINAL);
    this.guards.subarray(story.globalsAddress, story.globalsAddress + GLOBALS_BYTES).fill(GUARD.global);
    bytes.fill(GUARD.readOnly, GUARDS + story.staticBase, ORIGINAL);
    const { characters, letters, places } = readCharset(story, bytes);
    units.set(characters, CHARACTERS / 2);
    units.set(letters, LETTERS / 2);
    bytes.set(places, PLACES);
    bytes.write(GRAPHICS, GLYPHS, "utf16le");
  }

  connect(table: { get(slot: number): unknown }): void {
    this.calls = Object.fromEntries(
      Object.entries(CALLED).map(([name, { index }]) => [name, table.get(index)]),
    ) as Calls;
  }

  get(register: Variable): number {
    return this.cells[register.immediate >> 2];
  }

  set(register: Variable, value: number): void {
    this.cells[register.immediate >> 2] = value;
  }

  spend(work: number): void {
    if (work > this.get(FUEL)) throw new Fault(FAULTS[0]);
    this.set(FUEL, this.get(FUEL) - work);
  }

  word(address: number): number {
    return (this.bytes[address] << 8) | this.bytes[address + 1];
  }

  text(start: number, bytes: number): string {
    return bytes === 0 ? "" : this.bytes.ucs2Slice(start, start + bytes);
  }

  /** Dictionary entries need not mark their end, so they give a count of words. */
  decode(address: number, words = -1): string {
    const start = this.get(TEXT_END);
    return this.text(TEXT + start, this.calls.decode(address, words) - start);
  }

  /** Empty if there is no string at that address. */
  tryDecode(address: number): string {
    try {
      return address >= 0 && address < this.story.bytes.length ? this.decode(address) : "";
    } catch (error) {
      if (error instanceof Fault) return "";
      throw error;
    }
  }

  objectName(object: number): string {
    const address = this.calls.nameAddress(object);
    return address === 0 ? "" : this.tryDecode(address);
  }
}
