import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";

const heldHere = new Set<string>();

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Keeps a second `eval` out of a folder, and gives the function that unlocks it. A dead process holds no lock. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, "run.lock");
  const mark = `${process.pid} ${hostname()}`;
  try {
    writeFileSync(path, mark, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    const [pid, host] = readFileSync(path, "utf8").split(" ");
    const held =
      Number(pid) === process.pid ? heldHere.has(path) : host === hostname() && isAlive(Number(pid));
    if (held) throw new Error(`Process ${pid} is running in ${folder}. If that is not so, delete ${path}.`);
    writeFileSync(path, mark);
  }
  heldHere.add(path);
  return () => {
    heldHere.delete(path);
    rmSync(path, { force: true });
  };
}
