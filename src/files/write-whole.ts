import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** What Windows answers while a reader or a virus scanner has either file open. */
const IN_USE = ["EPERM", "EACCES", "EBUSY"];
const RETRY_MS = 25;
const MOST_RETRIES = 120;

function replace(draft: string, path: string, mostRetries: number) {
  for (let retries = 0; ; retries++) {
    try {
      return renameSync(draft, path);
    } catch (error) {
      if (retries >= mostRetries || !IN_USE.includes((error as NodeJS.ErrnoException).code ?? ""))
        throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Writes a file so that no reader, and no crash, ever meets half of it. It `waits` for one that is in use. */
export function writeWhole(path: string, data: Uint8Array | string, { waits = true } = {}): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, data);
    replace(draft, path, waits ? MOST_RETRIES : 0);
  } finally {
    rmSync(draft, { force: true });
  }
}
