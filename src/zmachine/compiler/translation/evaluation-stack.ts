import { fault } from "../../core/host.js";
import { DEEP, DEEP_END, SAVED_SLOTS } from "../../core/layout.js";
import { isFull } from "../../core/stack.js";
import {
  add,
  type Code,
  forRange,
  gt,
  increase,
  load16,
  max,
  select,
  set,
  shl,
  shr,
  store16,
  sub,
  type Value,
  type Variable,
  when,
} from "../../wasm/code.js";
import type { Locals } from "./locals.js";

/**
 * A routine's evaluation stack, with one local a word. That needs every path to an instruction to arrive with the same
 * depth. Where they do not, the stack *spills*: its words move to `DEEP` before paths join.
 */
export class EvaluationStack {
  /** The greatest depth at which the routine can leave compiled code. */
  private saved = 0;

  constructor(
    readonly locals: Locals,
    readonly spills: boolean,
    /** How many words are in locals at the instruction being written. */
    public depth = 0,
    private readonly initialDepth = depth,
  ) {}

  push(value: Value): Code {
    return set(this.locals.named(this.depth++), value);
  }

  /** `operand` tells apart the values that one instruction pops. */
  pop(operand: number, code: Code[]): Value {
    if (this.depth > 0) return this.locals.named(--this.depth);
    if (!this.spills) return this.underneath;
    const popped = this.locals.named(`operand ${operand}`);
    code.push(set(popped, this.top()), set(DEEP_END, max(sub(DEEP_END, 2), this.base)));
    return popped;
  }

  top(): Value {
    if (this.depth > 0) return this.locals.named(this.depth - 1);
    return this.spills
      ? select(this.hasSpilled, load16(DEEP_END, DEEP - 2), this.underneath)
      : this.underneath;
  }

  setTop(value: Value): Code {
    if (this.depth > 0) return set(this.locals.named(this.depth - 1), value);
    return this.spills ? when(this.hasSpilled, store16(DEEP_END, value, DEEP - 2)) : [];
  }

  /** Copies the words in locals to `DEEP`. */
  spill(): Code {
    return Array.from({ length: this.depth }, (_, slot) => this.pushDeep(this.locals.named(slot)));
  }

  /** Starts with the `depth` words at an address, or empty. */
  enter(resumed?: { words: Value; depth: Value }): Code {
    const { locals } = this;
    if (!this.spills) {
      const wordAt = (slot: number) => load16(resumed?.words ?? 0, 2 * slot);
      return Array.from({ length: this.initialDepth }, (_, slot) => set(locals.named(slot), wordAt(slot)));
    }
    const at = locals.named("limit");
    return [
      set(this.base, DEEP_END),
      resumed ? forRange(at, 0, resumed.depth, this.pushDeep(load16(add(resumed.words, shl(at, 1))))) : [],
    ];
  }

  /** Goes before the routine returns. */
  release(): Code {
    return this.spills ? set(DEEP_END, this.base) : [];
  }

  /** Goes before a branch to the code that `save` gives. */
  noteDepth(): Code {
    if (this.spills) return this.spill();
    this.saved = Math.max(this.saved, this.depth);
    // Locals start at 0, but those of an inlined routine are used again.
    return this.depth === 0 && !this.locals.inlined ? [] : set(this.locals.named("depth"), this.depth);
  }

  /** Puts the whole stack in memory, and tells where it is. */
  save(): { code: Code; words: Value; depth: Value } {
    if (this.spills)
      return { code: [], words: add(this.base, DEEP), depth: shr(sub(DEEP_END, this.base), 1) };
    return {
      code: Array.from({ length: this.saved }, (_, slot) =>
        store16(0, this.locals.named(slot), SAVED_SLOTS + 2 * slot),
      ),
      words: SAVED_SLOTS,
      depth: this.saved === 0 ? 0 : this.locals.named("depth"),
    };
  }

  private get base(): Variable {
    return this.locals.named("base");
  }

  private get hasSpilled(): Value {
    return gt(DEEP_END, this.base);
  }

  /** What popping an empty stack gives, as in the interpreter. */
  private get underneath(): Value {
    return this.locals.count > 0 ? this.locals.own(this.locals.count) : 0;
  }

  private pushDeep(value: Value): Code {
    return [
      when(isFull(this.base, DEEP_END), fault("the stack overflowed")),
      store16(DEEP_END, value, DEEP),
      increase(DEEP_END, 2),
    ];
  }
}
