// The interpreter runs whatever is not compiled, and counts what it runs for the compiler. Its cases are written
// from the same table of opcodes.

import { runner } from "../core/define.js";
import { fault, host, Service } from "../core/host.js";
import { ARGUMENTS, COUNTDOWN, DEEP, DEEP_END, ENTRY, RUN_COUNTS } from "../core/layout.js";
import { word } from "../core/memory.js";
import { saveFrame } from "../core/stack.js";
import { isInVersion, neededBy, OPERAND, type Opcode, type OperandCount } from "../instructions/opcode.js";
import { OPCODES } from "../instructions/opcodes.js";
import { leavingWork } from "../instructions/work.js";
import { Result, SITE } from "../runtime/frame.js";
import type { Story } from "../story/story.js";
import {
  add,
  after,
  and,
  below,
  br,
  brIf,
  type Code,
  choose,
  drop,
  end,
  eq,
  firstOf,
  ge,
  increase,
  Label,
  load8,
  load16,
  load32,
  lt,
  ne,
  not,
  openBlock,
  openLoop,
  or,
  ret,
  set,
  shl,
  shr,
  store16,
  store32,
  sub,
  switchOn,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
} from "../wasm/code.js";
import { FRAME_STACK, type FrameRegisters, FrameWriter } from "./frame-writer.js";

/** Where each kind of opcode starts among the cases. */
const FIRST_CASE: Record<OperandCount, number> = { "2OP": 0, VAR: 32, "1OP": 64, "0OP": 80, EXT: 96 };
const OPERANDS = [0, 1, 2, 3];

type Locals = FrameRegisters & Record<"start" | "first" | "types" | "a" | "b" | "c" | "d", Variable>;

const nextByte = ({ pc }: Locals): Value => load8(sub(tee(pc, add(pc, 1)), 1));

/** Leaves the operands in `a` to `d` and their count in `operandCount`, and turns `first` into the number of a case. */
function decodeOperands(writer: FrameWriter, locals: Locals): Code {
  const { pc, first, types, operandCount, a, b, c, d } = locals;
  const byte = nextByte(locals);
  const short = (isVariable: Value) => choose(isVariable, writer.read(byte), byte);
  const typed = (type: Value) =>
    choose(
      eq(type, OPERAND.large),
      after(increase(pc, 2), word(sub(pc, 2))),
      short(eq(type, OPERAND.variable)),
    );
  const nextType = and(shr(types, 14), 3);
  const listed = [
    // Those of a call's arguments that are not passed must be 0.
    store32(0, 0, ARGUMENTS),
    store32(0, 0, ARGUMENTS + 4),
    set(types, shl(byte, 8)),
    set(types, or(types, choose(or(eq(first, 0xec), eq(first, 0xfa)), byte, 0xff))),
    set(operandCount, 0),
    whilst(ne(nextType, OPERAND.omitted), [
      store16(shl(operandCount, 1), typed(nextType), ARGUMENTS),
      increase(operandCount),
      set(types, or(shl(types, 2), OPERAND.omitted)),
    ]),
    [a, b, c, d].map((operand, index) => set(operand, load16(0, ARGUMENTS + 2 * index))),
    set(first, sub(first, 0xc0)),
  ];
  const long = [
    set(a, short(and(first, 0x40))),
    set(b, short(and(first, 0x20))),
    set(operandCount, 2),
    set(first, and(first, 31)),
  ];
  const single = [
    set(a, typed(and(shr(first, 4), 3))),
    set(b, 0),
    set(operandCount, 1),
    set(first, add(and(first, 15), FIRST_CASE["1OP"])),
  ];
  const isExtended = writer.story.version >= 5 ? eq(first, 0xbe) : 0;
  return [
    set(c, tee(d, 0)),
    firstOf(
      [
        [lt(first, 0x80), long],
        [lt(first, 0xb0), single],
        [
          and(lt(first, 0xc0), not(isExtended)),
          [set(operandCount, 0), increase(first, FIRST_CASE["0OP"] - 0xb0)],
        ],
      ],
      [when(isExtended, set(first, add(byte, 0xc0 + FIRST_CASE.EXT))), listed],
    ),
  ];
}

