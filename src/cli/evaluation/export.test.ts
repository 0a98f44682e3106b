import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { evalOf } from "../../../test/programs/eval-of.js";
import { workspace } from "../../../test/spawn-cli.js";

const FATAL = ["light lanthorn", "east", "north", "north", "west"];
const rowsIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const said = ({ messages }) =>
  messages.filter(({ role }) => role === "assistant").map(({ content }) => content);

/** Trial 0 earns points, dies and begins again; trial 1 only looks, after a reply with no command. */
async function played() {
  const server = await startModelServer(({ messages, seed }) => {
    const step = messages.length / 2 - 1;
    return seed === 0 ? `I see.\n${FATAL[step] ?? "look"}` : step === 0 ? " " : "look";
  });
  onTestFinished(server.close);
  const here = workspace({ LANTHORN_MODEL: server.model });
  const options = [
    "--on-end=restart",
    "--max-steps=6",
    "--sampling-seed=0",
    "--system-prompt=Win.",
    "--seed=12",
  ];
  await here.run(...evalOf("chat", "lamplighter", 2, ...options, "--out", "run"));
  const rows = async (...args) => rowsIn((await here.run("export", "run", ...args)).stdout);
  return { ...here, rows, requests: server.requests };
}

it("writes each episode as the conversation that the model saw, with its rewards", async () => {
  const here = await played();
  const [died, looked] = await here.rows();
  const lastPrompt = here.requests.findLast(({ seed }) => seed === 0).messages;
  expect(died.messages).toEqual([...lastPrompt, { role: "assistant", content: "look" }]);
  expect(died).toMatchObject({ game: "lamplighter", seed: 12, score: 0, reward: 0, won: false });
  expect(died.rewards[0]).toBe(died.scores[0]);
  expect(died.rewards).toHaveLength(6);
  expect(looked.messages[2].weight).toBe(0);

  const peak = Math.max(...died.scores);
  const [best, ...others] = await here.rows("--until-peak", "--min-score", "1");
  expect([best.score, best.reward, others]).toEqual([peak, peak / 100, []]);
  expect(said(best)).toEqual(FATAL.slice(0, died.scores.indexOf(peak) + 1));

  const calls = await here.rows("--per", "call", "--messages-only");
  expect(calls).toHaveLength(11);
  expect(calls[5]).toEqual({ messages: [...lastPrompt, { role: "assistant", content: "I see.\nlook" }] });
});

it("replaces a file only with a whole export, and never a record", async () => {
  const here = await played();
  expect((await here.run("export", "run", "--out", "data/chats.jsonl")).stderr).toContain("Wrote 2 rows");
  expect(await here.run("export", "run", "--min-share", "0.5", "--out", "data/chats.jsonl")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("nothing to export. Left out: 2 episodes, below the filter."),
  });
  here.write(
    "run/episodes/lamplighter.1.jsonl",
    here.read("run/episodes/lamplighter.1.jsonl").replace('"score":0', '"score":9'),
  );
  expect((await here.run("export", "run", "--out", "data/chats.jsonl")).stderr).toMatch(
    /lamplighter\.1\.jsonl: Step 1/,
  );
  expect(rowsIn(here.read("data/chats.jsonl"))).toHaveLength(2);
  expect((await here.run("export", "run", "--out", "run/results.jsonl")).stderr).toContain(
    "Choose another --out",
  );
});

it("exports the explorer's best path, and its paths to the endings", async () => {
  const here = workspace();
  const search = ["--search-moves", "3000", "--search-seed", "1"];
  const { stdout } = await here.run("run", ...search, "--json");
  const { commands, score, report } = JSON.parse(stdout);
  here.write("found.json", stdout);
  const [best, ...endings] = rowsIn((await here.run("export", "found.json", "--endings")).stdout);
  expect([said(best), best.score]).toEqual([commands, score]);
  const deaths = report.endings.filter(({ won }) => !won);
  expect(deaths.length).toBeGreaterThan(0);
  expect(endings.filter(({ won }) => !won).map(said)).toEqual(deaths.map(({ commands }) => commands));
  await here.run(...evalOf("explorer", "lamplighter", 1, ...search, "--out", "run"));
  expect(rowsIn((await here.run("export", "run")).stdout)).toEqual([best]);
});
