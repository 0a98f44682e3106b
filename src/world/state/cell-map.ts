import { PAGE_SIZE } from "../../zmachine/index.js";
import { wordAt } from "../grammar/verb-table.js";
import { cellAddress, cellAt, type Fact, makeFact } from "./fact.js";

const KINDS = ["parent", "attribute", "property", "global", "array", "memory"] as const;

export interface CellInfo {
  /** "memory" is a byte of a story whose layout is not known. */
  kind: (typeof KINDS)[number];
  object?: number;
  /** The number of the attribute, the property or the global. */
  number?: number;
}

/** A map of cells as plain data. */
export interface SavedCells {
  /** In base 64. */
  tables: string;
  infos: number[];
  usedQuads: number[][];
  telling: [address: number, values: number[]][];
}

const Shape = { byte: 0, highByte: 1, lowByte: 2, bits: 3 };
const ANY_OTHER = 0x8000;
const NONE = -1;

/** Which parts of a story's dynamic memory are cells, and a fast way to find those that differ. */
export class CellMap {
  readonly size: number;
  /** Holds the next four. */
  private readonly tables: Buffer;
  private readonly mask: Uint8Array;
  private readonly quads: Int32Array;
  private readonly shapes: Uint8Array;
  /** For each byte at which a cell starts, which of the infos is its own, counting from 1. */
  private readonly owners: Uint16Array;
  /** Three numbers for each: its kind, its object and its number. */
  private readonly infos: number[];
  private readonly described = new Map<number, CellInfo>();
  /** For each page, the groups of four bytes in which a cell has been, in order. */
  private readonly usedQuads: number[][];
  private readonly telling: Map<number, number[]>;

  constructor(dynamicSize: number, saved?: SavedCells) {
    this.usedQuads = saved?.usedQuads ?? Array.from({ length: Math.ceil(dynamicSize / PAGE_SIZE) }, () => []);
    const size = this.usedQuads.length * PAGE_SIZE;
    const buffer = new ArrayBuffer(4 * size);
    this.size = size;
    this.tables = Buffer.from(buffer);
    this.tables.write(saved?.tables ?? "", "base64");
    this.mask = new Uint8Array(buffer, 0, size);
    this.quads = new Int32Array(buffer, 0, size / 4);
    this.shapes = new Uint8Array(buffer, size, size);
    this.owners = new Uint16Array(buffer, 2 * size, size);
    this.infos = saved?.infos ?? [];
    this.telling = new Map(saved?.telling);
  }

  save(): SavedCells {
    const { tables, infos, usedQuads, telling } = this;
    return { tables: tables.toString("base64"), infos, usedQuads, telling: [...telling] };
  }

  get pages() {
    return [...this.usedQuads.keys()];
  }

  /** Adds bytes as words, and an odd one at the end as a byte. Bytes that already have a cell keep it. */
  add(address: number, length: number, info: CellInfo) {
    const end = Math.min(address + length, this.size);
    let owner = 0;
    for (let at = address; at < end; at += 2) {
      const isWord = at + 1 < end;
      if (this.mask[at] || (isWord && this.mask[at + 1])) continue;
      this.claim(at, isWord ? Shape.highByte : Shape.byte);
      if (isWord) this.claim(at + 1, Shape.lowByte);
      owner ||= this.note(info);
      this.owners[at] = owner;
    }
  }

  addAttributes(address: number, length: number, object: number) {
    for (let byte = 0; byte < length; byte++) {
      this.claim(address + byte, Shape.bits);
      this.owners[address + byte] = this.note({ kind: "attribute", object, number: 8 * byte });
    }
  }

  /** Makes all other values of the word at `address` count as one. */
  tellApart(address: number, values: Set<number>) {
    this.telling.set(address, [...values]);
  }

  /** An array goes as a whole. */
  remove(cell: number) {
    const address = cellAddress(cell);
    const owner = this.owners[address];
    if (this.kindOf(cell) === "array") {
      for (let at = this.owners.indexOf(owner); at >= 0; at = this.owners.indexOf(owner, at + 1))
        this.mask.fill(0, at, at + 2);
    } else if (this.shapes[address] === Shape.bits) this.mask[address] &= ~(0x80 >> (cell & 7));
    else this.mask.fill(0, address, address + (this.shapes[address] === Shape.highByte ? 2 : 1));
  }

