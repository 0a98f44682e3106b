import { describe, expect, it } from "vitest";
import { scriptedModel } from "../../../test/scripted-model.js";
import { createEnvironment } from "../../environment/index.js";
import { Episode, runTrajectory } from "../../evaluation/index.js";
import { llmAgent } from "./llm-agent.js";
import { PARTS } from "./options.js";

const TO_THE_FATAL_STEP = ["east", "north", "north", "west"];

async function play(replies, options = {}, { maxSteps = replies.length + 1, plan, notes } = {}) {
  const model = scriptedModel(replies, plan);
  const environment = await createEnvironment("lamplighter", { maxSteps });
  const run = await runTrajectory({ environment, agent: llmAgent(options), model, seed: 1, notes });
  const prompts = model.promptsFor("actor");
  return { ...run, model, prompts, last: prompts.at(-1), system: model.requests[0].system };
}

const section = (prompt, title) =>
  new RegExp(`^## ${title}.*\\n((?:.+\\n)+)`, "m").exec(prompt)?.[1].trimEnd();

describe("the prompt", () => {
  it("shows the room and the inventory at no cost", async () => {
    const { last, result } = await play(["take lanthorn"]);
    expect(section(last, "Inventory")).toContain("lanthorn");
    expect(section(last, "Look")).toBeDefined();
    expect(result.commands).toEqual(["take lanthorn", "wait"]);
  });

  it("skips the senses at a question", async () => {
    const { prompts } = await play(["quit", "no"]);
    expect(prompts.map((prompt) => prompt.includes("## Look"))).toEqual([true, false, true]);
    expect(prompts[1]).toContain("waiting for an answer");
  });

  it("grades the history, and keeps the latest result whole", async () => {
    const { last, steps } = await play(Array(35).fill("look"), { without: ["perception"] });
    const kept = section(last, "Recent moves")
      .split("\n")
      .map((line) => / -> (.*)…$/.exec(line)?.[1].length ?? 0);
    expect(kept).toEqual([...Array(20).fill(0), ...Array(7).fill(40), 100, 100, 100]);
    expect(last).toContain(steps[34].text);
  });

  it("takes all five sizes of the history as options", async () => {
    const sizes = { historyMoves: 4, recentMoves: 1, recentChars: 9, olderMoves: 2, olderChars: 5 };
    const { last } = await play(Array(6).fill("look"), sizes);
    expect(section(last, "Recent moves")).toMatch(/^> look\n> look\n> look -> .{5}…\n> look -> .{9}…$/);
  });

  it("recalls what was tried in this room, and in no other", async () => {
    const { prompts } = await play(["jump", "JUMP", "east", "sing", "west"]);
    expect(section(prompts[3], "Already tried")).toBeUndefined();
    expect(section(prompts[5], "Already tried")).toMatch(/^> JUMP \(2 times\) -> .+\n> east -> .+$/);
  });

  it("can key that by the look text, which changes with the room's contents", async () => {
    const { prompts } = await play(["jump", "take lanthorn"], { placeKey: "look" });
    expect(section(prompts[1], "Already tried")).toContain("> jump");
    expect(section(prompts[2], "Already tried")).toBeUndefined();
  });

  it("maps known and untried exits", async () => {
    const { last } = await play(["east", "up"]);
    const [before, here] = section(last, "Map").split("\n");
    expect(before).toMatch(/: east to .* \| untried: n s w /);
    expect(here).toMatch(/^Here: .* untried: north, /);
    expect(here).not.toContain("up,");
  });

  it("names unknown words and loops", async () => {
    const { prompts } = await play(["frobnicate the chest", "east", "west", "east", "west"]);
    expect(section(prompts[1], "Warnings")).toMatch(/: frobnicate\.$/);
    expect(prompts.map((prompt) => prompt.includes("in circles"))).toEqual([...Array(5).fill(false), true]);
  });

  it("offers only verbs that the game knows, in a system part that never changes", async () => {
    const { system, model } = await play(["east"], {
      prompts: { verbs: ["take X", "frobnicate X", "put X betwixt Y"] },
    });
    expect(system).toContain("worth trying: take X.");
    expect(model.requests.map((request) => request.system)).toEqual([system, system]);
  });

  it("shows valid actions only when asked to", async () => {
    expect(section((await play([], { validActions: true })).last, "Valid actions")).toContain("east");
    expect((await play([])).last).not.toContain("Valid actions");
  });

  it("stays within its bound with every input at its largest", async () => {
    const replies = Array.from({ length: 400 }, (_, index) => `examine ${"z".repeat(150)}${index}`);
    const options = {
      historyMoves: 1e4,
      recentMoves: 1e4,
      recentChars: 1e4,
      prompts: { role: "r".repeat(8000) },
    };
    const { model } = await play(replies, options, { plan: `GOALS: ${"g".repeat(1e5)}` });
    const sizes = model.requests.map(({ system, messages }) => system.length + messages[0].content.length);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(24_000);
    expect(Math.max(...sizes)).toBeGreaterThan(23_000);
  });

  it.each(PARTS)("changes when %s is off", async (part) => {
    const script = ["xyzzyplugh", "jump", "jump", ...Array(8).fill("wait")];
    const told = async (without) => {
      const { system, prompts } = await play(script, { without });
      return system + prompts.join();
    };
    expect(await told([part])).not.toBe(await told([]));
  });
});

