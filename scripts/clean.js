// tsc never deletes, and the output of a source that is gone would be packed, or loaded as a command.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
