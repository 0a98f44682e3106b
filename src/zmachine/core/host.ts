// What the module asks of JavaScript. One import serves all, because V8 compiles a wrapper for each type of import.

import { typeOf } from "../wasm/binary.js";
import { after, type Code, call, drop, lt, set, sub, unreachable, type Value, when } from "../wasm/code.js";
import { func } from "./define.js";
import { FUEL } from "./layout.js";

export const Service = {
  fault: 0,
  interpreted: 1,
  continuation: 2,
  statusLine: 3,
  verify: 4,
} as const;

/** The reasons for a fault. Each # stands for a number. */
export const FAULTS = [
  "it ran on without asking for input",
  "it printed on without asking for input",
  "the stack overflowed",
  "it divided by zero",
  "it returned with no routine to return to",
  "an illegal instruction at #",
  "there is no routine at #",
  "a write to read-only memory at #",
  "there is no object #",
  "there is no attribute #",
  "object # has no property #",
  "the object tree is broken at object #",
  "output to memory is nested too deeply",
  "a string runs past the end of the story",
  "a string has no end",
] as const;

export const host = func("host", 4, (_, service, first, second, third) => [
  call<true>({ label: "import", index: 0, type: typeOf(4, 1) }, [service, first, second, third]),
]);

export const fault = (reason: (typeof FAULTS)[number], first: Value = 0, second: Value = 0): Code => [
  drop(host(Service.fault, FAULTS.indexOf(reason), first, second)),
  unreachable,
];

export const spend = (work: Value): Code => [
  owe(work),
  when(lt(FUEL, 0), fault("it ran on without asking for input")),
];

/** Counts work, and leaves it to the next `spend` to notice that the fuel is gone. */
export const owe = (work: Value): Code => set(FUEL, sub(FUEL, work));

/** A service that a story asks for itself. */
export const askHost = (service: number): Value => after(owe(4), host(service, 0, 0, 0));
