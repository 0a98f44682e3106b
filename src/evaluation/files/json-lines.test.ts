import { join } from "node:path";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { workspace } from "../../../test/spawn-cli.js";
import { openJournal } from "./json-lines.js";

// As on Windows, where a descriptor that appends cannot truncate.
vi.mock("node:fs", async (original) => ({ ...(await original()), ftruncateSync: undefined }));

it("keeps exactly the whole lines of a file that was cut at any byte", () => {
  const { folder, read, write } = workspace();
  const property = fc.property(fc.array(fc.string({ unit: "grapheme" })), fc.nat(), (texts, at) => {
    const lines = texts.map((text) => JSON.stringify({ text }));
    const bytes = Buffer.from(`${lines.join("\n")}\n`.trimStart());
    const cut = bytes.subarray(0, at % (bytes.length + 1));
    const whole = lines.filter(
      (_, index) => Buffer.byteLength(lines.slice(0, index + 1).join("\n")) <= cut.length,
    );
    write("journal", cut);
    const journal = openJournal(join(folder, "journal"));
    journal.append("{}");
    journal.close();
    expect(journal.lines).toEqual(whole);
    expect(read("journal")).toBe(`${[...whole, "{}"].join("\n")}\n`);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
