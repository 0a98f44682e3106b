import fc from "fast-check";
import { beforeAll, expect, it, vi } from "vitest";
import { walkthroughs } from "../../bench/support/reference.js";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { checkEnvironment, createEnvironment, listEnvironments, tagExtractor } from "./index.js";

async function play(environment, commands, start = { seed: 12 }) {
  let result = { nextState: (await environment.reset(start)).state };
  for (const text of commands) result = await environment.step(result.nextState, { text });
  return result;
}

it("passes the contract, which catches an environment that is not pure", async () => {
  const environment = await createEnvironment("lamplighter", { maxSteps: 3 });
  await checkEnvironment(environment, { actions: ["take all", "east", "west"] });

  const step = environment.step.bind(environment);
  let calls = 0;
  environment.step = (state, action) => step(state, calls++ > 2 ? { text: "sing" } : action);
  await expect(checkEnvironment(environment)).rejects.toThrow(/earlier state can be stepped again/);
});

it("names what is wrong with its arguments", async () => {
  await expect(createEnvironment("jericho:zrok1")).rejects.toThrow(/zork1/);
  await expect(createEnvironment([])).rejects.toThrow(/at least one/);
  await expect(createEnvironment("lamplighter", { maxSteps: 0 })).rejects.toThrow(/maxSteps/);
  await expect(createEnvironment("lamplighter", { prompts: { prefix: "" } })).rejects.toThrow(
    /validActionsPrefix/,
  );
  const environment = await createEnvironment("lamplighter");
  await expect(environment.reset({ taskIndex: 1 })).rejects.toThrow(/from 0 to 0/);
  await expect(environment.deserialize("{")).rejects.toMatchObject({ name: "SnapshotError" });
});

