import { Fault } from "../errors.js";
import type { Objects } from "./objects.js";
import type { Property } from "./properties.js";

/**
 * The object tree for callers to read. A damaged story may hold any number in a link, so an object that cannot exist
 * reads as empty here, where it would halt running code. Every walk ends, even in a tree with a cycle.
 */
export class ObjectTable {
  readonly count: number;

  constructor(private readonly objects: Objects) {
    this.count = objects.count;
  }

  entryAddress(object: number): number {
    return this.objects.entryAddress(this.known(object));
  }

  parent(object: number): number {
    return this.objects.parent(this.known(object));
  }

  sibling(object: number): number {
    return this.objects.sibling(this.known(object));
  }

  child(object: number): number {
    return this.objects.child(this.known(object));
  }

  children(object: number): number[] {
    const found: number[] = [];
    for (let next = this.child(object); next !== 0 && next <= this.count; next = this.sibling(next)) {
      if (found.push(next) > this.count) return [...new Set(found)];
    }
    return found;
  }

  hasAttribute(object: number, attribute: number): boolean {
    return (
      attribute < this.objects.layout.attributes && this.objects.hasAttribute(this.known(object), attribute)
    );
  }

  attributes(object: number): number[] {
    const found: number[] = [];
    for (let attribute = 0; attribute < this.objects.layout.attributes; attribute++) {
      if (this.hasAttribute(object, attribute)) found.push(attribute);
    }
    return found;
  }

  name(object: number): string {
    try {
      return this.objects.name(object);
    } catch (error) {
      if (error instanceof Fault) return "";
      throw error;
    }
  }

  propertyTable(object: number): number {
    return this.objects.props.table(this.known(object));
  }

  properties(object: number): Property[] {
    return this.objects.props.list(this.known(object));
  }

  propertyAddress(object: number, property: number): number {
    return this.objects.props.address(this.known(object), property);
  }

  private known(object: number): number {
    return object <= this.objects.highest ? object : 0;
  }
}
