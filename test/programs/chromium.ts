import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const executablePath =
  process.env.LANTHORN_CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** A need for `describeWith`. */
export const browser = executablePath
  ? null
  : "chromium is not on the PATH, and LANTHORN_CHROMIUM is not set";

export function launchChromium() {
  if (browser) throw new Error(browser);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
