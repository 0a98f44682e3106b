import { describe, expect, it } from "vitest";
import { walkthroughs } from "../../../../bench/support/reference.js";
import { play, section, TO_THE_FATAL_STEP } from "../../../../test/models/llm-play.js";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";

const OUT_AND_BACK = ["east", "south", "north", "west"];
const farRoom = async () =>
  (await play(["east", "south"], {}, { maxSteps: 2 })).finalState.hidden.location.name;
const callsOf = ({ steps }) => steps.map(({ calls }) => calls.length);

describe("several commands", () => {
  it("are played with one call, up to a new room", async () => {
    const run = await play(["take lanthorn; east; south; north"], {}, { maxSteps: 3 });
    expect(run.result.commands).toEqual(["take lanthorn", "east", "wait"]);
    expect(callsOf(run)).toEqual([1, 0, 1]);
    expect(run.last).toContain("Stopped here, since this room is new. Not played: south; north");
  });

  it.each(["take zeppelin", "up", "frobnicate it"])("stop where %s does not work", async (command) => {
    const { result, last } = await play([`${command}; east`]);
    expect(result.commands).toEqual([command, "wait"]);
    expect(last).toContain("since that did not work. Not played: east");
  });

  it("go on through known rooms, and after a /goto", async () => {
    const run = await play(["east", "west; east; /goto cottage; take lanthorn"], {}, { maxSteps: 5 });
    expect(run.result.commands).toEqual(["east", "west", "east", "west", "take lanthorn"]);
    expect(callsOf(run)).toEqual([1, 1, 0, 0, 0]);
  });

  it("are cut to the first when that part is off", async () => {
    const { result } = await play(["take lanthorn; east"], { without: ["batches"] });
    expect(result.commands).toEqual(["take lanthorn", "wait"]);
  });
});

describe("/goto", () => {
  it("walks with no model call, pays for each move, and takes one line of a graded history", async () => {
    const room = await farRoom();
    const replies = [...OUT_AND_BACK, `/GoTo the ${room.toLowerCase()} (to fish)`];
    const run = await play(replies, { history: "graded" }, { maxSteps: 7 });
    expect(run.result.commands).toEqual([...OUT_AND_BACK, "east", "south", "wait"]);
    expect(callsOf(run)).toEqual([1, 1, 1, 1, 1, 0, 1]);
    expect(section(run.last, "Recent moves").split("\n").slice(4)).toEqual([
      `> /goto ${room} -> Arrived at ${room}. (2 moves)`,
    ]);
  });

  it("needs no slash", async () => {
    const { result, last } = await play(["east", "goto cottage"]);
    expect(result.commands).toEqual(["east", "west", "wait"]);
    expect(last).not.toContain("does not know");
  });

  it.each([
    ["/goto Atlantis", "No visited room has that name"],
    ["/goto cottage", "You are already at"],
  ])("costs no turn for %s, and says why", async (reply, why) => {
    const { result, last } = await play([reply, "east"], {}, { maxSteps: 1 });
    expect(result).toMatchObject({ commands: ["east"], invalidActions: 0 });
    expect(section(last, "Notices")).toContain(why);
  });

  it("lets a turn pass when the model never makes a move", async () => {
    const { result } = await play(Array(9).fill("/goto cottage"), {}, { maxSteps: 3 });
    expect(result.commands).toEqual(["wait", "wait", "wait"]);
  });

  it("leaves a plain go to to the game, and never sends it a slash", async () => {
    const { result } = await play(["go to chest", "/goto chest"], { without: ["goto"] });
    expect(result.commands).toEqual(["go to chest", "wait", "wait"]);
  });
});

