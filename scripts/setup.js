// Makes a fresh clone ready: installs the locked dependencies when they are missing or stale, and builds.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Standard output belongs to the command that follows, which may print JSON.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.error("Installing dependencies...");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
}
run("npm run --silent build");
