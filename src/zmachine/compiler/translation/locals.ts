import { ROUTINE_PARAMETERS } from "../../core/calls.js";
import {
  br,
  type Code,
  type Label,
  local,
  ret,
  set,
  sub,
  type Value,
  type Variable,
} from "../../wasm/code.js";

/** Where a routine is written out inside its caller. */
export interface Inlined {
  caller: Locals;
  result: Variable;
  done: Label;
  /** The caller's code for a callee that has unwound. */
  unwind: () => Code;
}

/** Every routine in a function shares the fuel. */
export const FUEL_LEFT = local(0);

/** A routine's variables. The function's parameters come first; the others are made when first named. */
export class Locals {
  /** How many callers it is written out in. */
  readonly level: number;
  private readonly root: Locals;
  private made: number;
  /** By level: routines that are inlined at the same level share their variables. */
  private readonly byName: Map<string | number, Variable>[] = [];

  constructor(
    /** How many locals the routine itself has. */
    readonly count: number,
    readonly inlined?: Inlined,
  ) {
    this.level = inlined ? inlined.caller.level + 1 : 0;
    this.root = inlined?.caller.root ?? this;
    this.made = Math.max(count + 2, ROUTINE_PARAMETERS);
  }

  /** How many the function has beside its parameters. */
  get declared(): number {
    return this.made - ROUTINE_PARAMETERS;
  }

  get numbers(): number[] {
    return Array.from({ length: this.count }, (_, index) => index + 1);
  }

  /** The depth of calls, and the count of arguments in its low three bits. */
  get nesting(): Variable {
    return this.own(0);
  }

  own(number: number): Variable {
    return this.inlined ? this.named(-1 - number) : local(number + 1);
  }

  /** A number from 0 names a slot of the evaluation stack. */
  named(name: string | number): Variable {
    const { root, level } = this;
    root.byName[level] ??= new Map();
    let variable = root.byName[level].get(name);
    if (!variable) {
      variable = local(root.made++);
      root.byName[level].set(name, variable);
    }
    return variable;
  }

  exit(result: Value, work: Value): Code {
    const left = sub(FUEL_LEFT, work);
    if (!this.inlined) return ret(result, left);
    return [set(this.inlined.result, result), set(FUEL_LEFT, left), br(this.inlined.done)];
  }
}