describe("after a death", () => {
  const LIFE = [
    "take zeppelin",
    "east",
    "west",
    "take lanthorn",
    "look",
    "east",
    "jump",
    ...TO_THE_FATAL_STEP.slice(1),
  ];

  it("play restarts with the final text, the memory and the map", async () => {
    const { result, steps, last } = await play(TO_THE_FATAL_STEP);
    expect(result).toMatchObject({ ending: "step limit", restarts: 1 });
    for (const line of steps[3].text.split("\n")) expect(last).toContain(line.trim());
    expect(section(last, "Map")).toContain("deadly: west");
  });

  it("/replay plays the way without its waste or its fatal walk, as steps with no call", async () => {
    const run = await play([...LIFE, "/replay"], { without: ["planner"] }, { maxSteps: LIFE.length + 4 });
    expect(run.prompts[LIFE.length]).toContain("1. take lanthorn; 2. east; 3. jump\n");
    expect(run.result.commands).toEqual(["take lanthorn", "east", "jump", "wait"]);
    expect(callsOf(run).slice(LIFE.length)).toEqual([1, 0, 0, 1]);
  });

  it("a way too long to show still tells how to replay it", async () => {
    const life = [...Array(200).fill("jump"), ...TO_THE_FATAL_STEP];
    const { last } = await play(life, { contextBudget: 2_000 });
    expect(section(last, "Notices")).toMatch(/…; \d+\. jump.* 200\. jump\nSend \/replay/);
  });

  it("the plan is dropped", async () => {
    const run = await play(
      TO_THE_FATAL_STEP,
      { planEvery: 3, history: "graded" },
      { plan: "GOALS: go west" },
    );
    expect(run.prompts.slice(3).map((prompt) => section(prompt, "Plan"))).toEqual([
      "GOALS: go west",
      undefined,
    ]);
  });

  it("notes carry the map, the best way and what killed into the next trial", async () => {
    const first = await play(LIFE, { notes: true }, { plan: "Mind the drop." });
    const second = await play(
      ["/replay 2; /goto market"],
      { notes: true },
      { notes: first.result.notes, maxSteps: 3 },
    );
    expect(second.system).toMatch(/Mind the drop\.\n.*> west \(.*\) -> ended the game/s);
    expect(section(second.last, "Map")).toContain("deadly: west");
    expect(second.result.commands).toEqual(["take lanthorn", "east", "north"]);
  });

  it("notes in plain words are read too", async () => {
    expect((await play([], { notes: true }, { notes: "Mind the drop." })).system).toContain("Mind the drop.");
  });
});

describeWith([sharedData], "in the suite", () => {
  it("the way to replay ends at a resurrection", async () => {
    const toTheCellar = ["n", "e", "open window", "w", "w", "move rug", "open trap door", "d"];
    const episode = { game: sharedPath("games/zork1.z5"), seed: 12 };
    const { result, steps } = await play([...toTheCellar, "s", "s", "jump"], { notes: true }, episode);
    expect(steps.find(({ done }) => done).playedOn).toBe("resurrected");
    expect(JSON.parse(result.notes).bestWay.map(({ command }) => command)).toEqual(toTheCellar);
  });

  it("a win is no death: it keeps its way, and leaves no deadly exit", async () => {
    const [{ path, seed, steps }] = walkthroughs("detective");
    const commands = steps.map(({ command }) => command).filter((command) => !/paper/i.test(command));
    const run = await play(commands, { notes: true }, { game: path, seed, onEnd: "restart" });
    const win = run.steps.find(({ won }) => won);
    expect(win.playedOn).toBe("restarted");
    expect(run.last).not.toMatch(/You died|deadly/);
    expect(section(run.last, "Notices")).toContain(`earned ${win.score} points`);
  });
});

it("resumes at any step as it would have gone on", async () => {
  const replies = [
    "take lanthorn; east",
    "south",
    "/goto cottage; east; north",
    "north",
    "west",
    "/replay; jump",
  ];
  const options = { without: ["planner"], contextBudget: 1_500 };
  const whole = await play(replies, options, { maxSteps: 12 });
  for (let count = 1; count < 12; count++) {
    const history = JSON.parse(JSON.stringify(whole.steps.slice(0, count)));
    const asked = whole.steps.slice(0, count).flatMap(({ calls }) => calls).length;
    const rest = await play(replies.slice(asked), options, { maxSteps: 12, history });
    expect(rest.prompts).toEqual(whole.prompts.slice(asked));
  }
});
