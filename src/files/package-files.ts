import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file of this package, by its path from the root. The caller's own place differs between source and bundle. */
export const packageFile = (path: string): string =>
  join(dirname(createRequire(import.meta.url).resolve("lanthorn/package.json")), path);

/** The built module that a worker thread runs. scripts/bundle.js lists them. */
export const threadFile = (name: string): string => packageFile(`dist/threads/${name}.js`);
