// The llm agent's own cost, and the MCP server's. Options: --games a,b  --valid-actions
import { parseArgs } from "node:util";
import { createEnvironment } from "lanthorn";
import { connectMcp, createMcpEnvironment, serveMcpOverHttp } from "lanthorn/mcp";
import { followWalkthrough } from "./agent/follow-walkthrough.js";
import { timeCalls } from "./agent/time-calls.js";
import { newFolder } from "./evaluation/commands.js";
import { median, percentile, printTable } from "./support/figures.js";
import { sharedPath, walkthroughs } from "./support/reference.js";

const { values } = parseArgs({
  options: { games: { type: "string" }, "valid-actions": { type: "boolean" } },
});
Object.assign(process.env, { LANTHORN_HOME: newFolder(), LANTHORN_GAMES: sharedPath("games") });
const games = walkthroughs(values.games);
const few = walkthroughs(values.games ?? "lostpig,zork1,905");
const options = { validActions: values["valid-actions"], notes: true };

const direct = [];
for (const walkthrough of games) {
  const environment = await createEnvironment(walkthrough.game, { maxSteps: walkthrough.steps.length });
  direct.push({ game: walkthrough.game, ...(await followWalkthrough(environment, walkthrough, options)) });
}

const client = await connectMcp({ args: ["--valid-actions"] });
const remote = [];
for (const walkthrough of few) {
  const environment = await createMcpEnvironment(client, walkthrough.game, {
    maxSteps: walkthrough.steps.length,
  });
  remote.push(await followWalkthrough(environment, walkthrough, options));
}
await client.close();

// Each row has a new server, so it includes compiling each game's code as it is first run.
const sample = values.games ? games : games.filter((_, index) => index % 3 === 0);
const stdio = await timeCalls({}, sample);
const stdioFew = await timeCalls({}, few);
const server = await serveMcpOverHttp({ port: 0 });
const http = await timeCalls({ url: server.url }, few.slice(0, 1));
await server.close();

const sizes = direct.flatMap(({ promptSizes }) => promptSizes);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const repeatedShare = sum(direct.map(({ repeated }) => repeated)) / sum(sizes);
const steps = direct.flatMap(({ stepMs }) => stepMs);
const [slowest] = direct.toSorted((a, b) => median(b.stepMs) - median(a.stepMs));
const reached = (runs: { reachedScore: boolean }[]) =>
  `${runs.filter(({ reachedScore }) => reachedScore).length} of ${runs.length}`;

printTable(
  ["Measure", "Target", "Figure"],
  [
    ["Walkthroughs that reach their score", "all", reached(direct)],
    ["The same through MCP", "all", reached(remote)],
    [
      "Prompt characters that repeat the previous prompt's start",
      "≥ 90%",
      `${(100 * repeatedShare).toFixed(1)}%`,
    ],
    ["Prompt, median characters", "", median(sizes).toLocaleString("en")],
    ["Prompt, most characters", "", Math.max(...sizes).toLocaleString("en")],
    ["Agent step, median ms", "≤ 2, with valid actions off", median(steps)],
    ["Agent step, 99th percentile ms", "", percentile(steps, 0.99)],
    [`Agent step in the slowest game (${slowest.game}), median ms`, "", median(slowest.stepMs)],
    ["Agent step through MCP, median ms", "", median(remote.flatMap(({ stepMs }) => stepMs))],
    [`play_action over stdio in ${sample.length} games, median ms`, "≤ 3", median(stdio)],
    [`The same in ${few.map(({ game }) => game).join(", ")}`, "≤ 3", median(stdioFew)],
    ["play_action over stdio, 99th percentile ms", "", percentile(stdio, 0.99)],
    [`play_action over HTTP in ${few[0].game}, median ms`, "", median(http)],
  ],
);
