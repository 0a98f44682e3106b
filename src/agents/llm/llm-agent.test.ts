import { describe, expect, it } from "vitest";
import { play, section, sizeOf, TO_THE_FATAL_STEP } from "../../../test/models/llm-play.js";
import { llmAgent } from "./llm-agent.js";
import { PARTS } from "./options.js";

describe("the prompt", () => {
  it("shows the room and the inventory at no cost", async () => {
    const { last, result } = await play(["take lanthorn"]);
    expect(section(last, "Inventory")).toContain("lanthorn");
    expect(result.commands).toEqual(["take lanthorn", "wait"]);
  });

  it("skips the senses at a question", async () => {
    const { prompts } = await play(["quit", "no"]);
    expect(prompts.map((prompt) => prompt.includes("## Inventory"))).toEqual([true, false, true]);
    expect(prompts[1]).toContain("waiting for an answer");
  });

  it("grades the history, and keeps the latest result whole", async () => {
    const { last, steps } = await play(Array(35).fill("look"), {
      without: ["perception"],
      history: "graded",
    });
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
    expect(section(prompts[5], "Already tried")).toMatch(/^> JUMP \(2 times\) -> .+$/);
  });

  it("can key that by the look text, which changes with the room's contents", async () => {
    const { prompts } = await play(["jump", "take lanthorn"], { placeKey: "look" });
    expect(section(prompts[1], "Already tried")).toContain("> jump");
    expect(section(prompts[2], "Already tried")).toBeUndefined();
  });

  it("maps passages, the ways left, and things, without listing every direction", async () => {
    const { last } = await play(["east", "up"]);
    const [before, here] = section(last, "Map").split("\n");
    expect(before).toMatch(/Cottage: things: .*lanthorn/);
    expect(here).toMatch(/^Here: Cobble Lane: west to .*Cottage \| unexplored: north, south/);
    expect(here).not.toMatch(/\bup\b|northeast/);
  });

  it("lists only the directions that the text names when it cannot sense them", async () => {
    const { last } = await play(["east"], { without: ["exits"] });
    expect(section(last, "Map")).toMatch(/Here: Cobble Lane: unexplored: (\w+, ){1,3}\w+$/);
  });

  it("examines each new thing once, at no cost", async () => {
    const { last, result } = await play(["east", "west"]);
    expect(last.match(/^\* .*lanthorn: /gm)).toHaveLength(1);
    expect(result.commands).toEqual(["east", "west", "wait"]);
  });

  it.each(["full", "graded"])("describes no room twice with a %s history", async (history) => {
    const { prompts, steps } = await play(["look", "east", "west", "east", "jump"], { history });
    for (const description of [steps[0], steps[1]].map(({ text }) => text.split("\n")[1])) {
      expect(Math.max(...prompts.map((prompt) => prompt.split(description).length - 1))).toBe(1);
    }
  });

  it("names unknown words and loops", async () => {
    const { prompts } = await play(["frobnicate the chest", "east", "west", "east", "west", "east"]);
    expect(section(prompts[1], "Notices")).toMatch(/: frobnicate\.$/);
    expect(prompts.map((prompt) => prompt.includes("in circles"))).toEqual([...Array(6).fill(false), true]);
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
    const sizes = model.requests.map(sizeOf);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(24_000);
    expect(Math.max(...sizes)).toBeGreaterThan(19_000);
  });

  it.each(PARTS)("changes when %s is off", async (part) => {
    const script = ["xyzzyplugh", "east; west", "jump", "jump", ...Array(8).fill("wait")];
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
    expect((await play(TO_THE_FATAL_STEP, {}, { onEnd: "stop" })).result.ending).toBe("game over");
    const { result, steps, last } = await play(TO_THE_FATAL_STEP, { undo: true });
    expect(steps.at(-2).undone).toBe(true);
    expect(result.ending).toBe("step limit");
    expect(last).toContain("taken back");
    expect(section(last, "Map")).toContain("deadly: west");
  });

  it("names only the aids in use", () => {
    expect(llmAgent().aids).toEqual(["freeLooks", "examine", "exits", "places", "map", "goTo", "dictionary"]);
    expect(llmAgent({ without: ["perception", "places", "map", "goto", "dictionary"] }).aids).toEqual([]);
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
