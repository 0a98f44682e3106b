import { expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { workspace } from "../../../test/spawn-cli.js";
import { openGame } from "../../game/index.js";

it("is the default agent, and reports what it met", async () => {
  const { code, stdout } = await workspace().run(
    "run",
    "--search-moves",
    "200000",
    "--search-seed",
    "1",
    "--quiet",
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/\d+ rooms: Lamplighter's Cottage, /);
  expect(stdout).toMatch(/won at step \d+/);
  expect(stdout).toMatch(/score 100 of 100/);
}, 120_000);

it("shows a model's advice, and plays on when the model fails", async () => {
  const server = await startModelServer((_, call) => (call === 0 ? "from start: sing" : { status: 401 }));
  onTestFinished(server.close);
  const { run } = workspace();
  const options = ["--agent=explorer", "--search-moves=300", "--search-seed=1", `--model=${server.model}`];
  const { code, stdout, stderr } = await run("run", "--quiet", ...options);
  expect(code).toBe(0);
  expect(stderr).toMatch(
    /Call 1 to the model: 1 plan.\n {2}from start: sing → .*Call 2 to the model gave no advice/s,
  );
  expect(stdout).toMatch(/The model was called 2 times/);
}, 60_000);

it("names a bad option", async () => {
  const { run } = workspace();
  expect((await run("run", "--seconds", "soon")).stderr).toMatch(/--seconds.*number from 0.1/);
  expect((await run("run", "--memory", "10")).stderr).toMatch(/--memory.*256 or more/);
}, 60_000);

describeWith([sharedData], "on a game too long to finish", () => {
  it("prints the best so far at Ctrl-C, with commands that earn it", async () => {
    const { child, output, ended } = workspace().start(["run", "zork1", "--json", "--seconds", "600"]);
    await vi.waitFor(() => expect(output.stderr).toMatch(/score [1-9].* rooms.* states/), {
      timeout: 60_000,
    });
    child.kill("SIGINT");
    const { code, stdout } = await ended;
    const { score, seed, commands } = JSON.parse(stdout);
    const game = await openGame(sharedPath("games/zork1.z5"), { seed });
    for (const command of commands) game.step(command);
    expect(code).toBe(0);
    expect(score).toBeGreaterThan(0);
    expect(game.score).toBe(score);
  }, 120_000);
});
