import { compile, uncompiled } from "../compiler/compile.js";
import { type Analysed, Analyser } from "../compiler/flow/analyse.js";
import { MAX_INSTRUCTIONS } from "../compiler/flow/flow-graph.js";
import type { Linked } from "../compiler/setting.js";
import { isUnsignedComparison } from "../compiler/shortcuts/unsigned-comparison.js";
import { isLeftToInterpreter } from "../compiler/translation/block-writer.js";
import { ROUTINE_TYPE } from "../core/calls.js";
import { CORE } from "../core/define.js";
import { Fault } from "../errors.js";
import { Decoder } from "../instructions/decode.js";
import { ILLEGAL } from "../instructions/opcodes.js";
import type { Story } from "../story/story.js";
import { encodeFunction } from "../wasm/binary.js";
import { findRoutines } from "./find-routines.js";
import type { Profile } from "./profile.js";
import { type Key, resumptionOf, type Units } from "./units.js";

/** Several times what the largest story holds. Routines that overlap could otherwise take hours to compile. */
const MAX_COMPILED_INSTRUCTIONS = 500_000;
const SUSPENDING = /^(.read|read_char|save|restore|restart|quit|throw|save_undo|restore_undo)$/;

interface Routine {
  address: number;
  end: number;
  analysed: Analysed;
  callees: number[];
  /** Whether it has an instruction that suspends, a call to an address that it works out, or code that is left out. */
  suspends: boolean;
}

export interface Order {
  /** The routines and continuations that have been run. */
  seen: Key[];
  profile: Profile;
  /** Whether to compile every routine that can be found, or only the instructions that have run. */
  isWhole: boolean;
}

export const compileCore = (story: Story): Uint8Array =>
  Buffer.concat(CORE.map((each) => encodeFunction(each.build(story))));

/** Null for code that is past one of the compiler's limits. The interpreter has none. */
function unlessTooHard<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Fault || error instanceof RangeError) return null;
    throw error;
  }
}

/** Compiles routines with direct calls between them, and continuations. Code in dynamic memory is never compiled. */
export function compileStory(story: Story, guards: Uint8Array, { seen, profile, isWhole }: Order): Units {
  const used = new Analyser(story, profile.hasRun);
  const analyser = isWhole ? new Analyser(story, (address) => address >= story.staticBase) : used;
  const packedOf = (address: number) => (address - story.unpackRoutine(0)) / story.packing;
  let allowance = MAX_COMPILED_INSTRUCTIONS;
  const analyse = (address: number, how: () => Analysed) => {
    if (allowance < 0 || address < story.staticBase) return null;
    const analysed = unlessTooHard(how);
    allowance -= analysed?.size ?? (story.bytes[address] <= 15 ? MAX_INSTRUCTIONS : 0);
    return analysed;
  };

  const called = new Set(seen.filter((key) => key >= 0).map((packed) => story.unpackRoutine(packed)));
  const read = (address: number) => {
    if (packedOf(address) < 1 || packedOf(address) > 0xffff) return null;
    const analysed = analyse(address, () => analyser.routine(address));
    return analysed && describe(story, address, analysed, called.has(address));
  };
  const routines = isWhole
    ? findRoutines(story, [...called], read)
    : [...called].flatMap((address) => read(address) ?? []);
  const functions = new Map(routines.map(({ address, analysed }) => [packedOf(address), analysed]));

  const suspending = findSuspending(routines);
  const linked = new Map<number, Linked>();
  for (const { address } of routines) {
    linked.set(packedOf(address), {
      label: `routine${address}`,
      index: CORE.length + 1 + linked.size,
      type: ROUTINE_TYPE,
      suspends: suspending.has(address),
    });
  }
  for (const key of seen.filter((key) => key < 0)) {
    const [site, depth] = resumptionOf(key);
    const analysed = analyse(site.address, () => analyser.continuation(site, depth));
    if (analysed) functions.set(key, analysed);
  }

  const usedParts = new Map(isWhole ? [] : functions);
  const usedPart = (packed: number) => {
    if (!usedParts.has(packed)) usedParts.set(packed, used.routine(story.unpackRoutine(packed)));
    return usedParts.get(packed) ?? null;
  };
  const decoder = new Decoder(story.bytes);
  const comparisons = new Set(
    [...called]
      .filter((address) => address >= story.staticBase && isUnsignedComparison(decoder, address))
      .map(packedOf),
  );
  const comparesUnsigned = (packed: number) => comparisons.has(packed);
  const { isHot, isVeryHot, heatAt } = profile;
  const setting = { story, guards, linked, isHot, isVeryHot, heatAt, comparesUnsigned, usedPart };
  const code = [...functions].map(
    ([key, analysed]) =>
      unlessTooHard(() => encodeFunction(compile(analysed, setting, key))) ?? encodeFunction(uncompiled(key)),
  );
  return {
    code: Buffer.concat([compileCore(story), ...code]),
    keys: [...functions.keys()],
    isWhole,
    profile: profile.pack(),
  };
}

/** Null if it does not look like a routine, unless it has been called. */
function describe(story: Story, address: number, analysed: Analysed, wasCalled: boolean): Routine | null {
  const routine: Routine = { address, end: analysed.end, analysed, callees: [], suspends: false };
  let isOdd = analysed.start < address;
  for (const { instructions } of analysed.blocks) {
    for (const instruction of instructions) {
      const { opcode, operands } = instruction;
      isOdd ||= opcode === ILLEGAL;
      if (isLeftToInterpreter(instruction)) routine.suspends = true;
      else if (!opcode.name.startsWith("call")) routine.suspends ||= SUSPENDING.test(opcode.name);
      else if (operands[0].kind === "constant") routine.callees.push(story.unpackRoutine(operands[0].value));
      else routine.suspends = true;
    }
  }
  return isOdd && !wasCalled ? null : routine;
}

/** The addresses from which the stack may unwind. Callees that were not found are among them. */
function findSuspending(routines: Routine[]): Set<number> {
  const known = new Set(routines.map(({ address }) => address));
  const suspending = new Set(routines.filter(({ suspends }) => suspends).map(({ address }) => address));
  const callers = new Map<number, number[]>();
  for (const { address, callees } of routines) {
    for (const callee of callees) {
      if (!known.has(callee)) suspending.add(callee);
      if (!callers.get(callee)?.push(address)) callers.set(callee, [address]);
    }
  }
  for (const address of suspending) for (const caller of callers.get(address) ?? []) suspending.add(caller);
  return suspending;
}
