import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { describeWith, program } from "../../../test/needs.js";
import { fuzz } from "../../../test/stories/fuzz.js";
import { randomStory } from "../../../test/stories/random-story.js";
import { storyFromCode, storyFromInform } from "../../../test/stories/tiny-story.js";
import { cacheCode, fillCache, loadStory, Machine } from "../index.js";

const lamplighter = readFileSync(new URL("../../../stories/lamplighter.z5", import.meta.url));
const COMMANDS = ["take all", "east", "undo", "look", "west", "drop all", "xyzzy", "i", "score", "x me"];

/** Stories are shared by their content, so a copy with another serial number starts afresh. */
let copies = 0;
function machineOn(file: Buffer, isWritable = true) {
  const bytes = Buffer.from(file);
  bytes.write(String(++copies).padStart(6, "0"), 0x12);
  const story = loadStory(bytes);
  const writes: Uint8Array[] = [];
  cacheCode(story, {
    read: () => null,
    isWritable: () => isWritable,
    write: (written) => writes.push(written),
  });
  return { machine: new Machine(story), writes };
}

/** All that can be seen of each turn. */
function record(machine: Machine, inputs: string[], budget?: number) {
  const attempt = (play: () => string) => {
    try {
      return [play(), machine.work, machine.snapshot().packed];
    } catch (error) {
      return (error as Error).message;
    }
  };
  return [
    attempt(() => machine.start(5)),
    ...inputs.map((input) => attempt(() => machine.send(input, { budget }))),
  ];
}

/** Interprets, then compiles what has run, then compiles all. */
function expectTheSameInEachTier(file: Buffer, inputs: string[], budget?: number) {
  const { machine } = machineOn(file);
  const interpreted = record(machine, inputs, budget);
  fillCache(machine.story);
  expect(record(machine, inputs, budget)).toEqual(interpreted);
  machine.compile();
  expect(record(machine, inputs, budget)).toEqual(interpreted);
  return interpreted;
}

it("gives the same text, work and states, interpreted or compiled", () => {
  expectTheSameInEachTier(lamplighter, [...COMMANDS, ...COMMANDS]);
});

it("hands over to the interpreter where compiled code has never been", () => {
  const { machine, writes } = machineOn(lamplighter);
  record(machine, Array(20).fill("wait"));
  fillCache(machine.story);
  const partly = record(machine, COMMANDS);
  expect(writes).toHaveLength(1);
  machine.compile();
  expect(record(machine, COMMANDS)).toEqual(partly);
});

it("compiles nothing for a cache that cannot be written", () => {
  const { machine, writes } = machineOn(lamplighter, false);
  record(machine, Array(20).fill("wait"));
  fillCache(machine.story);
  expect(writes).toEqual([]);
});

it("treats random code the same, interpreted or compiled", () => {
  const readKey = [0xf6, 0x7f, 1, 16];
  const code = fc.noBias(fc.uint8Array({ minLength: 60, maxLength: 200 }));
  fuzz(fc.tuple(fc.constantFrom(4, 5, 8), code), ([version, bytes]) => {
    const { machine } = machineOn(storyFromCode(version, [...readKey, ...bytes]));
    const interpreted = record(machine, ["a", "b"], 20_000);
    machine.compile();
    expect(record(machine, ["a", "b"], 20_000)).toEqual(interpreted);
  });
});

it("treats random routines the same, also on paths that were not run before compiling", () => {
  fuzz(randomStory, (file) => {
    const inputs = [..."abc1,d!e"];
    const interpreted = record(machineOn(file).machine, inputs, 3000);
    const { machine } = machineOn(file);
    record(machine, inputs.slice(0, 2), 3000);
    machine.compile();
    expect(record(machine, inputs, 3000)).toEqual(interpreted);
  });
});

