import { Fault } from "../errors.js";
import type { Story } from "../story/story.js";
import type { TextDecoder } from "../text/text-decoder.js";
import type { Budget } from "./budget.js";
import type { Memory } from "./memory.js";
import { Properties } from "./properties.js";

/** Released stories look at objects past their last one and count on nothing happening. */
export const highestObject = (story: Story): number =>
  story.version <= 3 ? 255 : Math.max(2000, story.objectCount);

/** The object tree, as the opcodes use it. Object 0 reads as empty and ignores writes. */
export class Objects {
  readonly count: number;
  readonly props: Properties;
  readonly layout: Story["objectLayout"];
  readonly highest: number;

  constructor(
    private readonly story: Story,
    private readonly memory: Memory,
    private readonly text: TextDecoder,
  ) {
    this.count = story.objectCount;
    this.layout = story.objectLayout;
    this.highest = highestObject(story);
    this.props = new Properties(story, memory, (object) => this.entryAddress(object));
  }

  entryAddress(object: number): number {
    if (object === 0) return this.memory.zeros;
    if (object > this.highest) throw new Fault(`there is no object ${object}`);
    return this.story.objectBase + object * this.layout.size;
  }

  parent(object: number): number {
    return this.link(object, this.layout.parent);
  }

  sibling(object: number): number {
    return this.link(object, this.layout.sibling);
  }

  child(object: number): number {
    return this.link(object, this.layout.child);
  }

  hasAttribute(object: number, attribute: number): boolean {
    return (this.memory.bytes[this.attributeByte(object, attribute)] & (0x80 >> (attribute & 7))) !== 0;
  }

  name(object: number, budget?: Budget): string {
    const table = this.props.table(object);
    return object === 0 || this.memory.bytes[table] === 0 ? "" : this.text.at(table + 1, budget);
  }

  setAttribute(object: number, attribute: number, on: boolean): void {
    // A released Infocom story sets and clears one attribute past the last, and interpreters let it.
    if (object === 0 || attribute === 48) return;
    const address = this.attributeByte(object, attribute);
    const bit = 0x80 >> (attribute & 7);
    const old = this.memory.bytes[address];
    if (((old & bit) !== 0) !== on) this.memory.setByte(address, old ^ bit);
  }

  remove(object: number): void {
    const parent = this.parent(object);
    if (parent === 0) return;
    const younger = this.sibling(object);
    this.setLink(object, this.layout.parent, 0);
    this.setLink(object, this.layout.sibling, 0);
    let older = this.child(parent);
    if (older === object) {
      this.setLink(parent, this.layout.child, younger);
      return;
    }
    for (let steps = 0; this.sibling(older) !== object; older = this.sibling(older)) {
      if (older === 0 || ++steps > this.highest)
        throw new Fault(`the object tree is broken at object ${object}`);
    }
    this.setLink(older, this.layout.sibling, younger);
  }

  insert(object: number, parent: number): void {
    if (object === 0 || parent === 0) return;
    this.remove(object);
    this.setLink(object, this.layout.parent, parent);
    this.setLink(object, this.layout.sibling, this.child(parent));
    this.setLink(parent, this.layout.child, object);
  }

  private attributeByte(object: number, attribute: number): number {
    if (attribute >= this.layout.attributes) throw new Fault(`there is no attribute ${attribute}`);
    return this.entryAddress(object) + (attribute >> 3);
  }

  private link(object: number, offset: number): number {
    const address = this.entryAddress(object) + offset;
    return this.layout.linkBytes === 1 ? this.memory.bytes[address] : this.memory.word(address);
  }

  private setLink(object: number, offset: number, value: number): void {
    const address = this.entryAddress(object) + offset;
    if (this.layout.linkBytes === 1) this.memory.setByte(address, value);
    else this.memory.setWord(address, value);
  }
}
