import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const RENEW_MS = 1000;
/** A lock that has not been renewed for this long has no holder. */
const STALE_MS = 15_000;
const LOOK_MS = 200;

const heldHere = new Set<string>();

/** Where a process id has its meaning. Containers can share a host name, but each has its own ids. */
const idSpace = () => String(statSync("/proc/self/ns/pid", { throwIfNoEntry: false })?.ino ?? "");

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

function renewedAt(lock: string) {
  try {
    // Opening it makes a network file system look again, and not answer from its cache.
    readdirSync(lock);
    return changedAt(lock);
  } catch {
    return undefined;
  }
}

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Who the note beside a lock names. Only of a process on this machine can we ask whether it `lives`. */
function readHolder(note: string): { name: string; lives?: boolean } {
  const [pid, host, space = idSpace()] = existsSync(note) ? readFileSync(note, "utf8").split(" ") : [];
  if (!host) return { name: "Another process" };
  if (host !== hostname() || space !== idSpace()) return { name: `Process ${pid} on ${host}` };
  const isSinceBoot = (changedAt(note) ?? 0) > Date.now() - uptime() * 1000;
  const lives = Number(pid) === process.pid ? heldHere.has(note) : isAlive(Number(pid));
  // An older note may name an id that is now another's, or the clock may have been set since.
  return { name: `Process ${pid}`, lives: lives && !isSinceBoot ? undefined : lives };
}

export function isLocked(folder: string, name: string): boolean {
  const note = join(folder, `${name}.lock`);
  return readHolder(note).lives ?? Date.now() - (renewedAt(`${note}.held`) ?? 0) < STALE_MS;
}

// The library's exit hook would let this signal end the process, where Node has the write fail instead.
const ignoreFileLimit = () => {};

/**
 * Keeps a second process out of a folder, on this machine or any that shares it, and gives the function that
 * unlocks it. A dead process holds no lock. `onLost` is called if another took this one for dead.
 */
export async function lockFolder(folder: string, name: string, onLost: (error: Error) => void) {
  const { lockSync } = (await import("proper-lockfile")).default;
  process.off("SIGXFSZ", ignoreFileLimit).on("SIGXFSZ", ignoreFileLimit);
  mkdirSync(folder, { recursive: true });
  const note = join(folder, `${name}.lock`);
  const lockfilePath = `${note}.held`;
  let isLost = false;

  function take() {
    const onCompromised = () => {
      isLost = true;
      onLost(new Error(`The lock on ${folder} was removed, or another process has taken it over.`));
    };
    try {
      return lockSync(note, {
        lockfilePath,
        realpath: false,
        stale: STALE_MS,
        update: RENEW_MS,
        onCompromised,
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ELOCKED") return null;
      throw error;
    }
  }

  const [firstSeen, began] = [renewedAt(lockfilePath), performance.now()];
  for (; ; await sleep(LOOK_MS)) {
    const { name: holder, lives } = readHolder(note);
    if (lives) throw new Error(`${holder} is running in ${folder}. If that is not so, delete ${note}.`);
    // A holder that cannot be asked shows by renewing its lock that it lives, however its clock is set.
    const renewed = renewedAt(lockfilePath);
    const waited = performance.now() - began;
    if (lives === undefined && renewed !== undefined) {
      if (renewed !== firstSeen) throw new Error(`${holder} is running in ${folder}.`);
      if (waited < 3 * RENEW_MS) continue;
    }
    if (lives === false || waited > STALE_MS) rmSync(lockfilePath, { recursive: true, force: true });
    const release = take();
    if (!release) continue;
    writeFileSync(note, `${process.pid} ${hostname()} ${idSpace()}`);
    heldHere.add(note);
    return () => {
      if (!heldHere.delete(note) || isLost) return;
      rmSync(note, { force: true });
      release();
    };
  }
}
