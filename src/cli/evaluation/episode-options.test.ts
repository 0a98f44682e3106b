import { Command } from "commander";
import { expect, it } from "vitest";
import { addEpisodeOptions, readEpisodeOptions } from "./episode-options.js";

it("keeps every item of a list that is given twice, and the last of any other value", () => {
  const typed = "--agent llm --without map --without planner,map --max-steps 3 --max-steps 4";
  const command = addEpisodeOptions(new Command()).parse(typed.split(" "), { from: "user" });
  expect(readEpisodeOptions(command)).toMatchObject({
    agentOptions: { without: ["map", "planner"] },
    maxSteps: 4,
  });
});
