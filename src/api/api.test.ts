import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const sections = readFileSync("docs/api.md", "utf8").split("\n## ");
const paths = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith(".json"))
  .map((path) => `lanthorn${path.slice(1)}`);

it.each(paths)("%s exports just what the manual lists", async (path) => {
  const rows = sections.find((section) => section.startsWith(`\`${path}\``)).match(/^\|.*/gm);
  const listed = rows.flatMap((row) => row.split(" | ")[1].match(/(?<=`)\w+(?=`)/g) ?? []);
  expect(Object.keys(await import(path)).sort()).toEqual(listed.sort());
});

it("builds no test, and no test library, into the package", () => {
  expect(globSync("dist/**/*.test.*")).toEqual([]);
  expect(readFileSync("dist/THIRD-PARTY-NOTICES.txt", "utf8")).not.toMatch(/^vitest /m);
});