  cellsOfProperty(number: number) {
    return Array.from(this.owners.keys(), (address) => cellAt(address)).filter(
      (cell) => this.kindOf(cell) === "property" && this.describe(cell)?.number === number,
    );
  }

  has(cell: number) {
    return this.mask[cellAddress(cell)] > 0;
  }

  hasBit(address: number, bit: number) {
    return (this.mask[address] & (0x80 >> bit)) !== 0;
  }

  describe(cell: number): CellInfo | undefined {
    const kind = this.kindOf(cell);
    if (!kind) return undefined;
    const owner = this.owners[cellAddress(cell)];
    const object = this.infos[3 * owner - 2];
    const number = this.infos[3 * owner - 1];
    if (kind === "attribute") return { kind, object, number: number + (cell & 7) };
    // The cells of one array share one description, by which callers know them.
    let info = this.described.get(owner);
    if (!info) {
      info = { kind, ...(object !== NONE && { object }), ...(number !== NONE && { number }) };
      this.described.set(owner, info);
    }
    return info;
  }

  /** Whether a cell is anything but an object's place or attribute. */
  isVariable(cell: number) {
    const kind = this.kindOf(cell);
    return kind !== undefined && kind !== "parent" && kind !== "attribute";
  }

  /** The facts of `now` that do not hold in `then`, on the given pages. */
  differences(now: MemoryView, then: MemoryView, pages: readonly number[]) {
    const { quads: masks, usedQuads } = this;
    const nowQuads = now.quads;
    const thenQuads = then.quads;
    const facts: Fact[] = [];
    for (let index = 0; index < pages.length; index++) {
      const used = usedQuads[pages[index]];
      for (let at = 0; at < used.length; at++) {
        const quad = used[at];
        if (((nowQuads[quad] ^ thenQuads[quad]) & masks[quad]) !== 0)
          this.addFacts(facts, now, then, 4 * quad);
      }
    }
    return facts;
  }

  /** A copy of the part of `memory` that has cells. */
  copy(memory: Uint8Array): MemoryView {
    const bytes = new Uint8Array(this.size);
    bytes.set(memory.subarray(0, this.size));
    return viewOf(bytes);
  }

  private addFacts(facts: Fact[], now: MemoryView, then: MemoryView, start: number) {
    const { mask, shapes } = this;
    for (let at = start; at < start + 4; at++) {
      const changed = (now.bytes[at] ^ then.bytes[at]) & mask[at];
      if (changed === 0) continue;
      if (shapes[at] === Shape.bits) {
        for (let bit = 0; bit < 8; bit++) {
          if (changed & (0x80 >> bit))
            facts.push(makeFact(cellAt(at, bit), (now.bytes[at] >> (7 - bit)) & 1));
        }
      } else if (shapes[at] === Shape.byte) facts.push(makeFact(cellAt(at), now.bytes[at]));
      else {
        const word = shapes[at] === Shape.highByte ? at : at - 1;
        const value = this.valueAt(now, word);
        const fact = makeFact(cellAt(word), value);
        // Both of a word's bytes may have changed.
        if (value !== this.valueAt(then, word) && facts.at(-1) !== fact) facts.push(fact);
      }
    }
  }

  private valueAt({ bytes }: MemoryView, address: number) {
    const value = wordAt(bytes, address);
    return this.telling.get(address)?.includes(value) === false ? ANY_OTHER : value;
  }

  private kindOf(cell: number) {
    const owner = this.owners[cellAddress(cell)];
    return owner ? KINDS[this.infos[3 * owner - 3]] : undefined;
  }

  private note({ kind, object = NONE, number = NONE }: CellInfo) {
    return this.infos.push(KINDS.indexOf(kind), object, number) / 3;
  }

  private claim(address: number, shape: number) {
    this.mask[address] = 0xff;
    this.shapes[address] = shape;
    const used = this.usedQuads[Math.floor(address / PAGE_SIZE)];
    const quad = address >> 2;
    if (used && used.at(-1) !== quad && !used.includes(quad))
      used.splice(used.findLastIndex((other) => other < quad) + 1, 0, quad);
  }
}

/** The same memory byte by byte and four bytes at a time. */
export interface MemoryView {
  bytes: Uint8Array;
  quads: Int32Array;
}

export const viewOf = (bytes: Uint8Array): MemoryView => ({
  bytes,
  quads: new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2),
});
