import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";

/** The text of a file that a user named, or of the part that `keep` gives. Every refusal names the file and the cause. */
export function readUserText(
  path: string,
  largestMegabytes: number,
  keep = (bytes: Buffer) => bytes,
): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder, not a file.`);
  if (stats.size > largestMegabytes * 1e6)
    throw new RangeError(`${path} is over the limit of ${largestMegabytes} MB.`);
  const bytes = keep(readFileSync(path));
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}
