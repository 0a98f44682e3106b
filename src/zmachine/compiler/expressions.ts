// Pieces of JavaScript that several opcodes share. The hottest operations are written out in place, because
// V8 inlines only so many calls into one function. `a`, `t` and `u` are scratch variables.
import { GUARD_BYTE, GUARD_WORD } from "../runtime/memory.js";
import { highestObject } from "../runtime/objects.js";
import { PAGE_BITS } from "../story/pages.js";
import type { Story } from "../story/story.js";

/** Only a constant's expression starts with a digit. */
export const constantOf = (operand: string): number | null =>
  operand[0] >= "0" && operand[0] <= "9" ? +operand : null;

export function signed(value: string): string {
  const constant = constantOf(value);
  return constant === null ? `(${value} << 16 >> 16)` : `(${(constant << 16) >> 16})`;
}

export const wrapped = (value: string) => `(${value}) & 65535`;

/** The address of an entry of `size` bytes in a table. */
export function entryAddress(table: string, index: string, size: 1 | 2): string {
  const base = constantOf(table);
  const position = constantOf(index);
  if (position === null) return wrapped(`${table} + ${size === 1 ? index : `2 * ${index}`}`);
  if (base !== null) return `${(base + size * position) & 0xffff}`;
  return position === 0 ? table : wrapped(`${table} + ${size * position}`);
}

export function storeByte(address: string, value: string): string {
  return `if (guards[a = ${address}] & ${GUARD_BYTE}) memory.setByte(a, ${value}); else { bytes[a] = ${value}; dirty[a >> ${PAGE_BITS}] = 1; }`;
}

export function storeWord(address: string, value: string): string {
  return `if (guards[a = ${address}] & ${GUARD_WORD}) memory.setWord(a, ${value}); else { view.setUint16(a, ${value}); dirty[a >> ${PAGE_BITS}] = 1; }`;
}

function objectField(story: Story, object: string, offset: number): string {
  const { objectBase, objectLayout } = story;
  const constant = constantOf(object) ?? 0;
  const highest = highestObject(story);
  if (constant > 0 && constant <= highest) return `${objectBase + constant * objectLayout.size + offset}`;
  const usual = `a * ${objectLayout.size} + ${objectBase + offset}`;
  return `((a = ${object}) !== 0 && a <= ${highest} ? ${usual} : objects.entryAddress(a) + ${offset})`;
}

export function objectLink(story: Story, object: string, link: "parent" | "sibling" | "child"): string {
  const address = objectField(story, object, story.objectLayout[link]);
  return story.objectLayout.linkBytes === 1 ? `bytes[${address}]` : `view.getUint16(${address})`;
}

export function hasAttribute(story: Story, object: string, attribute: string): string {
  const constant = constantOf(attribute);
  if (constant === null || constant >= story.objectLayout.attributes) {
    return `objects.hasAttribute(${object}, ${attribute})`;
  }
  return `(bytes[${objectField(story, object, constant >> 3)}] & ${0x80 >> (constant & 7)}) !== 0`;
}

export function propertyAddress(object: string, property: string): string {
  return `(a = ${object}) <= props.indexed && ${property} < 64 ? propIndex[a << 6 | ${property}] : props.address(a, ${property})`;
}
