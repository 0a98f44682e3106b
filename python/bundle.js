// Bundles src/bridge, with the engine and the bundled game, into the folder that is given.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const [folder] = process.argv.slice(2);
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

buildSync({
  entryPoints: [inRepository("src/bridge/main.ts")],
  outfile: join(folder, "bridge.cjs"),
  bundle: true,
  platform: "node",
  target: "node20",
  // An ES module that imports node:process opens stdin, which makes the bridge's blocking reads fail.
  format: "cjs",
  // story-path.ts finds stories/ from its own place in the tree.
  define: { "import.meta.url": "storyPathUrl" },
  banner: {
    js: `"use strict"; const storyPathUrl = require("node:url").pathToFileURL(__dirname + "/dist/game/catalog/");`,
  },
});
cpSync(inRepository("stories"), join(folder, "stories"), {
  recursive: true,
  filter: (path) => /(stories|\.z\d)$/.test(path),
});
// The engine requires this only when a game is not found, in a way that esbuild cannot follow.
const lazy = "node_modules/fastest-levenshtein";
for (const file of ["package.json", "mod.js", "LICENSE.md"]) {
  cpSync(inRepository(`${lazy}/${file}`), join(folder, lazy, file));
}
cpSync(inRepository("LICENSE"), join(folder, "LICENSE"));
