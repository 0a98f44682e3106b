// Objects' property lists, with an index of their addresses that holds until a story rewrites a list's shape.

import type { Story } from "../../story/story.js";
import {
  add,
  after,
  and,
  choose,
  eq,
  forRange,
  gt,
  increase,
  le,
  load8,
  load16,
  load32,
  lt,
  mul,
  not,
  or,
  ret,
  select,
  set,
  shl,
  shr,
  store8,
  store16,
  store32,
  sub,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
} from "../../wasm/code.js";
import { func, proc } from "../define.js";
import { fault, owe, spend } from "../host.js";
import { INDEXED, PROPERTY_INDEX, PROPERTY_LIST } from "../layout.js";
import { GUARD, guard, storeByte, storeWord, word, wrapped } from "../memory.js";
import { entryAddress } from "./tree.js";

/** An entry of the list that `listProperties` makes. */
export const LISTED = { address: 0, number: 4, length: 5, size: 8 };

const tablePointer = (story: Story, object: Value) => add(entryAddress(object), story.objectLayout.size - 2);
const rowOf = (story: Story, number: Value) => mul(number, 2 * (story.objectCount + 1));
const indexSlot = (story: Story, object: Value, number: Value) => add(shl(object, 1), rowOf(story, number));

/** For an object up to `INDEXED`, and a number below 64. */
export const indexedAddress = (story: Story, object: Value, number: Value): Value =>
  typeof number === "number"
    ? load16(shl(object, 1), PROPERTY_INDEX + (rowOf(story, number) as number))
    : load16(indexSlot(story, object, number), PROPERTY_INDEX);

const sizeByte = (address: Value) => load8(sub(address, 1));

/** Whether the property whose data is at `address` has one byte. */
const isByte = (story: Story, address: Value): Value =>
  story.version <= 3
    ? lt(sizeByte(address), 32)
    : or(lt(sizeByte(address), 0x40), eq(and(sizeByte(address), 0xbf), 0x81));

export const propertyTable = func("property_table", 1, (story, object, pointer) => [
  word(tee(pointer, tablePointer(story, object)), 0, pointer),
]);

const firstHeader = func("first_header", 1, (_, object, table) => [
  set(table, propertyTable(object)),
  add(add(table, 1), shl(load8(table), 1)),
]);

/** The length of the property whose data is at `address`. */
export function lengthOf(story: Story, address: Value, size: Variable): Value {
  const length =
    story.version <= 3 ? shr(size, 5) : select(and(size, 0x80), and(sub(size, 1), 0x3f), shr(size, 6));
  return choose(address, after(set(size, sizeByte(address)), add(length, 1)), 0);
}

const propertyLength = func("property_length", 1, (story, address, size) => [lengthOf(story, address, size)]);

/** Returns the list's size in bytes. Numbers descend, so a list ends at the first that does not. */
export const listProperties = func("list_properties", 1, (story, object, at, last, number, address, size) => [
  when(not(object), ret(0)),
  set(at, firstHeader(object)),
  set(last, 64),
  // Some compilers repeat a number; the first of them is the property.
  whilst(lt(at, 0xfffe), [
    set(number, and(load8(at), story.objectLayout.properties)),
    when(or(not(number), gt(number, last)), ret(size)),
    set(address, add(add(at, 1), story.version <= 3 ? 0 : shr(load8(at), 7))),
    set(at, add(address, propertyLength(address))),
    when(lt(number, last), [
      store32(size, address, PROPERTY_LIST + LISTED.address),
      store8(size, number, PROPERTY_LIST + LISTED.number),
      store8(size, sub(at, address), PROPERTY_LIST + LISTED.length),
      increase(size, LISTED.size),
    ]),
    set(last, number),
    owe(1),
  ]),
  size,
]);

const searchProperties = func("search_properties", 2, (_, object, number, size, entry) => [
  when(gt(number, 63), ret(0)),
  set(size, listProperties(object)),
  forRange(
    entry,
    0,
    size,
    when(eq(load8(entry, PROPERTY_LIST + LISTED.number), number), ret(load32(entry, PROPERTY_LIST))),
    LISTED.size,
  ),
  0,
]);

/** The address of a property's data, or 0. */
export const addressOf = (story: Story, object: Value, number: Value): Value =>
  choose(
    typeof number === "number" && number < 64
      ? le(object, INDEXED)
      : and(le(object, INDEXED), lt(number, 64)),
    indexedAddress(story, object, number),
    searchProperties(object, number),
  );

export const propertyAddress = func("property_address", 2, (story, object, number) => [
  addressOf(story, object, number),
]);

const required = func("required_property", 2, (story, object, number, address) => [
  when(
    not(tee(address, addressOf(story, object, number))),
    fault("object # has no property #", object, number),
  ),
  address,
]);

/** Where the object lacks the property, its default. */
export function propertyValue(story: Story, object: Value, number: Value, address: Variable): Value {
  const fallback = wrapped(add(shl(number, 1), story.objectTableAddress - 2));
  return choose(
    tee(address, addressOf(story, object, number)),
    choose(isByte(story, address), load8(address), word(address)),
    select(object, word(fallback), 0),
  );
}

export const getProperty = func("get_property", 2, (story, object, number, address) => [
  propertyValue(story, object, number, address),
]);

export const putProperty = proc("put_property", 3, (story, object, number, value, address) => [
  when(not(object), ret()),
  set(address, required(object, number)),
  when(isByte(story, address), storeByte(address, value), storeWord(address, value)),
]);

export const nextProperty = func("next_property", 2, (story, object, number, address) => [
  when(not(object), ret(0)),
  spend(1),
  and(
    load8(
      choose(
        number,
        add(tee(address, required(object, number)), propertyLength(address)),
        firstHeader(object),
      ),
    ),
    story.objectLayout.properties,
  ),
]);

const guardShape = (from: Value, limit: Value) => guard(from, limit, GUARD.shape);

export const indexProperties = proc("index_properties", 0, (story, object, header, size, entry, address) => [
  forRange(object, 1, story.objectCount + 1, [
    guardShape(tee(address, tablePointer(story, object)), add(address, 2)),
    guardShape(tee(address, propertyTable(object)), add(address, 1)),
    set(header, firstHeader(object)),
    set(size, listProperties(object)),
    forRange(
      entry,
      0,
      size,
      [
        set(address, load32(entry, PROPERTY_LIST)),
        store16(
          indexSlot(story, object, load8(entry, PROPERTY_LIST + LISTED.number)),
          address,
          PROPERTY_INDEX,
        ),
        guardShape(header, address),
        set(header, add(address, load8(entry, PROPERTY_LIST + LISTED.length))),
      ],
      LISTED.size,
    ),
    guardShape(header, add(header, 1)),
  ]),
  set(INDEXED, story.objectCount),
]);
