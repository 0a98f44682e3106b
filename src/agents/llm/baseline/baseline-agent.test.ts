import { expect, it } from "vitest";
import { scriptedModel } from "../../../../test/models/scripted-model.js";
import { createEnvironment } from "../../../environment/index.js";
import { runTrajectory } from "../../../evaluation/index.js";
import { baselineAgent } from "./baseline-agent.js";

const call = (tool, args = {}) => `THOUGHT: Why not.\nTOOL: ${tool}\nARGS: ${JSON.stringify(args)}`;

async function play(replies, maxSteps = replies.length + 1) {
  const model = scriptedModel(replies);
  const environment = await createEnvironment("lamplighter", { maxSteps });
  const run = await runTrajectory({ environment, agent: baselineAgent(), model, seed: 1 });
  return { ...run, prompts: model.promptsFor("actor") };
}

it("plays a tool call, or a bare command", async () => {
  const { result, steps } = await play([
    call("play_action", { action: "east" }),
    "west",
    call("**inventory**"),
  ]);
  expect(result.commands).toEqual(["east", "west", "inventory", "wait"]);
  expect(steps[0].decision.reasoning).toBe("Why not.");
});

it("remembers three actions at 80 characters, and gets no free look", async () => {
  const { prompts } = await play([...Array(5).fill("look"), "jump"]);
  expect(prompts[5].match(/^> look -> .{80}…$/gm)).toHaveLength(3);
  expect(prompts[5].match(/^> /gm)).toHaveLength(3);
  expect(prompts[6]).not.toContain("##");
});

it("pays a step for memory and get_map, though the game does not move", async () => {
  const { prompts, result } = await play(["east", call("get_map"), call("memory"), "west"], 4);
  expect(prompts[2]).toMatch(/Explored Locations and Exits:[\s\S]*-> east -> /);
  expect(prompts[3]).toContain("- Location: ");
  expect(result).toMatchObject({ commands: ["east", "west"], ending: "agent stopped" });
});

it.each([[[call("teleport", { action: "east" })]], [[call("play_action")]], [Array(4).fill(call("memory"))]])(
  "takes the invalid-action path for %j",
  async (replies) => {
    expect((await play(replies)).steps[0]).toMatchObject({ invalid: true, command: "wait" });
  },
);
