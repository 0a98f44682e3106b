import { findChunk } from "./iff.js";

const ENTRY_BYTES = 12;
/** The usage and the number under which the resource index lists the code to run. */
const FIRST_CODE = Buffer.from("Exec\0\0\0\0", "latin1");

/** A Blorb file's code of one format, such as `ZCOD`. Of several, the index says which is to be run. */
export function blorbCode(file: Buffer, format: string): Buffer | undefined {
  const index = findChunk(file, "RIdx") ?? Buffer.alloc(0);
  const entry = index.indexOf(FIRST_CODE);
  const isListed = entry >= 0 && entry + ENTRY_BYTES <= index.length;
  const listed = isListed && findChunk(file, format, index.readUInt32BE(entry + FIRST_CODE.length));
  return listed || findChunk(file, format);
}
