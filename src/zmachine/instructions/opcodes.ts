import { aimThrow, frameNumber } from "../core/calls.js";
import { askHost, fault, Service } from "../core/host.js";
import {
  copyTable,
  putByte,
  putWord,
  scanTable,
  shift,
  storeByte,
  storeWord,
  word,
  wrapped,
} from "../core/memory.js";
import * as properties from "../core/objects/properties.js";
import * as objects from "../core/objects/tree.js";
import { drawRandom } from "../core/random.js";
import { encodeText, tokenise } from "../core/text/input.js";
import * as output from "../core/text/output.js";
import * as screen from "../core/upper-window.js";
import { Request } from "../runtime/frame.js";
import {
  add,
  after,
  and,
  choose,
  div,
  drop,
  eq,
  gt,
  le,
  load8,
  lt,
  mul,
  not,
  or,
  rem,
  set,
  shl,
  signed,
  sub,
  tee,
  type Value,
  xor,
} from "../wasm/code.js";
import type { Opcode, OperandCount, Translation, Writer } from "./opcode.js";

type Traits = Omit<Opcode, "count" | "number" | "name" | "translate">;

const op = (
  count: OperandCount,
  number: number,
  name: string,
  traits: Traits,
  translate: Translation,
): Opcode => ({
  count,
  number,
  name,
  translate,
  ...traits,
});

const stores = true;
const branches = true;
const ends = true;
const hasText = true;
const pops = true;

type Operator = (x: Value, y: Value) => Value;

/** The address of an entry of `size` bytes in a table. */
const entry = (table: Value, index: Value, size: 1 | 2) =>
  index === 0 ? table : wrapped(add(table, shl(index, size - 1)));
const loadWord = (w: Writer, address: Value) =>
  typeof address === "number"
    ? word(0, address)
    : word(tee(w.scratch("address"), address), 0, w.scratch("address"));
const store =
  (size: 1 | 2): Translation =>
  ([table, index, value], w) => {
    if (!w.isHot) return (size === 1 ? storeByte : storeWord)(entry(table, index, size), value);
    const address = w.scratch("address");
    return [set(address, entry(table, index, size)), (size === 1 ? putByte : putWord)(address, value)];
  };
const link = (w: Writer, object: Value, which: objects.Link) =>
  w.isHot || typeof object === "number"
    ? objects.linkOf(w.story, object, which, w.scratch("address"))
    : objects.READERS[which](object);
const printText = (w: Writer) => output.printString(w.afterOperands);
const newLine = output.printUnit(10);

const nothing: Translation = () => [];
const call: Translation = ([routine, ...args], w) => w.call(routine, args);
const invert: Translation = ([x]) => xor(x, 0xffff);
const testAttribute: Translation = ([object, attribute], { story, isHot }) =>
  isHot || typeof object === "number"
    ? after(objects.checkAttribute(story, attribute), objects.attributeOf(story, object, attribute))
    : objects.hasAttribute(object, attribute);
const request =
  (kind: Request): Translation =>
  (operands, w) =>
    w.suspend(kind, operands);
/** With operands these ask for a file beside the saved game, which always fails: no file is touched. */
const wholeGame =
  (kind: Request): Translation =>
  (operands, w) =>
    operands.length === 0 ? w.suspend(kind, []) : 0;
const throwTo: Translation = ([value, frame], w) => {
  w.add(aimThrow(w.nesting, frame));
  return w.suspend(Request.throw, [value]);
};
const divide =
  (operator: Operator): Translation =>
  ([x, y]) => {
    const result = wrapped(operator(signed(x), signed(y)));
    return typeof y === "number" && y !== 0
      ? result
      : choose(y, result, after(fault("it divided by zero"), 0));
  };
const count =
  (change: number, compare?: Operator): Translation =>
  ([variable, limit], w) => {
    if (compare) w.add(set(w.scratch("limit"), signed(limit)));
    const value = w.scratch("value");
    w.add([set(value, wrapped(add(w.peek(variable), change))), w.poke(variable, value)]);
    return compare ? compare(signed(value), w.scratch("limit")) : [];
  };

