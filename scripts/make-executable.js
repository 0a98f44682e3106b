// `npm link` marks the command as executable once, and each build writes the file anew.
import { chmodSync } from "node:fs";

chmodSync("dist/cli/main.js", 0o755);
