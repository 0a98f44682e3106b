import { PROPERTY_LIST } from "../core/layout.js";
import { LISTED } from "../core/objects/properties.js";
import { highestObject } from "../core/objects/tree.js";
import type { Story } from "../story/story.js";
import type { Core } from "./core.js";

export interface Property {
  number: number;
  /** Of its data. */
  address: number;
  length: number;
}

/**
 * One machine's object tree, for callers to read. A damaged story may hold any number in a link, so an object that
 * cannot exist reads as empty here, where it would halt running code. Every walk ends, even in a tree with a cycle.
 */
export class ObjectTable {
  readonly count: number;
  private readonly highest: number;
  private readonly attributeCount: number;

  /** `core` puts the machine's state in place first. */
  constructor(
    story: Story,
    private readonly core: () => Core,
  ) {
    this.count = story.objectCount;
    this.highest = highestObject(story);
    this.attributeCount = story.objectLayout.attributes;
  }

  entryAddress(object: number): number {
    return this.core().calls.entryAddress(this.known(object));
  }

  parent(object: number): number {
    return this.core().calls.parent(this.known(object));
  }

  sibling(object: number): number {
    return this.core().calls.sibling(this.known(object));
  }

  child(object: number): number {
    return this.core().calls.child(this.known(object));
  }

  children(object: number): number[] {
    const found: number[] = [];
    for (let next = this.child(object); next !== 0 && next <= this.count; next = this.sibling(next)) {
      if (found.push(next) > this.count) return [...new Set(found)];
    }
    return found;
  }

  hasAttribute(object: number, attribute: number): boolean {
    const exists = attribute >= 0 && attribute < this.attributeCount;
    return exists && this.core().calls.hasAttribute(this.known(object), attribute) !== 0;
  }

  attributes(object: number): number[] {
    const { hasAttribute } = this.core().calls;
    const known = this.known(object);
    const found: number[] = [];
    for (let attribute = 0; attribute < this.attributeCount; attribute++) {
      if (hasAttribute(known, attribute) !== 0) found.push(attribute);
    }
    return found;
  }

  name(object: number): string {
    return this.core().objectName(this.known(object));
  }

  propertyTable(object: number): number {
    return this.core().calls.propertyTable(this.known(object));
  }

  properties(object: number): Property[] {
    const { calls, bytes, cells } = this.core();
    const found: Property[] = [];
    const end = PROPERTY_LIST + calls.listProperties(this.known(object));
    for (let at = PROPERTY_LIST; at < end; at += LISTED.size)
      found.push({
        number: bytes[at + LISTED.number],
        address: cells[at >> 2],
        length: bytes[at + LISTED.length],
      });
    return found;
  }

  propertyAddress(object: number, property: number): number {
    return property >= 0 && property < 64
      ? this.core().calls.propertyAddress(this.known(object), property)
      : 0;
  }

  private known(object: number): number {
    return object > 0 && object <= this.highest ? object : 0;
  }
}
