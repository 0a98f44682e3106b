import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { cacheFile } from "./cache-file.js";

/**
 * Loads a CommonJS bundle, with V8's bytecode from the cache: parsing would take a third of the time to a game's first
 * text, and Node 20 has no such cache of its own. The bundle calls `keepBytecode` to have it written.
 */
export function loadScript(filename: string): unknown {
  const require = createRequire(filename);
  // Only Node's own loader reads a source map.
  if (process.sourceMapsEnabled) return require(filename);
  const source = readFileSync(filename);
  const file = cacheFile(`${crc32(source, crc32(filename))}-${process.version}-${process.arch}.bytecode`);
  const cachedData = file.read() ?? undefined;
  const script = new Script(`(function (exports, require, __filename, keepBytecode) {${source}\n})`, {
    filename,
    cachedData,
  });
  const exports = {};
  script.runInThisContext()(exports, require, filename, () => {
    if ((!cachedData || script.cachedDataRejected) && file.isWritable())
      file.write(script.createCachedData());
  });
  return exports;
}
