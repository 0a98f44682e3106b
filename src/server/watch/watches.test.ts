import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { type Served, serveLanthorn } from "../../../test/programs/web-server.js";
import { LIMITS } from "../limits.js";

let server: Served;
beforeAll(async () => {
  server = await serveLanthorn({ env: { LANTHORN_GAMES: sharedPath("games") } });
});
afterAll(() => server.stop());

const open = async (choice = {}) =>
  (await server.api("/watches", { game: "lamplighter", agent: "random", ...choice })).body.id;
const control = (id: string, order: object) => server.api(`/watches/${id}/control`, order);
const read = async (id: string) => (await server.api(`/watches/${id}`)).body;
const until = (id: string, wanted: object) =>
  expect.poll(() => read(id), { timeout: 60_000 }).toMatchObject(wanted);

it("pauses, stops, and leaves a trajectory that replays", async () => {
  const id = await open({ maxSteps: 1000 });
  await control(id, { action: "play", command: "take lanthorn" });
  await control(id, { action: "start", restMs: 50 });
  await expect.poll(async () => (await read(id)).steps.length, { timeout: 60_000 }).toBeGreaterThan(2);
  await control(id, { action: "pause" });
  await until(id, { status: "paused" });
  const { steps } = await read(id);
  await control(id, { action: "stop" });
  await until(id, { status: "finished", ending: "interrupted", steps });
  expect((await control(id, { action: "step" })).status).toBe(409);
  expect(await server.run("replay", join(server.home, "web", "watches", `${id}.jsonl`))).toBe(0);
});

describeWith([sharedData], "in a game that takes long to search", () => {
  it("pauses a search, goes on with it, and drops it for a person's move", async () => {
    const id = await open({ agent: "explorer", game: "zork1", seconds: 600 });
    await control(id, { action: "start", restMs: 0 });
    await until(id, { isSearching: true });
    await control(id, { action: "pause" });
    await until(id, { status: "paused", isSearching: true });
    const { search } = await read(id);
    await sleep(600);
    expect((await read(id)).search).toEqual(search);
    await control(id, { action: "start", restMs: 0 });
    await expect
      .poll(async () => (await read(id)).search.length, { timeout: 60_000 })
      .toBeGreaterThan(search.length);
    await control(id, { action: "play", command: "north" });
    await until(id, {
      status: "paused",
      isSearching: false,
      error: null,
      search: [],
      steps: [{}, { command: "north" }],
    });
    await control(id, { action: "start", restMs: 0 });
    await expect.poll(async () => (await read(id)).search.length, { timeout: 60_000 }).toBeGreaterThan(1);
    const seconds = (await read(id)).search.map(({ seconds }) => seconds);
    expect(seconds).toEqual(seconds.toSorted((a, b) => a - b));
    await control(id, { action: "stop" });
    await until(id, { status: "finished" });
  });
});

it("shows the game's points, and not the reward for ending", async () => {
  const id = await open({ maxSteps: 2 });
  for (const command of ["take lanthorn", "light lanthorn"]) await control(id, { action: "play", command });
  await until(id, { ending: "step limit", steps: [{ reward: 0 }, { reward: 0 }, { reward: 5 }] });
});

it("plays a person's move at once, however slow the agent's pace", async () => {
  const id = await open({ maxSteps: 1000 });
  await control(id, { action: "start", restMs: 10_000 });
  await until(id, { steps: [{}, {}] });
  await control(id, { action: "play", command: "wait" });
  expect(await read(id)).toMatchObject({ status: "paused", steps: [{}, {}, { external: true }] });
});

it("gives a dormant episode's thread to a new one, and loses nothing by it", async () => {
  const first = await open();
  await control(first, { action: "play", command: "east" });
  await until(first, { status: "paused" });
  const before = await read(first);
  for (let count = 0; count < LIMITS.openWatches; count++) expect(await open()).toBeDefined();
  expect(await read(first)).toEqual(before);
});

it("searches afresh when it continues an explorer that had stopped", async () => {
  const options = ["--games", "lamplighter", "--agent", "explorer", "--trials", "1", "--threads", "1"];
  const out = join(server.home, "runs", "brief");
  expect(
    await server.run("eval", ...options, "--search-moves", "300", "--search-seed", "1", "--out", out),
  ).toBe(0);
  const { steps, ending } = (await server.api("/runs/brief/lamplighter/0")).body;
  expect(ending).toBe("agent stopped");
  const from = { run: "brief", game: "lamplighter", trial: 0, step: steps.length - 1 };
  const { id } = (await server.api("/watches/continuations", { ...from, agent: "explorer", seconds: 600 }))
    .body;
  await control(id, { action: "start" });
  await expect.poll(async () => (await read(id)).search.length, { timeout: 60_000 }).toBeGreaterThan(0);
  await control(id, { action: "stop" });
  await until(id, { status: "finished", error: null });
});

it("says what a model needs before anything starts", async () => {
  const start = (model?: string) => server.api("/watches", { game: "lamplighter", agent: "llm", model });
  expect((await start()).body.error).toContain("--model");
  expect((await start("anthropic:any")).body.error).toContain("ANTHROPIC_API_KEY");
});
