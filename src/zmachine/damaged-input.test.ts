import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { storyFromCode } from "../../test/tiny-story.js";
import { deserializeState, loadStory, Machine, serializeState } from "./index.js";
import { writeForm } from "./story/iff.js";

const TYPED = ["StoryFormatError", "SnapshotError", "EmulatorHaltedError"];
const numRuns = Number(process.env.LANTHORN_FUZZ_RUNS ?? 60);

function worksOrFailsTyped(action) {
  try {
    action();
  } catch (error) {
    if (!TYPED.includes(error.name)) throw error;
  }
}

/** `bytes` with some of its first `span` bytes changed. */
const corrupted = (bytes, span = bytes.length) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(span - 1)), fc.nat(255)), { minLength: 1, maxLength: 30 })
    .map((changes) => {
      const copy = Buffer.from(bytes);
      for (const [at, value] of changes) copy[at] = value;
      return copy;
    });
const truncated = (bytes) => fc.nat(bytes.length - 1).map((length) => bytes.subarray(0, length));
const check = (inputs, body) =>
  fc.assert(fc.property(inputs, body), { seed: 2, numRuns, endOnFailure: true });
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

  it("survives random code", () => {
    const programs = fc.tuple(
      fc.constantFrom(1, 3, 4, 5, 8),
      fc.noBias(fc.uint8Array({ minLength: 60, maxLength: 200 })),
    );
    check(programs, ([version, code]) =>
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
    check(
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
    check(fc.oneof(corrupted(bytes), truncated(bytes)), (damaged) => {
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
    check(corrupted(inflateSync(bytes.subarray(20))), (body) =>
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
    check(fc.oneof(corrupted(machine.savedGame), truncated(machine.savedGame)), (save) =>
      worksOrFailsTyped(() => {
        machine.restore(before);
        machine.savedGame = save;
        machine.send("restore", { budget: 200_000 });
        playOn(machine);
      }),
    );
  });
});
