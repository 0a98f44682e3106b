import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Addresses in a story made by `storyFromCode`. */
export const TINY = { globals: 0x100, buffer: 0x300, data: 0x380, code: 0x500 };

/** A story with no objects or words, that starts at the first byte of `code`. */
export function storyFromCode(version, code, data = []) {
  const story = Buffer.concat([Buffer.alloc(TINY.code), Buffer.from(code)]);
  story[0] = version;
  const header = { 6: TINY.code, 8: 0x4f0, 10: 0x400, 12: TINY.globals, 14: 0x480, 24: 0x40 };
  for (const [address, value] of Object.entries(header)) story.writeUInt16BE(value, Number(address));
  story[TINY.buffer] = 40;
  story.set(data, TINY.data);
  return story;
}

/** Compiles Inform 6 source that uses no library. */
export function storyFromInform(source, version = 5) {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn-inform-"));
  try {
    writeFileSync(join(folder, "story.inf"), source);
    execFileSync("inform6", [`-v${version}`, "-Cu", "-~S", "-w", "story.inf", "story.z"], { cwd: folder });
    return readFileSync(join(folder, "story.z"));
  } catch (error) {
    throw new Error(String(error.stdout ?? error));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
