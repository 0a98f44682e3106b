import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { storyFromCode, TINY } from "../../../test/stories/tiny-story.js";
import { loadStory, Machine, routineSource } from "../index.js";

const word = (value) => [(value >> 8) & 255, value & 255];
const STEPS = 40;

/**
 * Each node prints its letter, perhaps waits for a key, perhaps leaves a word on the stack, and then goes one of
 * two ways according to a bit of a counter. Most such graphs are irreducible.
 */
const graphs = fc.integer({ min: 1, max: 14 }).chain((size) =>
  fc.array(
    fc.record({
      ifSet: fc.nat(size - 1),
      ifClear: fc.nat(size - 1),
      bit: fc.constantFrom(1, 2, 4),
      waits: fc.boolean(),
      litters: fc.boolean(),
    }),
    { minLength: size, maxLength: size },
  ),
);

function assemble(nodes) {
  const size = 23;
  const body = nodes.flatMap(({ ifSet, ifClear, bit, waits, litters }, index) => [
    ...[0x05, 1, STEPS, 0xc1], // inc_chk l1 STEPS ?rtrue
    ...[0xe5, 0x7f, 97 + index], // print_char
    ...(waits ? [0xf6, 0x7f, 1, 2] : [0xb4, 0xb4, 0xb4, 0xb4]), // read_char -> l2
    ...(litters ? [0xe8, 0x7f, 7] : [0xb4, 0xb4, 0xb4]), // push 7
    ...[0x47, 1, bit, ...word(0x8000 | (((ifSet - index) * size - 19 + 2) & 0x3fff))], // test l1 bit ?ifSet
    ...[0x8c, ...word((ifClear - index) * size - 22 + 2), 0xb4], // jump
  ]);
  return storyFromCode(5, [0x8f, ...word((TINY.code + 4) / 4), 0xba, 2, ...body]);
}

function walk(nodes) {
  let text = "";
  for (let counter = 1, at = 0; counter <= STEPS; counter++) {
    text += String.fromCharCode(97 + at) + (nodes[at].waits ? "|" : "");
    at = counter & nodes[at].bit ? nodes[at].ifSet : nodes[at].ifClear;
  }
  return text;
}

describe("the compiler", () => {
  it("follows any flow graph, also when resumed in the middle of it", () => {
    fc.assert(
      fc.property(graphs, (nodes) => {
        const machine = new Machine(loadStory(assemble(nodes)));
        for (const _ of ["interpreted", "compiled"]) {
          let text = machine.start(0);
          while (machine.prompt === "key") text += `|${machine.send("")}`;
          expect(text).toBe(walk(nodes));
          machine.compile();
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it("puts none of a story's text in the source", () => {
    // A routine that prints "evil".
    const story = loadStory(
      storyFromCode(5, [0x8f, ...word((TINY.code + 4) / 4), 0xba, 0, 0xb3, 0x2b, 0x6e, 0xc4, 0xa5]),
    );
    expect(new Machine(story).start(0)).toBe("evil\n");
    const source = routineSource(story, TINY.code + 4);
    expect(source).toContain(`i32.const ${TINY.code + 6}\n  call $print_string`);
    expect(source).not.toContain("evil");
  });

  it("runs code in dynamic memory as it is at each call", () => {
    const call = [0x8f, ...word(TINY.data / 4)];
    const patch = [0xe2, 0x17, ...word(TINY.data), 3, 98];
    const story = storyFromCode(5, [...call, ...patch, ...call, 0xba], [0, 0xe5, 0x7f, 97, 0xb0]);
    expect(new Machine(loadStory(story)).start(0)).toBe("ab");
  });

  it("reads and writes variables that are named at run time", () => {
    const story = storyFromCode(3, [
      ...[0x0d, 16, 17], // store g0 17
      ...[0x4d, 16, 41], // store [g0] 41
      ...[0xa5, 16], // inc [g0]
      ...[0xae, 16, 0], // load [g0] -> sp
      ...[0xe6, 0xbf, 0, 0xba], // print_num sp
    ]);
    expect(new Machine(loadStory(story)).start(0)).toBe("42");
  });

  it("jumps by an offset that is known only at run time", () => {
    const story = storyFromCode(5, [0x0d, 16, 5, 0xac, 16, 0xe5, 0x7f, 97, 0xe5, 0x7f, 98, 0xba]);
    expect(new Machine(loadStory(story)).start(0)).toBe("b");
  });

  it.each([
    [1, [2, 6, 7, 4, 8, 9, 1, 5, 10], "AbCD\ne"],
    [2, [3, 7, 5, 8, 9, 4, 6, 5, 5], "\n01a"],
    [3, [4, 6, 7, 5, 6, 1, 28, 5, 8], "Ab<0"],
  ])("shifts alphabets as version %i does", (version, codes, text) => {
    const words = [0, 3, 6].flatMap((at) =>
      word((at === 6 ? 0x8000 : 0) | (codes[at] << 10) | (codes[at + 1] << 5) | codes[at + 2]),
    );
    expect(new Machine(loadStory(storyFromCode(version, [0xb2, ...words, 0xba]))).start(0)).toBe(text);
  });
});
