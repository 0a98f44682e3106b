import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openGame } from "lanthorn";
import type { PlayUpdate, PlayView } from "../../src/server/api-types.js";
import { type Served, serveLanthorn } from "../../test/programs/web-server.js";
import { figure, percentile } from "../support/figures.js";
import { sharedPath, walkthroughs } from "../support/reference.js";

const STORIES = ["zork1", "detective", "advent", "enchanter"];

interface Player {
  game: string;
  seed: number;
  id: string;
  script: string[];
  replies: string[];
}

const NODE_OPTIONS = `--expose-gc --import ${new URL("log-memory.js", import.meta.url)}`;

function loggedMemory({ home }: Served, kind: "resident" | "kept") {
  const lines = readFileSync(join(home, "memory.jsonl"), "utf8").trim().split("\n");
  return `${lines.map((line) => figure(JSON.parse(line)[kind] / 2 ** 20)).join(", ")} MB`;
}

async function seat({ api }: Served, count: number): Promise<Player[]> {
  const scripts = STORIES.map((game) => walkthroughs(game)[0].steps.map(({ command }) => command));
  const seats = Array.from({ length: count }, async (_, seed) => {
    const game = STORIES[seed % STORIES.length];
    const { id } = (await api<PlayView>("/plays", { game, seed })).body;
    // Each starts at its own place in the script, so that no two games are alike.
    const script = scripts[seed % STORIES.length];
    const start = Math.floor(seed / STORIES.length) % script.length;
    return { game, seed, id, script: [...script.slice(start), ...script.slice(0, start)], replies: [] };
  });
  return Promise.all(seats);
}

/** Whether its replies differ from those of the same game played alone. */
async function isCrossed({ game: name, seed, script, replies }: Player) {
  const game = await openGame(walkthroughs(name)[0].path, { seed });
  return replies.some((reply, turn) => game.step(script[turn % script.length]).text !== reply);
}

/** Every game sends its next command as soon as it has a reply. */
export async function measureLoad(count: number, seconds: number): Promise<string[][]> {
  const server = await serveLanthorn({ env: { LANTHORN_GAMES: sharedPath("games"), NODE_OPTIONS } });
  try {
    const players = await seat(server, count);
    const end = performance.now() + seconds * 1000;
    const times: number[] = [];
    let errors = 0;
    const playing = players.map(async ({ id, script, replies }) => {
      for (let sent = performance.now(); sent < end; sent = performance.now()) {
        const move = { command: script[replies.length % script.length], expectedTurn: replies.length };
        const reply = await server.api<PlayUpdate>(`/plays/${id}/commands`, move).catch(() => null);
        if (reply?.status !== 200) return void errors++;
        times.push(performance.now() - sent);
        replies.push(reply.body.turns[0].text);
      }
    });
    for (let quarter = 0; quarter < 4; quarter++) {
      await sleep(seconds * 250);
      process.kill(Number(server.pid()), "SIGUSR2");
    }
    await Promise.all(playing);
    // Once this is answered, so is the last signal.
    await server.api("/setup");
    const crossed = (await Promise.all(players.map(isCrossed))).filter(Boolean).length;
    return [
      [`${count} games flat out for ${seconds} s: commands a second`, "", figure(times.length / seconds)],
      ["Their wait for a reply, 95th percentile", "", `${figure(percentile(times, 0.95))} ms`],
      ["Errors", "0", String(errors)],
      ["Games that differ from the same game played alone", "0", String(crossed)],
      ["The server's resident memory after each quarter", "bounded", loggedMemory(server, "resident")],
      ["Of that, the data that survives a collection", "bounded", loggedMemory(server, "kept")],
    ];
  } finally {
    await server.stop();
  }
}
