import { expect, it, onTestFinished, vi } from "vitest";
import { walkthroughs } from "../../../bench/support/reference.js";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { overStdio } from "../../../test/programs/mcp-client.js";
import { llmAgent } from "../../agents/index.js";
import { checkEnvironment, createEnvironment } from "../../environment/index.js";
import { runTrajectory } from "../../evaluation/index.js";
import { createMcpEnvironment } from "./mcp-environment.js";

it("keeps the Environment contract", async () => {
  const { client } = await overStdio(["--valid-actions"]);
  const environment = await createMcpEnvironment(client, "lamplighter");
  await expect(
    checkEnvironment(environment, { actions: ["take all", "east", "south"] }),
  ).resolves.toBeUndefined();
});

it("outlives the server's cap and its closing of games", async () => {
  const { client, call } = await overStdio(["--max-games", "16"]);
  const calls = vi.spyOn(client, "callTool");
  const environment = await createMcpEnvironment(client, "lamplighter");
  const { state } = await environment.reset({ seed: 1 });
  const { nextState } = await environment.step(state, { text: "take lanthorn" });
  const inventory = () => environment.aids.peek(nextState, "inventory");
  await Promise.all(Array.from({ length: 20 }, () => environment.reset()));
  expect(await inventory()).toContain("lanthorn");

  await call("close_game", { gameId: calls.mock.lastCall[0].arguments.gameId });
  expect(await inventory()).toContain("lanthorn");
  await environment.close();
  // All the places are free again.
  for (let game = 0; game < 16; game++) await call("new_game");
});

it("takes any text for a command, as a game does", async () => {
  const remote = await createMcpEnvironment((await overStdio()).client, "lamplighter");
  const replies = [remote, await createEnvironment("lamplighter")].map(async (environment) => {
    const { state } = await environment.reset({ seed: 1 });
    const { nextState } = await environment.step(state, { text: `take\r\nlanthorn${" ".repeat(600)}now` });
    return nextState.observation.messages.at(-1).content;
  });
  expect(await replies[0]).toBe(await replies[1]);
});

describeWith([sharedData], "in a menu", () => {
  it("shows what a game's own environment does", async () => {
    const remote = await createMcpEnvironment((await overStdio()).client, "lostpig");
    const menus = [remote, await createEnvironment(sharedPath("games/lostpig.z8"))].map(
      async (environment) => {
        const { nextState } = await environment.step((await environment.reset()).state, { text: "help" });
        return nextState.observation.text;
      },
    );
    expect(await menus[0]).toBe(await menus[1]);
  });
});

describeWith([sharedData], "with every aid on, a model that answers with the walkthrough", () => {
  async function play(environment, { seed, steps }) {
    let next = 0;
    const server = await startModelServer(({ messages }) =>
      JSON.stringify(messages.at(-1)).includes("What do you type next?")
        ? `ACTION: ${steps[next++].command}`
        : "GOALS: go on",
    );
    onTestFinished(() => server.close());
    // Valid actions at every step of a long game are left to `npm run bench -- agent --valid-actions`.
    const agent = llmAgent({ validActions: steps.length < 50, undo: true, notes: true });
    const { result } = await runTrajectory({ environment, agent, model: server.model, seed });
    return { result, prompts: server.requests.map(({ messages }) => messages) };
  }

  it.each(["lostpig", "905"])("reaches its score on %s, directly and through MCP", async (name) => {
    const [walkthrough] = walkthroughs(name);
    const options = { maxSteps: walkthrough.steps.length };
    const { client } = await overStdio(["--valid-actions"]);
    const direct = await play(
      await createEnvironment(sharedPath(`games/${walkthrough.file}`), options),
      walkthrough,
    );
    const remote = await play(await createMcpEnvironment(client, name, options), walkthrough);
    expect(direct.result).toMatchObject({ score: walkthrough.steps.at(-1).score, invalidActions: 0 });
    expect(remote).toEqual(direct);
  });
});
