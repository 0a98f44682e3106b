import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, it } from "vitest";

export const sharedPath = (path = "") => fileURLToPath(new URL(`../../shared/${path}`, import.meta.url));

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