describeWith([program("inform6")], "a program", () => {
  const storyOf = (turn: string, declarations = "") =>
    storyFromInform(`Global count; ${declarations}
      [ Main key; for (::) { @read_char 1 -> key; Turn(key); } ]; [ Turn key x y; ${turn} ];`);

  it("is compiled in the middle of a long turn, which counts once", () => {
    const { machine, writes } = machineOn(
      storyOf("print ++count; if (key == 'l') for (x = 0: x < 2000: x++) for (y = 0: y < 1000: y++) ;"),
    );
    machine.start(0);
    expect([machine.send("a"), writes.length]).toEqual(["1", 0]);
    expect([machine.send("l"), writes.length]).toEqual(["2", 1]);
    const { work } = machine;
    expect([machine.send("l"), machine.work, writes.length]).toEqual(["3", work, 1]);
  });

  it("overflows the stack at the same call in each tier", () => {
    const story = storyOf(
      "print Down(2490 + key - 'a');",
      "[ Down n; if (n) return Step(n - 1); return 7; ]; [ Step n; if (n) return Down(n - 1); return 7; ];",
    );
    const turns = expectTheSameInEachTier(story, [..."abcdefghijklmno"]).slice(1);
    expect(turns.map((turn) => (Array.isArray(turn) ? turn[0] : "!")).join("")).toBe("777777777!!!!!!");
  });

  it("has room for the deepest calls, however large their compiled frames", () => {
    const locals = [..."abcdefghijklmo"];
    const start = `n ${locals.join(" ")}; ${locals.map((name) => `${name} = n; @push n; @push n;`).join(" ")}`;
    const story = storyOf(
      "print Down(2490);",
      `[ Down ${start} First(n); if (n) return Down(n - 1); return 7; ];
      [ First ${start} Second(n); ]; [ Second ${start} Third(n); ]; [ Third ${start} ];`,
    );
    expect(expectTheSameInEachTier(story, ["a"])[1][0]).toBe("7");
  });

  const objects = Array.from(
    { length: 40 },
    (_, at) => `Object thing${at} ${at % 7 ? "" : "with size 3 has lit"};`,
  );

  it.each([
    [
      "by parent",
      "objectloop (x) if (x in thing3) print x, ' ';",
      "y = thing4 + key % 30; move y to thing3;",
    ],
    ["by property", "objectloop (x) if (x.&size) print x;", "if (key == 'p') (thing7.&size - 1)->0 = 0;"],
    ["by attribute", "objectloop (x has lit) print x;", "y = thing0 + key % 40; give y lit;"],
    ["by class", "objectloop (x ofclass Rare) print x;", "if (key == 'p') plain.&2-->0 = Rare;"],
    [
      "that pads a line",
      "@split_window 1; @set_window 1; print 1; spaces 9 * (key - 'b'); print 2;",
      "@erase_window 1;",
    ],
    [
      "that counts up",
      "@split_window 1; @set_window y; for (x = 3: x < key: x++) print (char) '-';",
      "y = key % 3; key = 9 * key - 880;",
    ],
  ])("skips the idle turns of a loop %s, and nothing shows it", (_, loop, change) => {
    const declarations = `Property size; Attribute lit; Class Rare; Class Common; Class Other;
      Object holder; ${objects.join(" ")} Common plain; Object both class Common Other Rare; Other last;`;
    const story = storyOf(`${change} ${loop} print x;`, declarations);
    const turns = expectTheSameInEachTier(story, [..."abcdefghijklmnopqrstuvwxyz"]);
    expect(turns.filter(Array.isArray).length).toBeGreaterThan(20);
  });

  it("compares without signs as the routine for that does, and leaves a near miss alone", () => {
    const compare = `if (x == y) rfalse; if (x < 0 && y >= 0) rtrue; if (x >= 0 && y < 0) return -1;
      if (x > y) rtrue; return -1;`;
    const story = storyOf(
      `for (x = 0: x < 6: x++) for (y = 0: y < 6: y++) {
        print Compare(values-->x, values-->y), NearMiss(values-->x, values-->y);
        if (Compare(values-->x, values-->y) < 0) print "<";
        if (Compare(values-->x, values-->y) > 0) print ">";
      }`,
      `Array values --> 0 1 77 $7fff $8000 $ffff;
      [ Compare x y; ${compare} ]; [ NearMiss x y; if (x == 77) return 5; ${compare} ];`,
    );
    expect(expectTheSameInEachTier(story, [..."aaaaaaaaaaaaaa"])[1][0]).toMatch(/^00-1-1</);
  });

  it("throws to a running or a waiting frame in each tier", () => {
    const story = storyOf(
      "for (x = 0: x < 5: x++) print Catcher(key), Catcher(0);",
      `[ Catcher key f; @catch -> f; Middle(f, key); return 1; ]; [ Middle f key; @push 3; Thrower(f, key); ];
      [ Thrower f key; if (key == 'w' && count++ == 2) @read_char 1 -> key; @throw 8 f; ];`,
    );
    const turns = expectTheSameInEachTier(story, [..."aaaaaaaaaaaawa"]);
    expect(turns.slice(-3).map(([text]) => text)).toEqual(["8888888888", "8888", "888888"]);
  });
});
