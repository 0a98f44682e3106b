import { DIRECT_ARGUMENTS, isTooDeepToCompile, ROUTINE_PARAMETERS } from "../core/calls.js";
import { ARGUMENTS, CALLEE, ENTRY, SAVED_LOCALS } from "../core/layout.js";
import { callInterpreted, leaveCompiled, resumeInterpreted } from "../interpreter/entries.js";
import type { FunctionCode } from "../wasm/binary.js";
import {
  add,
  and,
  type Code,
  end,
  ge,
  load16,
  local,
  lt,
  openBlock,
  or,
  ret,
  select,
  set,
  setBoth,
  store16,
  unreachable,
  type Value,
  when,
} from "../wasm/code.js";
import { emit } from "./emit.js";
import type { Analysed } from "./flow/analyse.js";
import { structure } from "./flow/structure.js";
import type { Setting } from "./setting.js";
import type { Inline } from "./translation/block-writer.js";
import type { EvaluationStack } from "./translation/evaluation-stack.js";
import { FUEL_LEFT, type Inlined, type Locals } from "./translation/locals.js";
import { translate } from "./translation/translate.js";

/** In instructions: the longest routine that is written out in its caller, and the most of them in one function. */
const LONGEST_INLINED = 64;
const MOST_INLINED = 600;
const DEEPEST_INLINED = 3;

/** Runs the stages after the flow graph: translate, structure, emit. Only numbers pass from the story into the code. */
export function compile(analysed: Analysed, setting: Setting, packed: number): FunctionCode {
  const { stack, calls, body } = writeBody(analysed, setting, { left: MOST_INLINED });
  // Recursion can run away without a loop. Near a limit, the interpreter finds the very call that passes it.
  const isNearLimit = or(lt(FUEL_LEFT, 0), isTooDeepToCompile(stack.locals.nesting));
  const entry =
    analysed.resumedDepth !== null
      ? takeFrame(stack)
      : [
          calls ? when(isNearLimit, uncompiled(packed).body) : [],
          takeArguments(analysed.locals, stack.locals),
          stack.enter(),
        ];
  return { locals: stack.locals.declared, body: [entry, body] };
}

/** A function that leaves it all to the interpreter. A negative key is a continuation's. */
export function uncompiled(key: number): { locals: number; body: Code } {
  const parameters = Array.from({ length: ROUTINE_PARAMETERS }, (_, index) => local(index));
  const body =
    key < 0 ? ret(resumeInterpreted(...parameters)) : [set(CALLEE, key), ret(callInterpreted(...parameters))];
  return { locals: 0, body };
}

function writeBody(analysed: Analysed, setting: Setting, room: { left: number }, inlined?: Inlined) {
  /** An inlined routine spends, nests and unwinds as its call would. */
  const inline: Inline = (packed, args, nesting, place) => {
    const callee = place.caller.level < DEEPEST_INLINED ? setting.usedPart(packed) : null;
    if (!callee || callee.size > Math.min(LONGEST_INLINED, room.left)) return null;
    room.left -= callee.size;
    const { stack, body } = writeBody(callee, setting, room, place);
    const { locals } = stack;
    return [
      set(locals.nesting, nesting),
      callee.locals.map((initial, index) => set(locals.own(index + 1), args[index] ?? initial)),
      stack.enter(),
      [openBlock(place.done), body, end],
    ];
  };
  const { routine, code } = translate(analysed, setting, inline, inlined);
  const { stack, calls, unwinds, unwind } = routine;
  const main = [emit(structure(analysed.blocks), { code, stack }), unreachable];
  const body: Code = unwinds ? [openBlock(unwind), main, end, leave(stack, analysed.entry)] : main;
  return { stack, calls, body };
}

/** A parameter that was not passed is 0. */
function takeArguments(initial: number[], locals: Locals): Code {
  return initial.map((value, index) => {
    const number = index + 1;
    const own = locals.own(number);
    const orInitial = (passed: Value) => set(own, select(ge(and(locals.nesting, 7), number), passed, value));
    if (number > DIRECT_ARGUMENTS && number <= 7) return orInitial(load16(0, ARGUMENTS + 2 * number));
    if (value === 0) return [];
    return number > 7 ? set(own, value) : orInitial(own);
  });
}

/** The parameters give way to the routine's first locals. */
function takeFrame(stack: EvaluationStack): Code {
  const { locals } = stack;
  const frame = locals.named("address");
  return [
    set(locals.named("value"), locals.own(1)),
    set(frame, locals.own(2)),
    stack.enter({ words: add(frame, 2 * locals.count), depth: locals.own(3) }),
    locals.numbers.map((number) => set(locals.own(number), load16(frame, 2 * number - 2))),
  ];
}

/** Puts the frame in memory, for the core to save or to interpret. */
function leave(stack: EvaluationStack, entry: number): Code {
  const { locals } = stack;
  const { code, words, depth } = stack.save();
  const result = locals.named("value");
  return [
    locals.numbers.map((number) => store16(0, locals.own(number), SAVED_LOCALS + 2 * number - 2)),
    code,
    set(ENTRY, entry),
    setBoth(result, FUEL_LEFT, leaveCompiled(FUEL_LEFT, locals.nesting, locals.named("site"), words, depth)),
    stack.release(),
    locals.inlined ? when(lt(result, 0), locals.inlined.unwind()) : [],
    locals.exit(result, 0),
  ];
}
