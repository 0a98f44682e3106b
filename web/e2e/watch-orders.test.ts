import { once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { type Answer, type ChatRequest, startModelServer } from "../../test/model-server.js";
import { describeWith } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, press, see, type, useChromium } from "./visit.js";

describeWith([browser], "Watch, with a slow or failing model", () => {
  const visit = useChromium();

  /** A chat agent in the bundled game. `script.answer` may be changed as the test goes. */
  async function watch(answer: (request: ChatRequest) => Answer) {
    const script = { answer };
    const model = await startModelServer((request) => script.answer(request));
    onTestFinished(model.close);
    const env = { OPENAI_API_KEY: "key", OPENAI_BASE_URL: model.url };
    const { page, server } = await visit("#/watch", { args: ["--model", model.model], env });
    await page.getByRole("radio", { name: /^chat/ }).check();
    return { page, server, model, script };
  }

  it("shows the wait, cancels the call at any order, and plays a person's moves first", async () => {
    let cancelled = 0;
    const { page, server, model, script } = await watch(
      () => (response) => once(response, "close").then(() => cancelled++),
    );
    await page.getByRole("button", { name: "Open the game" }).dblclick();
    await press(page, "Start");
    expect((await server.api("/watches")).body).toMatchObject([{}]);
    await see(page, /Waiting for the model · \d+ s · attempt 1 of 6/);
    await expect.poll(() => model.requests.length).toBe(1);
    await press(page, "Pause");
    await expect.poll(() => cancelled).toBe(1);

    await press(page, "Start");
    await expect.poll(() => model.requests.length).toBe(2);
    await page.getByRole("button", { name: "Take over" }).dblclick({ delay: 60 });
    await expect.poll(() => cancelled).toBe(2);
    await type(page, "take lanthorn");
    await type(page, "east");
    script.answer = () => ({ status: 429, headers: { "retry-after": "300" } });
    await press(page, "Hand back");
    await see(page, /Trying again in [45] min.*attempt 2 of 6/);
    expect(await page.locator(".command").allTextContents()).toEqual(["take lanthorn", "east"]);
    expect(model.requests.at(-1).messages.at(-1).content).toContain("Cobble Lane");
    await audit(page, "watch-waiting");

    await press(page, "Pause");
    await see(page, /HTTP 429.*The episode is paused/, "[role=alert]");
    script.answer = () => () => {};
    await press(page, "Resume");
    await see(page, "Waiting for the model");
    await see(page, "HTTP 429", "[role=alert]");
    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await page.getByRole("link", { name: /Running/ }).click();

    script.answer = () => "look";
    await press(page, "Pause");
    await press(page, "Step");
    await see(page, "Step 3 of");
    expect(await page.getByRole("alert").count()).toBe(0);
    script.answer = () => () => {};
    await press(page, "Resume");
    await see(page, "Waiting for the model");
    await press(page, "Stop");
    await see(page, "Stopped", ".finis");
  });

  it("dates a plan, and drops it when the game begins again or another agent plays", async () => {
    const fatalWalk = ["take lanthorn", "east", "north", "north", "west"];
    let moves = 0;
    const { page, server, model } = await watch(({ messages }) =>
      messages.at(-1).content.endsWith("Write the new plan.")
        ? "GOALS: cross the marsh"
        : `ACTION: ${fatalWalk[moves++] ?? "look"}`,
    );
    const options = ["--games", "lamplighter", "--trials", "1", "--agent", "llm", "--model", model.model];
    const rules = ["--max-steps", "5", "--plan-every", "3", "--on-end", "restart"];
    expect(await server.run("eval", ...options, ...rules, "--out", join(server.home, "runs", "a"))).toBe(0);
    const plan = page.getByLabel("Plan", { exact: true });
    async function continueWith(agent: RegExp) {
      await page.goto(`${server.url}/#/results/a/lamplighter/0`);
      await page.getByRole("slider").fill("4");
      await see(page, "cross the marsh", "[aria-label=Plan]");
      await press(page, "Continue from here");
      await page.getByRole("radio", { name: agent }).check();
      await press(page, "Continue");
      await press(page, "Take over");
    }

    await continueWith(/^chat/);
    expect(await plan.count()).toBe(0);

    await continueWith(/^llm/);
    await type(page, "inventory");
    await see(page, /Made at step \d, before the take-over/);
    moves = fatalWalk.indexOf("west");
    await press(page, "Step");
    await see(page, "which began again");
    expect(await plan.count()).toBe(0);
  });

  it("changes a wrong model, and reads an episode whose key is gone", async () => {
    const { page, server, model } = await watch(({ model }) =>
      model === "scripted" ? "look" : { status: 404 },
    );
    await page.getByLabel("Model", { exact: true }).fill("openai:misspelt");
    await press(page, "Open the game");
    await press(page, "Start");
    await see(page, "no such model", "[role=alert]");
    const failed = page.url();
    await server.kill();
    await server.restart();
    await page.getByRole("link", { name: "Watch", exact: true }).click();
    await see(page, "Failed", ".contents");
    await audit(page, "watches");
    await page.goto(failed);
    await see(page, "no such model", "[role=alert]");
    await press(page, "Change the model");
    await page.locator("dialog input:focus").fill("x".repeat(201));
    await press(page, "Use this model");
    await see(page, "The model must have at most 200 characters.", "dialog");
    await page.getByLabel("Model", { exact: true }).fill("gpt4");
    await press(page, "Use this model");
    await see(page, "google:NAME or ollama:NAME.", "dialog");
    await page.getByLabel("Model", { exact: true }).fill(model.model);
    await press(page, "Use this model");
    await press(page, "Step");
    await see(page, "Step 1 of");
    const id = failed.split("/").at(-1);
    await server.api(`/watches/${id}/control`, { action: "changeModel", model: "openai:other" });

    await server.kill();
    await server.restart({});
    expect((await server.api(`/watches/${id}`)).body.error).toBeNull();
    await page.reload();
    await press(page, "Resume");
    await see(page, "OPENAI_API_KEY", "[role=alert]");
    await press(page, "Stop");
    await see(page, "Stopped", ".finis");
    await server.kill();
    await server.restart({});
    await page.reload();
    await see(page, "Step 1 of");
    expect(await server.run("replay", join(server.home, "web", "watches", `${id}.jsonl`))).toBe(0);
  });
});
