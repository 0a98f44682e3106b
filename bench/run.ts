// `npm run bench` runs the two headline benchmarks; `npm run bench -- NAME [options]` runs any one.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

const suffix = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const [asked, ...options] = process.argv.slice(2);

if (asked !== undefined && !known.includes(asked)) {
  console.error(`There is no benchmark "${asked}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}
for (const name of asked === undefined ? ["engine", "valid-actions"] : [asked]) {
  const file = fileURLToPath(new URL(name + suffix, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file, ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}
