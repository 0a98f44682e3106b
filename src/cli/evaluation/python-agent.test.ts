import { expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, program } from "../../../test/needs.js";
import { evalOf } from "../../../test/programs/eval-of.js";
import { workspace } from "../../../test/spawn-cli.js";

const MINE = evalOf("./mine.py", "lamplighter", 3, "--max-steps", "3", "--seed", "0", "--out", "run");
const withoutHeader = (text) => text.slice(text.indexOf("\n"));

/** An agent that does `fault` with seed 1, and otherwise looks. */
function withAgent(fault, variables = {}) {
  const here = workspace(variables);
  here.write(
    "mine.py",
    `import os, sys, time
class Agent:
    def __init__(self, context):
        self.context = context
    def act(self, view):
        if self.context.seed == 1:
            ${fault}
        return "look"
`,
  );
  return here;
}

const PYTHON = `
class Agent:
    aids = ["validActions", "freeLooks"]
    def __init__(self, context):
        self.model, self.count = context.model(), 0
    async def act(self, view):
        self.count += 1
        facts = [self.count, view.max_score, len(view.observation.messages), view.aids.valid_actions()[0], view.aids.peek("i"), "é😀"]
        asked = [{"role": "user", "content": ",".join(map(str, facts))}]
        return {"text": self.model.generate(asked, system="Play.", max_output_tokens=9).text, "memo": {"my_key": 1}}
    def finish(self, view):
        return {"report": self.count}
`;

const JAVASCRIPT = `export default { aids: ["validActions", "freeLooks"], async start(context) {
  const model = await context.model();
  let count = 0;
  return {
    async act({ maxScore, observation, aids }) {
      const facts = [++count, maxScore, observation.messages.length, (await aids.validActions())[0], await aids.peek("i"), "é😀"];
      const messages = [{ role: "user", content: facts.join() }];
      return { text: (await model.generate({ messages, system: "Play.", maxOutputTokens: 9 })).text, memo: { my_key: 1 } };
    },
    finish: () => ({ report: count }),
  };
} };`;

describeWith([program("python3")], "a Python agent", () => {
  it("is stopped and resumed into the trajectories of its JavaScript twin, and pays for no reply twice", async () => {
    const server = await startModelServer(() => "take all");
    onTestFinished(server.close);
    const here = workspace({ LANTHORN_MODEL: server.model });
    here.write("mine.py", PYTHON);
    here.write("mine.mjs", JAVASCRIPT);
    const stopped = await here.run(...MINE, "--concurrency", "1", "--max-tokens-total", "70");
    expect([stopped.stderr, server.requests.length]).toEqual([expect.stringContaining("Stopped"), 5]);
    expect(await here.run(...MINE)).toMatchObject({ code: 0 });
    expect(server.requests).toHaveLength(9);
    await here.run(...MINE, "--agent", "./mine.mjs", "--out", "twin");
    const [python, twin] = ["run", "twin"].map((run) =>
      Object.values(here.trajectories(run)).map(withoutHeader),
    );
    expect(python).toEqual(twin);
    expect(python[0]).toContain('"report":3');
  });

  it("observes and takes back a death under run", async () => {
    const here = workspace();
    here.write(
      "mine.py",
      `class Agent:
    name, aids, undone = "careful", ["undo"], 0
    def act(self, view): return ["take lanthorn", "east", "north", "north", "west", None][view.step]
    def observe(self, step, view): self.undone += step.undone
    def undo(self, step): return step.done
    def finish(self, view): return {"report": self.undone}`,
    );
    const { stdout } = await here.run("run", "--agent", "mine.py", "--seed", "12", "--json");
    expect(JSON.parse(stdout)).toMatchObject({
      agent: "careful",
      steps: 5,
      report: 1,
      ending: "agent stopped",
    });
  });

  it("prints to standard error, whatever it writes and however", async () => {
    const here = withAgent(`print('{"value": "quit"}'); os.write(1, b"raw"); os.system("echo child")`);
    const { stdout, stderr } = await here.run(
      "run",
      "--agent",
      "./mine.py",
      "--seed",
      "1",
      "--max-steps",
      "2",
      "--json",
    );
    expect(JSON.parse(stdout).commands).toEqual(["look", "look"]);
    expect(stderr).toContain('{"value": "quit"}\nrawchild');
  });

  it("is not confused by a thread that keeps asking between calls", async () => {
    const pester = "[self.context.progress(n=1) for _ in iter(int, 1)]";
    const here = withAgent(
      `view.step or __import__("threading").Thread(target=lambda: ${pester}, daemon=True).start()`,
    );
    const { stdout } = await here.run(
      "run",
      "--agent",
      "./mine.py",
      "--seed",
      "1",
      "--max-steps",
      "30",
      "--json",
    );
    expect(JSON.parse(stdout)).toMatchObject({ steps: 30, ending: "step limit" });
  });

  it.each([
    ["1 / 0", /failed in act: ZeroDivisionError.*mine\.py, line 7/],
    ["import json; json.loads('')", /JSONDecodeError.*mine\.py, line 7/],
    ["os.kill(os.getpid(), 9)", /failed in act: Python ended with SIGKILL/],
    ["sys.exit(3)", /Python ended with exit code 3/],
    ["input()", /EOFError/],
    ["return {1}", /not JSON serializable/],
    ["return 7", /answered 7/],
    ["time.sleep(99)", /its act was silent/],
  ])("fails only the episode that does %s", async (fault, message) => {
    const { stdout, code } = await withAgent(fault).run(...MINE, "--timeout", "4");
    expect([code, stdout]).toEqual([1, expect.stringMatching(message)]);
    expect(stdout).toContain("2/3, 1 failed");
  });

  it("does not outlive a run that is killed", async () => {
    const here = withAgent("print(os.getpid()); time.sleep(99)");
    const { child, output, ended } = here.start(["run", "--agent", "./mine.py", "--seed", "1"]);
    await vi.waitFor(() => expect(output.stderr).toMatch(/\d+\n/), 20_000);
    child.kill("SIGKILL");
    // Python holds the run's standard error open for as long as it lives.
    expect((await ended).code).toBeNull();
  });

  it("is refused once a file of its own has changed, even one that it imports late", async () => {
    const here = withAgent("from words import WORD");
    here.write("words.py", "WORD = 1");
    expect(await here.run(...MINE)).toMatchObject({ code: 0 });
    here.write("words.py", "WORD = 22");
    expect((await here.run(...MINE)).stderr).toContain("the agent's file words.py: was");
  });

  it("says why it cannot be loaded", async () => {
    const here = withAgent("(");
    expect((await here.run(...MINE)).stderr).toMatch(/cannot be loaded: .*SyntaxError/s);
    here.write("mine.py", "def act(view): pass");
    expect((await here.run(...MINE)).stderr).toContain("must define a class Agent");
    here.write("mine.py", "import time; time.sleep(99)");
    expect((await here.run(...MINE, "--timeout", "1")).stderr).toContain(
      "cannot be loaded: it was silent for 1 s",
    );
    const elsewhere = withAgent("pass", { LANTHORN_PYTHON: "./no-python" });
    expect((await elsewhere.run(...MINE)).stderr).toContain("LANTHORN_PYTHON");
  });
});
