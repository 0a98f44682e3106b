// A string is decoded once, and then copied for as long as its bytes and its abbreviations stay as they were.

import { HEADER } from "../../story/header.js";
import {
  add,
  and,
  type Code,
  eq,
  forRange,
  gt,
  increase,
  load8,
  load32,
  lt,
  not,
  or,
  ret,
  set,
  shl,
  store32,
  sub,
  tee,
  type Value,
  when,
  whilst,
} from "../../wasm/code.js";
import { loadVector, storeVector, VECTOR_BYTES } from "../../wasm/vector.js";
import { func, proc } from "../define.js";
import {
  ALTERED,
  DECODED,
  DECODED_BYTES,
  DECODED_COUNT,
  DECODED_END,
  DECODED_TABLE,
  GUARDS,
  MAY_CHANGE,
  TEXT,
  TEXT_END,
  WORDS_READ,
} from "../layout.js";
import { GUARD, guard, hashed, word, wrapped } from "../memory.js";
import { decode, nameAddress } from "./decode.js";

const ENTRY = { key: 0, start: 4, bytes: 8, words: 12 };
const ABBREVIATIONS = 96;

/** Like `decode`, and it counts the same words. */
export const recall = func("recall", 1, (story, address, entry, start, bytes, at, out) => {
  const field = (offset: number) => load32(entry, DECODED_TABLE + offset);
  const setField = (offset: number, value: Value) => store32(entry, value, DECODED_TABLE + offset);
  // An empty entry has key 0.
  const key = add(address, 1);
  const copy = (to: Value, from: Value): Code =>
    forRange(at, 0, bytes, storeVector(add(to, at), loadVector(add(from, at))), VECTOR_BYTES);
  return [
    when(and(ALTERED, GUARD.text), ret(decode(address, -1))),
    when(
      lt(address, story.staticBase),
      when(not(and(load8(address, GUARDS), GUARD.stringStart)), ret(decode(address, -1))),
    ),
    set(entry, shl(hashed(address, DECODED_COUNT), 4)),
    set(out, add(TEXT_END, TEXT)),
    when(eq(field(ENTRY.key), key), [
      set(start, field(ENTRY.start)),
      set(bytes, field(ENTRY.bytes)),
      set(WORDS_READ, field(ENTRY.words)),
      copy(out, start),
      ret(add(TEXT_END, bytes)),
    ]),
    set(bytes, sub(decode(address, -1), TEXT_END)),
    when(MAY_CHANGE, ret(add(TEXT_END, bytes))),
    when(gt(add(DECODED_END, bytes), DECODED_BYTES), [
      forRange(at, 0, 16 * DECODED_COUNT, store32(at, 0, DECODED_TABLE), 16),
      set(DECODED_END, 0),
    ]),
    setField(ENTRY.key, key),
    setField(ENTRY.start, tee(start, add(DECODED_END, DECODED))),
    setField(ENTRY.bytes, bytes),
    setField(ENTRY.words, WORDS_READ),
    copy(start, out),
    increase(DECODED_END, bytes),
    add(TEXT_END, bytes),
  ];
});

const guardString = proc("guard_string", 1, ({ staticBase }, start, last) => [
  set(last, start),
  whilst(and(lt(last, staticBase), lt(load8(last), 0x80)), increase(last, 2)),
  guard(start, add(last, 2), GUARD.text),
  guard(start, add(start, 1), GUARD.stringStart),
]);

/** Guards the abbreviations, and the names of objects. */
export const guardStrings = proc("guard_strings", 0, ({ bytes, objectCount }, at, name) => {
  const table = bytes.readUInt16BE(HEADER.abbreviations);
  // Inform fills the entries that a story may set as it runs with one placeholder.
  const isPlaceholder = or(eq(word(at), word(at, 2)), eq(word(at), word(wrapped(sub(at, 2)))));
  return [
    forRange(
      at,
      table,
      table + 2 * ABBREVIATIONS,
      [when(not(isPlaceholder), guard(at, add(at, 2), GUARD.text)), guardString(shl(word(at), 1))],
      2,
    ),
    forRange(at, 1, objectCount + 1, when(tee(name, nameAddress(at)), guardString(name))),
  ];
});
