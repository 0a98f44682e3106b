// Fills the folder that is given with the built npm package and the libraries that it needs.
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const [folder] = process.argv.slice(2);
const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const NEVER_RUN = /\.(map|[cm]?ts|tsx)$|(?<!licen[cs]e|notice)\.md$/i;

/** A library's own libraries are in the lock file too. */
function copy(path) {
  const from = inRepository(path);
  const isNeeded = (file) => !NEVER_RUN.test(file) && relative(from, file) !== "node_modules";
  cpSync(from, join(folder, path), { recursive: true, filter: isNeeded });
}

rmSync(folder, { recursive: true, force: true });
const { packages } = JSON.parse(readFileSync(inRepository("package-lock.json"), "utf8"));
// Optional libraries for other platforms are listed but not installed.
const libraries = Object.keys(packages).filter(
  (path) => path && !packages[path].dev && existsSync(inRepository(path)),
);
for (const path of ["package.json", "LICENSE", "dist", "data", "stories", ...libraries]) copy(path);
