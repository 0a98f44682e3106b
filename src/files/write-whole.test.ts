import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { workspace } from "../../test/spawn-cli.js";
import { writeWhole } from "./write-whole.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

it("waits for a file that Windows says is in use, and for no other fault", () => {
  const { folder, read } = workspace();
  renameSync.mockImplementationOnce(failing("EPERM")).mockImplementationOnce(failing("EBUSY"));
  writeWhole(join(folder, "file"), "first");
  renameSync.mockImplementationOnce(failing("EIO"));
  expect(() => writeWhole(join(folder, "file"), "second")).toThrow("EIO");
  renameSync.mockImplementationOnce(failing("EPERM"));
  expect(() => writeWhole(join(folder, "file"), "third", { waits: false })).toThrow("EPERM");
  expect([readdirSync(folder), read("file")]).toEqual([["file"], "first"]);
});
