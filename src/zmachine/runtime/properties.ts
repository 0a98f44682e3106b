import { Fault } from "../errors.js";
import type { Story } from "../story/story.js";
import { type Memory, WATCH_SHAPE } from "./memory.js";

export interface Property {
  number: number;
  /** Of its data. */
  address: number;
  length: number;
}

/** Objects' property lists, with an index of their addresses that holds until a story rewrites a list's shape. */
export class Properties {
  /** The address of a property's data, or 0, at `object << 6 | number`. */
  readonly index: Uint16Array;
  /** The highest object for which the index holds. */
  indexed = 0;
  private readonly small: boolean;

  constructor(
    private readonly story: Story,
    private readonly memory: Memory,
    private readonly entryAddress: (object: number) => number,
  ) {
    this.small = story.version <= 3;
    this.index = new Uint16Array((story.objectCount + 1) << 6);
    for (let object = 1; object <= story.objectCount; object++) this.addToIndex(object);
    this.reshaped = false;
    memory.onReshape = () => {
      this.reshaped = true;
    };
  }

  get reshaped(): boolean {
    return this.indexed !== this.story.objectCount;
  }

  set reshaped(value: boolean) {
    this.indexed = value ? 0 : this.story.objectCount;
  }

  table(object: number): number {
    return this.memory.word(this.tablePointer(object));
  }

  /** Numbers descend, so a list ends at the first that does not. */
  list(object: number): Property[] {
    const { bytes } = this.memory;
    const found: Property[] = [];
    if (object === 0) return found;
    let at = this.firstHeader(object);
    for (let last = 64; at < 0xfffe; ) {
      const number = bytes[at] & this.story.objectLayout.properties;
      if (number === 0 || number > last) break;
      const address = at + (!this.small && bytes[at] & 0x80 ? 2 : 1);
      const length = this.length(address);
      // Some compilers repeat a number; the first of them is the property.
      if (number < last) found.push({ number, address, length });
      last = number;
      at = address + length;
    }
    return found;
  }

  address(object: number, number: number): number {
    if (number > 63) return 0;
    if (object <= this.indexed) return this.index[(object << 6) | number];
    return this.list(object).find((property) => property.number === number)?.address ?? 0;
  }

  length(address: number): number {
    if (address === 0) return 0;
    const size = this.memory.bytes[address - 1];
    if (this.small) return (size >> 5) + 1;
    return size & 0x80 ? size & 0x3f || 64 : (size >> 6) + 1;
  }

  get(object: number, number: number): number {
    const address = this.address(object, number);
    if (address !== 0)
      return this.length(address) === 1 ? this.memory.bytes[address] : this.memory.word(address);
    return object === 0 ? 0 : this.memory.word((this.story.objectTableAddress + 2 * number - 2) & 0xffff);
  }

  put(object: number, number: number, value: number): void {
    if (object === 0) return;
    const address = this.required(object, number);
    if (this.length(address) === 1) this.memory.setByte(address, value);
    else this.memory.setWord(address, value);
  }

  next(object: number, number: number): number {
    if (object === 0) return 0;
    const address = number === 0 ? 0 : this.required(object, number);
    const header = address === 0 ? this.firstHeader(object) : address + this.length(address);
    return this.memory.bytes[header] & this.story.objectLayout.properties;
  }

  private required(object: number, number: number): number {
    const address = this.address(object, number);
    if (address === 0) throw new Fault(`object ${object} has no property ${number}`);
    return address;
  }

  private tablePointer(object: number): number {
    return this.entryAddress(object) + this.story.objectLayout.size - 2;
  }

  private firstHeader(object: number): number {
    const table = this.table(object);
    return table + 1 + 2 * this.memory.bytes[table];
  }

  private addToIndex(object: number): void {
    const pointer = this.tablePointer(object);
    let header = this.firstHeader(object);
    for (const address of [pointer, pointer + 1, this.table(object)]) this.memory.watch(address, WATCH_SHAPE);
    for (const { number, address, length } of this.list(object)) {
      this.index[(object << 6) | number] = address;
      for (; header < address; header++) this.memory.watch(header, WATCH_SHAPE);
      header = address + length;
    }
    this.memory.watch(header, WATCH_SHAPE);
  }
}