/** Stores `value` or branches on it, as `result` says. */
function finishInstruction(writer: FrameWriter, locals: Locals): Code {
  const { result, value, first, types: offset } = locals;
  const byte = nextByte(locals);
  return [
    when(and(result, Result.store), writer.write(byte, value)),
    when(and(result, Result.branch), [
      set(first, byte),
      set(offset, choose(and(first, 0x40), and(first, 0x3f), shr(shl(or(shl(first, 8), byte), 18), 18))),
      when(ne(not(value), shr(first, 7)), when(below(offset, 2), writer.leave(offset), writer.jump(offset))),
    ]),
  ];
}

function casesOf(writer: FrameWriter, locals: Locals, next: Label, illegal: Code): Code[] {
  const { pc, operandCount, a, b, c, d } = locals;
  const skipText = [whilst(lt(load8(pc), 0x80), increase(pc, 2)), increase(pc, 2)];
  const caseOf = (opcode: Opcode): Code => {
    const needs = neededBy(opcode);
    const withOperands = (count: number) => writer.translate(opcode, [a, b, c, d].slice(0, count));
    const most = opcode.name.startsWith("call") ? needs : (opcode.takes ?? needs);
    const fewer = OPERANDS.slice(needs, most).map((count): [Value, Code] => [
      eq(operandCount, count),
      withOperands(count),
    ]);
    return [
      needs > 0 && opcode.count !== "1OP" ? when(lt(operandCount, needs), illegal) : [],
      firstOf(fewer, withOperands(opcode.name.startsWith("call") ? OPERANDS.length : most)),
      opcode.hasText ? skipText : [],
      br(next),
    ];
  };
  const cases: Code[] = [];
  let ignored: Code | undefined;
  for (const opcode of OPCODES) {
    if (!isInVersion(opcode, writer.story.version)) continue;
    if (opcode.name === "reserved") ignored ??= caseOf(opcode);
    cases[FIRST_CASE[opcode.count] + opcode.number] =
      (opcode.name === "reserved" && ignored) || caseOf(opcode);
  }
  return cases;
}

function body(story: Story, locals: Locals): Code {
  const { fuel, nesting, site, value, frame, top, localCount, entry, pc, afterOperands, result } = locals;
  const { start, first, address } = locals;
  const [next, refuse] = [new Label(), new Label()];
  const exits = { leave: new Label(), unwind: new Label() };
  const writer = new FrameWriter(story, locals, exits);
  const stack = add(frame, FRAME_STACK);
  const count = [
    store32(tee(address, shl(pc, 2)), add(load32(address, RUN_COUNTS), 1), RUN_COUNTS),
    set(COUNTDOWN, tee(first, sub(COUNTDOWN, 1))),
    when(not(first), drop(host(Service.interpreted, 0, 0, 0))),
  ];
  return [
    set(top, DEEP_END),
    set(entry, ENTRY),
    set(afterOperands, tee(pc, and(site, SITE.addressMask))),
    set(result, and(shr(site, SITE.result), 3)),
    set(localCount, shr(site, SITE.localCount)),
    [exits.leave, exits.unwind, refuse].map(openBlock),
    openLoop(next),
    finishInstruction(writer, locals),
    brIf(refuse, ge(tee(start, pc), story.bytes.length)),
    count,
    set(first, nextByte(locals)),
    decodeOperands(writer, locals),
    set(afterOperands, pc),
    switchOn(first, casesOf(writer, locals, next, br(refuse)), br(refuse)),
    end,
    end,
    fault("an illegal instruction at #", start),
    end,
    set(site, or(or(site, afterOperands), shl(localCount, SITE.localCount))),
    set(value, saveFrame(nesting, site, add(frame, DEEP + 2), add(stack, DEEP), shr(sub(top, stack), 1))),
    end,
    set(DEEP_END, frame),
    ret(value, sub(fuel, leavingWork(entry, afterOperands))),
  ];
}

// biome-ignore format: the parameters, then the other locals
const NAMES: (keyof Locals)[] = [
  "fuel", "nesting", "site", "value", "frame",
  "top", "localCount", "entry", "pc", "afterOperands", "operandCount", "result", "number", "address", "limit",
  "start", "first", "types", "a", "b", "c", "d",
];

/** Runs a routine from a site, with the result that it waits for. Its frame is the last in `DEEP`. */
export const interpret = runner(
  "interpret",
  5,
  (story, ...variables) =>
    body(story, Object.fromEntries(NAMES.map((name, at) => [name, variables[at]])) as Locals),
  NAMES.length,
);