describeWith([sharedData], "over the suite", () => {
  beforeAll(() => void vi.stubEnv("LANTHORN_GAMES", sharedPath("games")));
  const toEgg = ["north", "north", "up", "take egg"];

  it("is made from a name, a list, a path or the whole suite", async () => {
    expect(listEnvironments()).toHaveLength(57);
    expect((await createEnvironment("jericho")).tasks.map((name) => `jericho:${name}`)).toEqual(
      listEnvironments(),
    );
    const environment = await createEnvironment([
      "jericho:zork1",
      "Detective",
      sharedPath("inputs/textworld.z8"),
    ]);
    expect(environment.tasks).toEqual(["zork1", "detective", "textworld"]);
    for (const taskIndex of [0, 1, 2]) await checkEnvironment(environment, { taskIndex });
  });

  it("shows the messages and keeps the hidden state", async () => {
    const { nextState, rewards } = await play(await createEnvironment("zork1"), toEgg);
    expect(nextState.observation.prompt).toContain("ZORK I");
    expect(nextState.observation.messages.slice(-2)).toEqual([
      { role: "assistant", content: "take egg" },
      { role: "user", content: "Taken." },
    ]);
    expect(nextState.hidden).toMatchObject({
      taskIndex: 0,
      gameName: "zork1",
      gameFile: sharedPath("games/zork1.z5"),
      episodeStep: 4,
      lastAction: "take egg",
      score: 5,
      prevScore: 0,
      maxScore: 350,
      moves: 4,
      validActions: [],
    });
    expect(rewards.byName("game_score")).toEqual({ name: "game_score", type: "step", reward: 5 });
  });

  it("truncates with the outcome, and adds extra rewards", async () => {
    const cost = ({ action }) => ({ name: "length", type: "step", reward: -action.text.length });
    const last = await play(await createEnvironment("zork1", { maxSteps: 4, extraRewards: [cost] }), toEgg);
    expect(last).toMatchObject({ truncated: true, terminated: false });
    expect([...last.rewards]).toEqual([
      { name: "game_score", type: "outcome", reward: 5 / 350 },
      { name: "length", type: "step", reward: -8 },
    ]);
  });

  it("applies the seed: the walkthrough wins with its own, and not with another", async () => {
    const [{ seed, steps }] = walkthroughs("zork1");
    const environment = await createEnvironment("zork1", { maxSteps: steps.length });
    const commands = steps.map(({ command }) => command);
    const last = await play(environment, commands, { seed });
    expect(last).toMatchObject({ terminated: true, truncated: false });
    expect(last.rewards.byName("game_score")).toMatchObject({ type: "outcome", reward: 1 });
    expect((await play(environment, commands, { seed: seed + 1 })).nextState.hidden.score).toBeLessThan(350);
  });

  it("keeps a reply with no command away from the game", async () => {
    const options = { answerExtractor: tagExtractor(), invalidActionObservation: "Use tags." };
    const { nextState, info } = await play(await createEnvironment("zork1", options), ["open mailbox"]);
    expect(info.invalidAction).toBe(true);
    expect(nextState.hidden).toMatchObject({ lastAction: "wait" });
    expect(nextState.observation.messages.map(({ content }) => content)).toEqual([
      "[invalid action]",
      "Use tags.\n\nTime passes...",
    ]);
    const still = await play(await createEnvironment("zork1", { ...options, advanceOnInvalid: null }), [
      "north",
    ]);
    expect(still.nextState.hidden).toMatchObject({ lastAction: null, moves: 0, episodeStep: 1 });
  });

  it("lists valid actions only when asked to", async () => {
    const prompts = { validActionsPrefix: "Available commands:" };
    const environment = await createEnvironment("zork1", { includeValidActions: true, prompts });
    const { state } = await environment.reset();
    expect(state.hidden.validActions).toContain("open mailbox");
    expect(state.observation.prompt).toContain(
      `Available commands:\n- ${state.hidden.validActions.join("\n- ")}`,
    );
    await checkEnvironment(environment);
  });

  it("raises a typed error when the emulator halts, and the state before it plays on", async () => {
    const environment = await createEnvironment("detective");
    const { state } = await environment.reset();
    await expect(environment.step(state, { text: "showverb eight" })).rejects.toMatchObject({
      name: "EmulatorHaltedError",
    });
    expect((await environment.step(state, { text: "look" })).nextState.hidden.episodeStep).toBe(1);
  });

  it("reads a state in an environment whose tasks are in another order", async () => {
    const { nextState } = await play(await createEnvironment("zork1"), toEgg);
    const other = await createEnvironment(["905", "zork1"]);
    const result = await other.step(await other.deserialize(JSON.stringify(nextState)), {
      text: "inventory",
    });
    expect(result.nextState.observation.text).toContain("egg");
    expect(result.nextState.hidden).toMatchObject({ taskIndex: 1, episodeStep: 5 });
  });

  it("gives any tree of concurrent steps the results of straight play", async () => {
    const environment = await createEnvironment("zork1");
    const move = fc.tuple(
      fc.nat(),
      fc.constantFrom("north", "east", "up", "take all", "open window", "west"),
    );
    const property = fc.asyncProperty(fc.array(move, { maxLength: 25 }), async (moves) => {
      const nodes = [{ path: [], result: play(environment, []) }];
      for (const [choice, text] of moves) {
        const { path, result } = nodes[choice % nodes.length];
        nodes.push({
          path: [...path, text],
          result: result.then(({ nextState }) => environment.step(nextState, { text })),
        });
      }
      for (const { path, result } of nodes) {
        expect((await result).nextState.observation).toEqual(
          (await play(environment, path)).nextState.observation,
        );
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describeWith([sharedData], "in a menu", () => {
  it("shows the menu, which the game draws in its upper window", async () => {
    const environment = await createEnvironment(sharedPath("games/lostpig.z8"));
    const { nextState } = await environment.step((await environment.reset()).state, { text: "help" });
    expect(nextState.observation.text).toMatch(
      /^ +Lost Pig\nN = next subject +P = previous.*> About this game.*<down>/s,
    );
  });
});
