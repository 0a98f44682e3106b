import type { Command } from "commander";
import { wholeNumber } from "../../agents/parse-option.js";
import { parsed } from "../parsed.js";

/** The options that `eval` and `worker` share. */
export const addParallelOptions = (command: Command) =>
  command
    .option(
      "--concurrency <n>",
      "episodes at once (default: 8 with a model, else one a thread)",
      parsed(wholeNumber(1, 4096)),
    )
    .option(
      "--threads <n>",
      "worker threads (default: one a core, or fewer with a model)",
      parsed(wholeNumber(1, 1024)),
    );
