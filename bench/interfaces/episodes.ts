import { join } from "node:path";
import { createEnvironment, openGame } from "lanthorn";
import { explore, llmAgent } from "lanthorn/agents";
import { evaluate, replay, runTrajectory } from "lanthorn/evaluation";
import { connectMcp, createMcpEnvironment } from "lanthorn/mcp";
import type { Model } from "lanthorn/models";
import { NO_USAGE } from "../../src/models/model.js";
import { startModelServer } from "../../test/model-server.js";
import { lanthorn, newFolder } from "../evaluation/commands.js";
import { startApi } from "./start-api.js";
import { type Interface, measure, SCALES, type Scale } from "./timings.js";

/** Nobody dies in it, so an episode lasts as long as it may. */
const GAME = "lostpig";
const [LONG_STEPS, AGENT_STEPS, SEARCH_MOVES] = [1000, 50, 1000];
const ALLOWED_MS = { start: 1000, step: 1, agentStep: 5, searchMove: 1 };

const REPLIES = ["north", "look", "east", "take all", "south", "listen", "west"];
let replied = 0;
const reply = () => REPLIES[replied++ % REPLIES.length];

async function timeLongEpisode(scale: Scale) {
  const maxSteps = LONG_STEPS * scale;
  const allowedMs = ALLOWED_MS.start + ALLOWED_MS.step * maxSteps;
  const time = (feature: string, via: Interface, work: () => unknown) =>
    measure({ feature, input: `${GAME}, ${LONG_STEPS} steps`, via, scale, allowedMs }, work);
  const runs = newFolder();
  const file = join(runs, "long", "episodes", `${GAME}.0.jsonl`);
  const options = { games: [GAME], agent: "random", maxSteps, out: join(runs, "long") };
  await time("A long episode", "library", () => evaluate(options));
  await time(
    "A long episode",
    "CLI",
    () => lanthorn("run", GAME, "--agent=random", `--max-steps=${maxSteps}`).ended,
  );
  await time("Replay it", "library", async () => {
    const { steps } = await replay(file);
    if (steps !== maxSteps) throw new Error(`The episode ended after ${steps} steps.`);
  });
  await time("Replay it", "CLI", () => lanthorn("replay", file).ended);

  const { api, follow, stop } = await startApi("--runs", runs);
  try {
    await time("Replay it", "HTTP", () => api(`/runs/long/${GAME}/0`));
    await time("A long episode", "HTTP", async () => {
      const { id } = await api<{ id: string }>("/watches", { game: GAME, agent: "random", maxSteps });
      await api(`/watches/${id}/control`, { action: "start", restMs: 0 });
      await follow(`/watches/${id}`, (data) => data.includes('"status":"finished"'));
    });
  } finally {
    await stop();
  }
}

/** The model answers at once. */
async function timeAgent(scale: Scale) {
  const maxSteps = AGENT_STEPS * scale;
  const allowedMs = ALLOWED_MS.start + ALLOWED_MS.agentStep * maxSteps;
  const time = (via: Interface, work: () => unknown) =>
    measure(
      {
        feature: "The `llm` agent",
        input: `${GAME}, ${AGENT_STEPS} steps`,
        via,
        scale,
        allowedMs,
        calls: maxSteps,
      },
      work,
    );
  const model: Model = { name: "scripted", generate: async () => ({ text: reply(), usage: NO_USAGE }) };
  await time("library", async () =>
    runTrajectory({
      environment: await createEnvironment(GAME, { maxSteps }),
      seed: 1,
      agent: llmAgent(),
      model,
    }),
  );
  const client = await connectMcp();
  await time("MCP", async () =>
    runTrajectory({
      environment: await createMcpEnvironment(client, GAME, { maxSteps }),
      seed: 1,
      agent: llmAgent(),
      model,
    }),
  ).finally(() => client.close());
  const server = await startModelServer(reply, { keepRequests: false });
  const options = ["--agent=llm", `--model=${server.model}`, `--max-steps=${maxSteps}`];
  await time("CLI", () => lanthorn("run", GAME, ...options).ended).finally(server.close);
}

async function timeSearch(game: string, scale: Scale) {
  const searchMoves = SEARCH_MOVES * scale;
  const allowedMs = ALLOWED_MS.start + ALLOWED_MS.searchMove * searchMoves;
  const search = { feature: "The explorer", input: `${game}, ${SEARCH_MOVES} moves`, scale, allowedMs };
  await measure({ ...search, via: "library" }, async () =>
    explore(await openGame(game, { seed: 1 }), { searchMoves, searchSeed: 1 }),
  );
  const options = ["--seed=1", "--search-seed=1", `--search-moves=${searchMoves}`];
  await measure({ ...search, via: "CLI" }, () => lanthorn("run", game, ...options).ended);
}

/** Long episodes and their replays, the language-model agent, and the explorer. */
export async function timeEpisodes() {
  for (const scale of SCALES) {
    await timeLongEpisode(scale);
    await timeAgent(scale);
    await timeSearch("lgop", scale);
  }
}
