import { INDEXED } from "../../core/layout.js";
import { swapped, wrapped } from "../../core/memory.js";
import { indexedAddress } from "../../core/objects/properties.js";
import { printRun } from "../../core/text/output.js";
import type { Writer } from "../../instructions/opcode.js";
import {
  add,
  and,
  brIf,
  type Code,
  end,
  eq,
  ge,
  gt,
  increase,
  Label,
  le,
  load8,
  load16,
  max,
  min,
  mul,
  not,
  openBlock,
  set,
  signed,
  sub,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
} from "../../wasm/code.js";
import { FUEL_LEFT } from "../translation/locals.js";
import { type IdleTurn, isOf, type ObjectFilter, type Term } from "./idle-turn.js";

/** Within these the counter cannot overflow in one turn. */
const FARTHEST = 32_000;
const GROUP = [0, 1, 2, 3];

/**
 * Code for the top of a loop that passes over a run of idle turns at once, and counts their work. The run's last turn
 * is left to the loop itself, which so sets the scratch variables as all of them would have.
 */
export function skipIdleTurns(turn: IdleTurn, writer: Writer): Code {
  const { counter, step, filters, prints, work } = turn;
  const [count, from, spare] = (["limit", "address", "value"] as const).map((name) => writer.scratch(name));
  const { lowest, highest } = rangeOf(turn, writer);
  const skip = [
    set(FUEL_LEFT, sub(FUEL_LEFT, mul(count, work))),
    writer.poke(counter, wrapped(add(writer.peek(counter), mul(count, step)))),
  ];
  const isInRange = and(ge(from, lowest), le(from, highest));
  if (prints !== null) {
    const turns = step === 1 ? sub(highest, from) : sub(from, lowest);
    return [
      set(from, signed(writer.peek(counter))),
      when(isInRange, [set(count, printRun(prints, turns)), skip]),
    ];
  }
  const last = filters.some(({ kind }) => kind === "property") ? INDEXED : writer.story.objectCount;
  return [
    set(from, writer.peek(counter)),
    when(and(isInRange, gt(from, 0)), [
      set(spare, min(highest, last)),
      findFirst(turn, writer, from, spare),
      when(gt(tee(count, sub(sub(from, writer.peek(counter)), 1)), 0), skip),
    ]),
  ];
}

const termValue = (term: Term, writer: Writer): Value =>
  typeof term === "number" ? term : writer.peek(term.variable);

/** The values of the counter for which a turn goes its usual way. */
function rangeOf({ counter, step, bounds }: IdleTurn, writer: Writer) {
  const lows: Value[] = [-FARTHEST];
  const highs: Value[] = [FARTHEST];
  for (const { left, relation, right } of bounds) {
    const [own, other] = isOf(counter, left) ? [left, right] : [right, left];
    const edge = sub(signed(termValue(other, writer)), isOf(counter, own) ? own.offset : 0);
    const gap = relation === "<=" ? 0 : 1;
    if (relation === "!=" ? step === 1 : own === left) highs.push(sub(edge, gap));
    else lows.push(add(edge, gap));
  }
  return { lowest: lows.reduce((x, y) => max(x, y)), highest: highs.reduce((x, y) => min(x, y)) };
}

/** Moves `object` on to the first that matters, or to just past `last`. */
function findFirst({ filters }: IdleTurn, writer: Writer, object: Variable, last: Value): Code {
  const { story } = writer;
  const { size, linkBytes, parent } = story.objectLayout;
  const matters = (filter: ObjectFilter, ahead: number): Value => {
    const [entry, offset] = [mul(object, size), story.objectBase + ahead * size];
    if (filter.kind === "property") return indexedAddress(story, add(object, ahead), filter.number);
    if (filter.kind === "attribute") {
      const bit = and(load8(entry, offset + (filter.number >> 3)), 0x80 >> (filter.number & 7));
      return filter.isSet ? bit : not(bit);
    }
    const wanted = termValue(filter.parent, writer);
    return linkBytes === 1
      ? eq(load8(entry, offset + parent), wanted)
      : eq(load16(entry, offset + parent), wrapped(swapped(wanted)));
  };
  const passOver = (group: number[]) => {
    const found = new Label();
    const tests = group.flatMap((ahead) => filters.map((filter) => brIf(found, matters(filter, ahead))));
    return [
      openBlock(found),
      whilst(le(add(object, group.length - 1), last), [tests, increase(object, group.length)]),
      end,
    ];
  };
  return [passOver(GROUP), passOver([0])];
}
