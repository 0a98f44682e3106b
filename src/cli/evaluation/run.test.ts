import { expect, it, onTestFinished } from "vitest";
import { walkthroughs } from "../../../bench/support/reference.js";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, sharedData } from "../../../test/needs.js";
import { workspace } from "../../../test/spawn-cli.js";

it("plays the bundled game, and says what it lacks", async () => {
  const { run } = workspace();
  expect((await run("run", "--agent", "random", "--max-steps", "3", "--seed", "5")).stdout).toMatch(
    /step 3.*score \d+ of 100 in 3 steps.*seed 5/s,
  );
  expect((await run("run", "--agent", "chat")).stderr).toContain("LANTHORN_MODEL");
  expect((await run("run", "--agent", "rando")).stderr).toContain("random-valid");
  expect((await run("run", "--max-steps", "ten")).stderr).toMatch(/--max-steps.*whole number/);
});

describeWith([sharedData], "with the suite", () => {
  it("reaches 350 with a model that knows the way, in commands that replay", async () => {
    const [{ steps, seed }] = walkthroughs("zork1");
    const server = await startModelServer((_, index) => `Let me think.\n${steps[index].command}`);
    onTestFinished(server.close);
    const here = workspace({ OPENAI_BASE_URL: server.url, LANTHORN_MODEL: "openai:any" });
    const sampling = ["--temperature", "0.5", "--max-output-tokens", "9", "--system-prompt", "Win."];
    const { stdout } = await here.run(
      "run",
      "zork1",
      "--agent",
      "chat",
      "--max-steps",
      "500",
      "--json",
      ...sampling,
    );
    expect(JSON.parse(stdout)).toMatchObject({
      game: "zork1",
      seed,
      score: 350,
      maxScore: 350,
      steps: steps.length,
      won: true,
    });
    expect(server.requests[0]).toMatchObject({
      temperature: 0.5,
      max_tokens: 9,
      messages: [{ content: "Win." }, {}],
    });
    here.write("result.json", stdout);
    expect((await here.run("replay", "result.json", "--quiet")).stdout).toMatch(
      /score 350 of 350.*Verified/s,
    );
  });

  it("replays a plain list as people type it", async () => {
    const here = workspace();
    here.write("egg.txt", "\uFEFF# The egg\r\nNORTH\r\n\r\n> north \r\nup\r\ntake egg");
    expect(
      JSON.parse((await here.run("replay", "egg.txt", "--game", "zork1", "--json")).stdout),
    ).toMatchObject({ score: 5, steps: 4 });
    expect((await here.run("replay", "egg.txt")).stderr).toContain("--game");
    here.write("padded.txt", `north${" \n".repeat(1_000_000)}`);
    expect((await here.run("replay", "padded.txt", "--game", "zork1")).stdout).toContain("in 1 step");
  });

  it("verifies a trajectory, and finds a score that was changed", async () => {
    const here = workspace();
    await here.run("eval", "--games", "zork1", "--agent", "random", "--max-steps", "5", "--out", "run");
    const text = here.read("run/episodes/zork1.0.jsonl");
    here.write("saved.jsonl", `\uFEFF${text.replaceAll("\n", "\r\n\r\n")}`);
    here.write("fenced.txt", `~~~\n${text}~~~`);
    expect((await here.run("replay", "fenced.txt", "--game", "zork1")).stderr).toContain(
      "neither a trajectory",
    );
    here.write("forged.jsonl", text.replace('"score":0', '"score":10'));
    expect(await here.run("replay", "saved.jsonl")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Verified"),
    });
    expect(await here.run("replay", "forged.jsonl")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Step 1 .*score was recorded as 10/),
    });
  });
});
