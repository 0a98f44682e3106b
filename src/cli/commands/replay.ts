import { Command } from "commander";
import type { Step } from "../../agents/agent.js";
import { parseSeed } from "../../game/seed.js";
import { printable } from "../../text/printable.js";
import { describeResult, describeStep } from "../evaluation/describe.js";
import { parsed } from "../parsed.js";

export default new Command("replay")
  .description("play a recording or a list of commands again, and verify its scores")
  .argument("<file>", "a trajectory, the output of `run --json`, or one command a line")
  .option("--game <game>", "the game of a plain list, or where a recording's story file is now")
  .option("--env <file>", "your own environment, for a recording that was played in it")
  .option("--seed <n>", "for a plain list (default: the game's benchmark seed)", parsed(parseSeed))
  .option("--json", "print the result as one JSON object")
  .option("--quiet", "print the result without the transcript")
  .action(async (file: string, { game, env, seed, json, quiet = json }) => {
    const { replay } = await import("../../evaluation/replay.js");
    let previous: Step | undefined;
    const transcript = {
      onStart: (opening: string) => console.log(`${printable(opening)}\n`),
      onStep(step: Step) {
        console.log(describeStep(step, previous));
        previous = step;
      },
    };
    const result = await replay(file, { game, env, seed, ...(quiet ? {} : transcript) });
    const verdict = result.verified
      ? "Verified: the game gives what was recorded."
      : result.recordedBy
        ? `Shown as recorded, and not verified: this episode was played by the rules of Lanthorn ${printable(result.recordedBy)}.`
        : "The file has no scores to verify.";
    console.log(json ? JSON.stringify(result) : `${describeResult(result)}\n${verdict}`);
  });
