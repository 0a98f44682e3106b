import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const LIBRARY = "/usr/share/inform6/library";

export const informLibrary =
  !spawnSync("inform6", ["-h"]).error && existsSync(LIBRARY) ? null : "inform6 or its library is missing";

export function compileInform(source: string | Buffer): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn-inform-"));
  try {
    writeFileSync(join(folder, "story.inf"), source);
    execFileSync("inform6", [`+include_path=${LIBRARY}`, "story.inf", "story.z"], { cwd: folder });
    return readFileSync(join(folder, "story.z"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
