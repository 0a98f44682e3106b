import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, it } from "vitest";
import { sharedPath } from "./shared-path.js";

export { sharedPath };

/** Each need is `null` when it is met, and otherwise says what is missing. */
export const sharedData = existsSync(sharedPath("games")) ? null : "the test data in ../shared is missing";

export const program = (name: string) =>
  spawnSync(name, ["--version"], { stdio: "ignore", timeout: 20_000 }).error
    ? `${name} is not on the PATH`
    : null;

/** A `describe` that skips, with the reason, when a need is not met. With LANTHORN_NO_SKIP it fails instead. */
export function describeWith(needs: (string | null)[], name: string, body: () => void) {
  const missing = needs.filter(Boolean).join("; ");
  if (!missing) return describe(name, body);
  return it(name, (context) => {
    if (process.env.LANTHORN_NO_SKIP) throw new Error(missing);
    context.skip(missing);
  });
}