/** Every opcode of versions 1 to 5, 7 and 8 (sections 14 and 15 of the standard), and its code. */
// biome-ignore format: one opcode a line reads as a table
export const OPCODES: readonly Opcode[] = [
  op("2OP", 1, "je", { branches, needs: 1, takes: 4 }, ([x, ...others]) => others.map((y) => eq(x, y)).reduce((any, one) => or(one, any), 0)),
  op("2OP", 2, "jl", { branches }, ([x, y]) => lt(signed(x), signed(y))),
  op("2OP", 3, "jg", { branches }, ([x, y]) => gt(signed(x), signed(y))),
  op("2OP", 4, "dec_chk", { branches }, count(-1, lt)),
  op("2OP", 5, "inc_chk", { branches }, count(1, gt)),
  op("2OP", 6, "jin", { branches }, ([x, y], w) => eq(link(w, x, "parent"), y)),
  op("2OP", 7, "test", { branches }, ([x, y]) => eq(and(x, y), y)),
  op("2OP", 8, "or", { stores }, ([x, y]) => or(x, y)),
  op("2OP", 9, "and", { stores }, ([x, y]) => and(x, y)),
  op("2OP", 10, "test_attr", { branches }, testAttribute),
  op("2OP", 11, "set_attr", {}, ([x, y]) => objects.setAttribute(x, y, 1)),
  op("2OP", 12, "clear_attr", {}, ([x, y]) => objects.setAttribute(x, y, 0)),
  op("2OP", 13, "store", {}, ([variable, x], w) => w.poke(variable, x)),
  op("2OP", 14, "insert_obj", {}, ([x, y]) => objects.insertObject(x, y)),
  op("2OP", 15, "loadw", { stores }, ([x, y], w) => loadWord(w, entry(x, y, 2))),
  op("2OP", 16, "loadb", { stores }, ([x, y]) => load8(entry(x, y, 1))),
  op("2OP", 17, "get_prop", { stores }, ([x, y], w) => (w.isHot ? properties.propertyValue(w.story, x, y, w.scratch("address")) : properties.getProperty(x, y))),
  op("2OP", 18, "get_prop_addr", { stores }, ([x, y], w) => (w.isHot ? properties.addressOf(w.story, x, y) : properties.propertyAddress(x, y))),
  op("2OP", 19, "get_next_prop", { stores }, ([x, y]) => properties.nextProperty(x, y)),
  op("2OP", 20, "add", { stores }, ([x, y]) => wrapped(add(x, y))),
  op("2OP", 21, "sub", { stores }, ([x, y]) => wrapped(sub(x, y))),
  op("2OP", 22, "mul", { stores }, ([x, y]) => wrapped(mul(x, y))),
  op("2OP", 23, "div", { stores }, divide(div)),
  op("2OP", 24, "mod", { stores }, divide(rem)),
  op("2OP", 25, "call_2s", { stores, from: 4, needs: 1 }, call),
  op("2OP", 26, "call_2n", { from: 5, needs: 1 }, call),
  op("2OP", 27, "set_colour", { from: 5 }, nothing),
  op("2OP", 28, "throw", { ends, from: 5 }, throwTo),

  op("1OP", 0, "jz", { branches }, ([x]) => not(x)),
  op("1OP", 1, "get_sibling", { stores, branches }, ([x], w) => link(w, x, "sibling")),
  op("1OP", 2, "get_child", { stores, branches }, ([x], w) => link(w, x, "child")),
  op("1OP", 3, "get_parent", { stores }, ([x], w) => link(w, x, "parent")),
  op("1OP", 4, "get_prop_len", { stores }, ([x], w) => properties.lengthOf(w.story, x, w.scratch("address"))),
  op("1OP", 5, "inc", {}, count(1)),
  op("1OP", 6, "dec", {}, count(-1)),
  op("1OP", 7, "print_addr", {}, ([x]) => output.printString(x)),
  op("1OP", 8, "call_1s", { stores, from: 4 }, call),
  op("1OP", 9, "remove_obj", {}, ([x]) => objects.removeObject(x)),
  op("1OP", 10, "print_obj", {}, ([x]) => output.printObject(x)),
  op("1OP", 11, "ret", { ends }, ([x], w) => w.leave(x)),
  op("1OP", 12, "jump", { ends }, ([offset], w) => w.jump(signed(offset))),
  op("1OP", 13, "print_paddr", {}, ([x], { story }) => output.printString(add(mul(x, story.packing), story.unpackString(0)))),
  op("1OP", 14, "load", { stores }, ([variable], w) => w.peek(variable)),
  op("1OP", 15, "not", { stores, until: 4 }, invert),
  op("1OP", 15, "call_1n", { from: 5 }, call),

  op("0OP", 0, "rtrue", { ends }, (_, w) => w.leave(1)),
  op("0OP", 1, "rfalse", { ends }, (_, w) => w.leave(0)),
  op("0OP", 2, "print", { hasText }, (_, w) => printText(w)),
  op("0OP", 3, "print_ret", { hasText, ends }, (_, w) => [printText(w), newLine, w.leave(1)]),
  op("0OP", 4, "nop", {}, nothing),
  op("0OP", 5, "save", { branches, until: 3 }, request(Request.save)),
  op("0OP", 5, "save", { stores, from: 4, until: 4 }, request(Request.save)),
  op("0OP", 6, "restore", { branches, until: 3 }, request(Request.restore)),
  op("0OP", 6, "restore", { stores, from: 4, until: 4 }, request(Request.restore)),
  op("0OP", 7, "restart", { ends }, request(Request.restart)),
  op("0OP", 8, "ret_popped", { ends, pops }, (_, w) => w.leave(w.pop())),
  op("0OP", 9, "pop", { pops, until: 4 }, (_, w) => drop(w.pop())),
  op("0OP", 9, "catch", { stores, from: 5 }, (_, w) => frameNumber(w.nesting)),
  op("0OP", 10, "quit", { ends }, request(Request.quit)),
  op("0OP", 11, "new_line", {}, () => newLine),
  op("0OP", 12, "show_status", {}, () => output.showStatus),
  op("0OP", 13, "verify", { branches }, () => askHost(Service.verify)),
  op("0OP", 15, "piracy", { branches, from: 5 }, () => 1),

  op("VAR", 0, "call_vs", { stores, needs: 1 }, call),
  op("VAR", 1, "storew", { needs: 3 }, store(2)),
  op("VAR", 2, "storeb", { needs: 3 }, store(1)),
  op("VAR", 3, "put_prop", { needs: 3 }, ([x, y, z]) => properties.putProperty(x, y, z)),
  op("VAR", 4, "sread", { needs: 1, takes: 2, until: 4 }, request(Request.line)),
  op("VAR", 4, "aread", { stores, needs: 1, takes: 2, from: 5 }, request(Request.line)),
  op("VAR", 5, "print_char", { needs: 1 }, ([x]) => output.printCharacter(x)),
  op("VAR", 6, "print_num", { needs: 1 }, ([x]) => output.printNumber(signed(x))),
  op("VAR", 7, "random", { stores, needs: 1 }, ([x]) => drawRandom(signed(x))),
  op("VAR", 8, "push", { pushes: true, needs: 1 }, ([x], w) => w.push(x)),
  op("VAR", 9, "pull", { pops, needs: 1 }, ([variable], w) => w.poke(variable, w.pop())),
  op("VAR", 10, "split_window", { needs: 1 }, ([x]) => screen.splitWindow(x)),
  op("VAR", 11, "set_window", { needs: 1 }, ([x]) => screen.setWindow(x)),
  op("VAR", 12, "call_vs2", { stores, needs: 1, from: 4 }, call),
  op("VAR", 13, "erase_window", { needs: 1 }, ([x]) => screen.eraseWindow(signed(x))),
  op("VAR", 14, "erase_line", { needs: 1 }, ([x]) => screen.eraseLine(x)),
  op("VAR", 15, "set_cursor", { needs: 1, takes: 2 }, ([x, y = 1]) => screen.setCursor(signed(x), signed(y))),
  op("VAR", 16, "get_cursor", { needs: 1 }, ([x]) => screen.storeCursor(x)),
  op("VAR", 17, "set_text_style", { takes: 1 }, ([x = 0]) => screen.setStyle(x)),
  op("VAR", 18, "buffer_mode", {}, nothing),
  op("VAR", 19, "output_stream", { needs: 1, takes: 2 }, ([x, table = 0]) => output.selectStream(signed(x), table)),
  op("VAR", 20, "input_stream", {}, nothing),
  op("VAR", 21, "sound_effect", {}, nothing),
  op("VAR", 22, "read_char", { stores, from: 4 }, request(Request.key)),
  op("VAR", 23, "scan_table", { stores, branches, needs: 3, takes: 4, from: 4 }, ([x, table, length, form = 130]) => scanTable(x, table, length, form)),
  op("VAR", 24, "not", { stores, needs: 1, from: 5 }, invert),
  op("VAR", 25, "call_vn", { needs: 1, from: 5 }, call),
  op("VAR", 26, "call_vn2", { needs: 1, from: 5 }, call),
  op("VAR", 27, "tokenise", { needs: 2, takes: 4, from: 5 }, ([text, parse, table = 0, keep = 0]) => tokenise(text, parse, table, keep)),
  op("VAR", 28, "encode_text", { needs: 4, from: 5 }, ([text, length, start, coded]) => encodeText(wrapped(add(text, start)), length, coded)),
  op("VAR", 29, "copy_table", { needs: 3, from: 5 }, ([x, y, size]) => copyTable(x, y, signed(size))),
  op("VAR", 30, "print_table", { needs: 2, takes: 4, from: 5 }, ([x, width, height = 1, skip = 0]) => output.printTable(x, width, height, skip)),
  op("VAR", 31, "check_arg_count", { branches, needs: 1, from: 5 }, ([x], w) => le(x, and(w.nesting, 7))),

  op("EXT", 0, "save", { stores, takes: 1 }, wholeGame(Request.save)),
  op("EXT", 1, "restore", { stores, takes: 1 }, wholeGame(Request.restore)),
  op("EXT", 2, "log_shift", { stores, needs: 2 }, ([x, y]) => shift(x, signed(y))),
  op("EXT", 3, "art_shift", { stores, needs: 2 }, ([x, y]) => shift(signed(x), signed(y))),
  op("EXT", 4, "set_font", { stores, needs: 1 }, ([x]) => screen.setFont(x)),
  op("EXT", 9, "save_undo", { stores }, request(Request.saveUndo)),
  op("EXT", 10, "restore_undo", { stores }, request(Request.restoreUndo)),
  op("EXT", 11, "print_unicode", { needs: 1 }, ([x]) => output.printUnicode(x)),
  op("EXT", 12, "check_unicode", { stores, needs: 1 }, ([x]) => output.checkUnicode(x)),
  op("EXT", 13, "set_true_colour", {}, nothing),
  // The standard reserves these for later versions of itself, and says to ignore them.
  ...Array.from({ length: 226 }, (_, index) => op("EXT", 30 + index, "reserved", {}, nothing)),
];

/** Stands for bytes that are no instruction. Code may hold such bytes, as long as it never runs them. */
export const ILLEGAL = op("0OP", -1, "illegal", { ends }, nothing);

/** The second half of a suspended instruction: it stores or branches on the value that it is resumed with. */
export const RESUME = op("0OP", -1, "resume", {}, (_, w) => w.scratch("value"));
