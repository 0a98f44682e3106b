import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { corrupted, fuzz, truncated, worksOrFailsTyped } from "../../test/stories/fuzz.js";
import { storyFromCode } from "../../test/stories/tiny-story.js";
import { deserializeState, loadStory, Machine, serializeState } from "./index.js";
import { writeForm } from "./story/iff.js";

const playOn = (machine) => {
  for (const input of ["look", "undo", "take all"]) machine.send(input, { budget: 200_000 });
  serializeState(machine.snapshot());
};

describe("story formats", () => {
  const story = storyFromCode(5, [0xe5, 0x7f, 97, 0xba]);
  const blorb = (id, data) =>
    writeForm("IFRS", [
      { id: "AUTH", data: Buffer.from("odd") },
      { id, data },
    ]);

  it("plays the story inside a Blorb", () => {
    expect(loadStory(blorb("ZCOD", story)).hash).toBe(loadStory(story).hash);
  });

  it("plays the story that a Blorb's index lists as number 0", () => {
    const older = storyFromCode(5, [0xba, 0xba]);
    const index = Buffer.alloc(28, "\0\0\0\x02Exec\0\0\0\x01\0\0\0\x30Exec\0\0\0\0", "latin1");
    index.writeUInt32BE(48 + 8 + older.length, 24);
    const chunks = [older, story].map((data) => ({ id: "ZCOD", data }));
    const file = writeForm("IFRS", [{ id: "RIdx", data: index }, ...chunks]);
    expect(loadStory(file).hash).toBe(loadStory(story).hash);
    fuzz(fc.oneof(corrupted(file, 64), truncated(file)), (damaged) =>
      worksOrFailsTyped(() => loadStory(damaged)),
    );
  });

  it.each([
    ["version 6", storyFromCode(6, [0xba])],
    ["Glulx", Buffer.from("Glul".padEnd(100))],
    ["Glulx", blorb("GLUL", Buffer.from("Glul"))],
    ["cut short", blorb("ZCOD", story).subarray(0, 500)],
    ["only 0 bytes", Buffer.alloc(0)],
    ["no version number", Buffer.from("<!doctype html>".padEnd(100))],
    ["over the limit", Buffer.concat([story], 600_000)],
  ])("refuses a file and says: %s", (cause, bytes) => {
    expect(() => loadStory(bytes)).toThrow(
      expect.objectContaining({ name: "StoryFormatError", message: expect.stringContaining(cause) }),
    );
  });

  const repeated = (bytes, count) => Array.from({ length: count }, () => bytes).flat();
  /** Applies a one-operand opcode to each packed address from that of `rest` on. */
  const toEachAddress = (opcode, rest) => [
    ...Buffer.concat([Buffer.of(0xcd, 0x4f, 16, 0x01, 0x80, opcode, 16, 0x95, 16, 0x8c, 0xff, 0xfb)], 0x100),
    ...rest,
  ];
  const nestedLoops = (depth) => [
    ...repeated([0xb4], depth),
    ...Array.from({ length: depth }, (_, level) => [
      0xa0,
      16,
      ((-5 * level - 3) >> 8) & 0x3f,
      -5 * level - 3,
    ]).flat(),
    0xba,
  ];

  it.each([
    ["ran on", toEachAddress(0xad, [...repeated([0x14, 0xa5], 40_000), 0x94, 0xa5])],
    ["a string has no end", toEachAddress(0xad, repeated([0x14, 0xa5], 60_000))],
  ])("halts code that is slow to decode: %s", (reason, code) => {
    expect(() => new Machine(loadStory(storyFromCode(5, code))).start(0)).toThrow(reason);
  });

  it.each([
    ["routines that overlap", toEachAddress(0xaf, [...repeated([0, 0xb4, 0x0d, 17], 3000), 0, 0xba])],
    ["deeply nested loops", nestedLoops(1500)],
  ])("leaves to the interpreter code that is slow to compile: %s", (_, code) => {
    const machine = new Machine(loadStory(storyFromCode(5, code)));
    machine.start(0);
    machine.compile();
    machine.start(0);
    expect(machine.prompt).toBe("quit");
  });

  it("survives random code", () => {
    const programs = fc.tuple(
      fc.constantFrom(1, 3, 4, 5, 8),
      fc.noBias(fc.uint8Array({ minLength: 60, maxLength: 200 })),
    );
    fuzz(programs, ([version, code]) =>
      worksOrFailsTyped(() => {
        const machine = new Machine(loadStory(storyFromCode(version, code)));
        machine.start(0);
        playOn(machine);
      }),
    );
  });
});

describeWith([sharedData], "damaged files", () => {
  const read = (file) => readFileSync(sharedPath(`games/${file}`));
  const played = () => {
    const machine = new Machine(loadStory(read("detective.z5")));
    machine.start(0);
    for (const input of ["take paper", "save", "west"]) machine.send(input);
    return machine;
  };

  it.each(["zork1.z5", "library.z5"])("a damaged %s plays or gives a typed error", (file) => {
    const bytes = read(file);
    fuzz(
      fc.oneof(corrupted(bytes), corrupted(bytes, 64), corrupted(bytes, 12_000), truncated(bytes)),
      (story) =>
        worksOrFailsTyped(() => {
          const machine = new Machine(loadStory(story));
          machine.start(0);
          playOn(machine);
        }),
    );
  });

  it("refuses a damaged snapshot", () => {
    const machine = played();
    const bytes = serializeState(machine.snapshot());
    fuzz(fc.oneof(corrupted(bytes), truncated(bytes)), (damaged) => {
      fc.pre(!damaged.equals(bytes));
      expect(() => deserializeState(machine.story, damaged)).toThrow(
        expect.objectContaining({ name: "SnapshotError" }),
      );
    });
    expect(() => deserializeState(loadStory(read("zork1.z5")), bytes)).toThrow(/another story/);
  });

  it("survives a snapshot that was damaged before it got its checksum", () => {
    const machine = played();
    const bytes = serializeState(machine.snapshot());
    fuzz(corrupted(inflateSync(bytes.subarray(20))), (body) =>
      worksOrFailsTyped(() => {
        machine.restore(
          deserializeState(machine.story, Buffer.concat([bytes.subarray(0, 20), deflateSync(body)])),
        );
        playOn(machine);
      }),
    );
  });

  it("survives a damaged saved game", () => {
    const machine = played();
    const before = machine.snapshot();
    fuzz(fc.oneof(corrupted(machine.savedGame), truncated(machine.savedGame)), (save) =>
      worksOrFailsTyped(() => {
        machine.restore(before);
        machine.savedGame = save;
        machine.send("restore", { budget: 200_000 });
        playOn(machine);
      }),
    );
  });
});