describe("a reply", () => {
  it("is recorded with its candidates and reasoning", async () => {
    const { steps } = await play(["CANDIDATES: east; jump\nREASONING: Out.\nACTION: east"]);
    expect(steps[0].decision).toMatchObject({
      candidates: ["east", "jump"],
      reasoning: "Out.",
      text: "east",
    });
  });

  it("that is unusable takes the invalid-action path", async () => {
    const { steps, last } = await play(["I cannot help with that."]);
    expect(steps[0]).toMatchObject({ invalid: true, command: "wait" });
    expect(last).toContain("held no command");
  });
});

describe("/goto", () => {
  const OUT_AND_BACK = ["east", "south", "north", "west"];
  const farRoom = async () =>
    (await play(["east", "south"], {}, { maxSteps: 2 })).finalState.hidden.location.name;

  it("walks with no model call, pays for each move, and takes one line of history", async () => {
    const room = await farRoom();
    const { steps, last, result } = await play(
      [...OUT_AND_BACK, `/GoTo the ${room.toLowerCase()} (to fish)`],
      {},
      { maxSteps: 7 },
    );
    expect(result.commands).toEqual([...OUT_AND_BACK, "east", "south", "wait"]);
    expect(steps.map(({ calls }) => calls.length)).toEqual([1, 1, 1, 1, 1, 0, 1]);
    expect(section(last, "Recent moves").split("\n").slice(4)).toEqual([
      `> /goto ${room} -> Arrived at ${room}. (2 moves)`,
    ]);
  });

  it("goes on after a resume, as it would have", async () => {
    const whole = await play([...OUT_AND_BACK, `/goto ${await farRoom()}`], {}, { maxSteps: 7 });
    const model = scriptedModel([]);
    const environment = await createEnvironment("lamplighter", { maxSteps: 7 });
    const history = JSON.parse(JSON.stringify(whole.steps.slice(0, 5)));
    await (await Episode.start({ environment, agent: llmAgent(), model, seed: 1, history })).run();
    expect(model.promptsFor("actor")).toEqual([whole.last]);
  });

  it("says why it cannot walk", async () => {
    const { steps, last } = await play(["/goto Atlantis"]);
    expect(steps[0].invalid).toBe(true);
    expect(last).toContain("No visited room has that name");
  });

  it("leaves a plain go to to the game, and never sends it a slash", async () => {
    const { result } = await play(["go to chest", "/goto chest"], { without: ["goto"] });
    expect(result.commands).toEqual(["go to chest", "wait", "wait"]);
  });
});

describe("the planner", () => {
  const plannedAt = ({ steps }) =>
    steps.filter(({ calls }) => calls.some(({ purpose }) => purpose === "planner")).map(({ step }) => step);

  it("runs at intervals, and its plan reaches the actor and the next plan", async () => {
    const run = await play([], { planEvery: 3, stallAfter: 99 }, { maxSteps: 8, plan: "GOALS: find oil" });
    expect(plannedAt(run)).toEqual([4, 7]);
    expect(run.prompts.map((prompt) => prompt.includes("find oil"))).toEqual(
      [0, 0, 0, 1, 1, 1, 1, 1].map(Boolean),
    );
    expect(run.model.promptsFor("planner")[1]).toContain("find oil");
  });

  it("runs early when play stalls", async () => {
    const run = await play(["jump", "east"], { stallAfter: 3 }, { maxSteps: 7 });
    expect(plannedAt(run)).toEqual([6]);
    expect(run.model.promptsFor("planner")[0]).toContain("no new rooms for 3 moves");
  });

  it("plays a move that comes in place of a plan", async () => {
    const { steps } = await play([], { planEvery: 1 }, { maxSteps: 2, plan: "east" });
    expect(steps[1]).toMatchObject({ command: "east", calls: [{ purpose: "planner" }] });
    expect(steps[1].decision.plan).toBeUndefined();
  });
});

describe("options that results record", () => {
  it("undo takes back a death and says so", async () => {
    expect((await play(TO_THE_FATAL_STEP)).result.ending).toBe("game over");
    const { result, steps, last } = await play(TO_THE_FATAL_STEP, { undo: true });
    expect(steps.at(-2).undone).toBe(true);
    expect(result.ending).toBe("step limit");
    expect(last).toContain("taken back");
    expect(section(last, "Already tried")).toContain("This ended the game");
  });

  it("notes are written at the end, and read in the next trial", async () => {
    const first = await play(TO_THE_FATAL_STEP, { notes: true }, { plan: "Mind the drop." });
    expect(first.model.promptsFor("notes")[0]).toMatch(/## Moves that mattered[^#]*ended the game/);
    const second = await play([], { notes: true }, { notes: first.result.notes });
    expect(section(second.last, "Notes")).toBe("Mind the drop.");
  });

  it("names only the aids in use", () => {
    expect(llmAgent().aids).toEqual(["freeLooks", "places", "map", "goTo", "dictionary"]);
    expect(llmAgent({ without: PARTS }).aids).toEqual([]);
    expect(llmAgent({ without: PARTS, undo: true, notes: true, validActions: true }).aids).toEqual([
      "validActions",
      "undo",
      "notes",
    ]);
  });

  it.each([
    [{ without: ["maps"] }, "is not one of perception"],
    [{ prompts: { rol: "x" } }, 'no prompt "rol"'],
    [{ prompts: { role: 3 } }, "must be a text"],
    [{ prompts: ["x"] }, "Prompts are an object"],
    [{ prompts: { role: "x".repeat(9000) } }, "8000 characters"],
  ])("refuses bad options %#", (options, message) => {
    expect(() => llmAgent(options)).toThrow(message);
  });
});
