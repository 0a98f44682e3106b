import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { workspace } from "../../test/spawn-cli.js";
import { readUserText } from "./read-user-text.js";

function saved(content: string | Uint8Array) {
  const { folder, write } = workspace();
  write("mon café.txt", content);
  return join(folder, "mon café.txt");
}

it("drops a byte-order mark", () => {
  expect(readUserText(saved("\uFEFFcafé\r\n"), 1)).toBe("café\r\n");
});

it.each(["latin1", "utf16le"] as const)("refuses %s, which would be misread", (encoding) => {
  expect(() => readUserText(saved(Buffer.from("take café", encoding)), 1)).toThrow("Save it as UTF-8");
});

it("refuses a missing file, a folder and a file past the limit", () => {
  const path = saved("");
  truncateSync(path, 1e6 + 1);
  expect(() => readUserText(path, 1)).toThrow("over the limit of 1 MB");
  expect(() => readUserText(`${path}.gone`, 1)).toThrow("There is no file");
  expect(() => readUserText(join(path, ".."), 1)).toThrow("is a folder");
});
