import { Fault } from "../errors.js";
import type { Story } from "../story/story.js";
import { Charset, printable } from "../text/charset.js";
import { TextDecoder } from "../text/text-decoder.js";
import { WordEncoder } from "../text/word-encoder.js";
import { Budget } from "./budget.js";
import { Keyboard } from "./keyboard.js";
import { Memory } from "./memory.js";
import { ObjectTable } from "./object-table.js";
import { Objects } from "./objects.js";
import { Output } from "./output.js";
import { Random } from "./random.js";
import { copyTable, scanTable } from "./tables.js";

const MAX_STACK_WORDS = 32_768;

/** The machine's parts, and with them the names that compiled code can use. */
export function createServices(story: Story) {
  const memory = new Memory(story);
  const budget = new Budget();
  const charset = new Charset(story, memory);
  const decoder = new TextDecoder(story, memory, charset);
  const encoder = new WordEncoder(story.version, charset);
  const objects = new Objects(story, memory, decoder);
  const output = new Output(memory, charset, budget);
  const fail = (reason: string): never => {
    throw new Fault(reason);
  };

  return {
    story,
    memory,
    budget,
    charset,
    decoder,
    objects,
    objectTable: new ObjectTable(objects),
    output,
    props: objects.props,
    random: new Random(),
    keyboard: new Keyboard(story, { memory, charset, decoder, encoder }, budget),

    // Named on their own, these arrays become constants in V8's optimized code.
    bytes: memory.bytes,
    view: memory.view,
    dirty: memory.dirty,
    guards: memory.guards,
    propIndex: objects.props.index,

    printAt: (address: number) => output.print(decoder.at(address, budget)),
    printUnicode: (unit: number) => output.print(printable(unit)),
    checkUnicode: (unit: number) => (charset.has(unit) ? 3 : printable(unit) === "?" ? 0 : 1),
    scanTable: (value: number, table: number, count: number, form: number) => {
      budget.spend(count >> 2);
      return scanTable(memory, value, table, count, form);
    },
    copyTable: (source: number, target: number, size: number) => {
      budget.spend(Math.abs(size) >> 1);
      copyTable(memory, source, target, size);
    },
    shift: (value: number, places: number) =>
      (places >= 0 ? value << Math.min(places, 16) : value >> Math.min(-places, 16)) & 0xffff,
    push: (stack: number[], value: number) =>
      stack.push(value) > MAX_STACK_WORDS && fail("the stack overflowed"),
    divisionByZero: () => fail("it divided by zero"),
    illegal: (address: number) => fail(`an illegal instruction at ${address}`),
  };
}

export type Services = ReturnType<typeof createServices>;
