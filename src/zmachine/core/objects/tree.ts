// The object tree (section 12 of the standard). Object 0 reads as empty and ignores writes.

import type { Story } from "../../story/story.js";
import {
  add,
  after,
  and,
  type Code,
  choose,
  eq,
  ge,
  gt,
  increase,
  load8,
  mul,
  ne,
  not,
  or,
  ret,
  select,
  set,
  shr,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
  xor,
} from "../../wasm/code.js";
import { func, proc } from "../define.js";
import { fault, spend } from "../host.js";
import { ZEROS } from "../layout.js";
import { isWithin, putByte, storeByte, storeWord, word } from "../memory.js";

export type Link = "parent" | "sibling" | "child";

/** Released stories look at objects past their last one and count on nothing happening. */
export const highestObject = (story: Story): number =>
  story.version <= 3 ? 255 : Math.max(2000, story.objectCount);

/** The address of an object's entry. It is written out in place, as V8 inlines no calls. */
export function entryOf(story: Story, object: Value): Value {
  const highest = highestObject(story);
  const usual = add(mul(object, story.objectLayout.size), story.objectBase);
  if (typeof object === "number" && object >= 1 && object <= highest) return usual;
  return choose(
    isWithin(object, 1, highest + 1),
    usual,
    after(when(object, fault("there is no object #", object)), ZEROS),
  );
}

export function linkOf(story: Story, object: Value, link: Link, scratch: Variable): Value {
  const entry = entryOf(story, object);
  const offset = story.objectLayout[link];
  if (story.objectLayout.linkBytes === 1) return load8(entry, offset);
  return typeof entry === "number" ? word(entry, offset) : word(tee(scratch, entry), offset, scratch);
}

/** Not 0 if the object has an attribute that exists. */
export const attributeOf = (story: Story, object: Value, attribute: Value): Value =>
  and(load8(add(entryOf(story, object), shr(attribute, 3))), shr(0x80, and(attribute, 7)));

const setLink = (story: Story, object: Value, link: Link, value: Value): Code =>
  (story.objectLayout.linkBytes === 1 ? storeByte : storeWord)(
    add(entryOf(story, object), story.objectLayout[link]),
    value,
  );

export const checkAttribute = ({ objectLayout: { attributes } }: Story, attribute: Value): Code =>
  typeof attribute === "number" && attribute < attributes
    ? []
    : when(ge(attribute, attributes), fault("there is no attribute #", attribute));

export const entryAddress = func("entry_address", 1, (story, object) => [entryOf(story, object)]);
const reader = (link: Link) => func(link, 1, (story, object, entry) => [linkOf(story, object, link, entry)]);
export const parent = reader("parent");
export const sibling = reader("sibling");
export const child = reader("child");

export const READERS = { parent, sibling, child };

export const hasAttribute = func("has_attribute", 2, (story, object, attribute) => [
  checkAttribute(story, attribute),
  attributeOf(story, object, attribute),
]);

export const setAttribute = proc("set_attribute", 3, (story, object, attribute, on, address, bit) => [
  // A released Infocom story sets and clears one attribute past the last, and interpreters let it.
  when(or(not(object), eq(attribute, 48)), ret()),
  checkAttribute(story, attribute),
  set(address, add(entryOf(story, object), shr(attribute, 3))),
  set(bit, shr(0x80, and(attribute, 7))),
  when(ne(and(load8(address), bit), select(on, bit, 0)), putByte(address, xor(load8(address), bit))),
]);

export const removeObject = proc("remove_object", 1, (story, object, holder, younger, older, steps, next) => [
  when(not(tee(holder, parent(object))), ret()),
  set(younger, sibling(object)),
  setLink(story, object, "parent", 0),
  setLink(story, object, "sibling", 0),
  when(eq(tee(older, child(holder)), object), [setLink(story, holder, "child", younger), ret()]),
  whilst(ne(tee(next, linkOf(story, older, "sibling", next)), object), [
    increase(steps),
    when(
      or(not(older), gt(steps, highestObject(story))),
      fault("the object tree is broken at object #", object),
    ),
    set(older, next),
  ]),
  spend(steps),
  setLink(story, older, "sibling", younger),
]);

export const insertObject = proc("insert_object", 2, (story, object, holder) => [
  when(or(not(object), not(holder)), ret()),
  removeObject(object),
  setLink(story, object, "parent", holder),
  setLink(story, object, "sibling", child(holder)),
  setLink(story, holder, "child", object),
]);
