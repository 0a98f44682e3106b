import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readRun } from "lanthorn/evaluation";
import { startModelServer } from "../../test/model-server.js";
import { evalOf } from "../../test/programs/eval-of.js";
import { startRedis } from "../../test/programs/redis-server.js";
import { figure } from "../support/figures.js";
import { sharedPath } from "../support/reference.js";
import { fingerprint, lanthorn, newFolder } from "./commands.js";

export async function suite(games = "all") {
  const usual = await lanthorn(...evalOf("random", games, 5), "--out", newFolder()).ended;
  const large = await lanthorn(...evalOf("random", games, 50), "--out", newFolder()).ended;
  const memory = `${figure(large.megabytes)} MB against ${figure(usual.megabytes)} MB`;
  return [
    [`${games} × 5 trials × 100 steps, \`random\``, "≤ 30 s for all 57", `${figure(usual.seconds)} s`],
    [
      "Ten times as many trials",
      "time in proportion, memory flat",
      `${figure(large.seconds / usual.seconds)}× the time; ${memory}`,
    ],
  ];
}

const SERIAL_NUMBER_AT = 0x12;

/** Generating a TextWorld game takes seconds. With another serial number, one is compiled and probed anew. */
function folderOfGames(count: number) {
  const folder = newFolder();
  mkdirSync(folder, { recursive: true });
  const story = readFileSync(sharedPath("inputs/textworld.z8"));
  for (let index = 0; index < count; index++) {
    story.write(String(index).padStart(6, "0"), SERIAL_NUMBER_AT);
    writeFileSync(join(folder, `game-${index}.z8`), story);
  }
  return folder;
}

export async function manyGames() {
  const play = (count: number) =>
    lanthorn(
      ...evalOf("random", folderOfGames(count), 1),
      "--max-steps=20",
      "--threads=1",
      "--out",
      newFolder(),
    ).ended;
  const [few, many] = [await play(200), await play(1000)];
  return [
    [
      "A folder of 1,000 TextWorld games against one of 200, 20 steps each, one thread",
      "time in proportion, memory flat",
      `${figure(many.seconds / few.seconds)}× the time; ${figure(many.megabytes)} MB against ${figure(few.megabytes)} MB`,
    ],
  ];
}

/** Runs `work` with a Redis of its own and so many workers of one thread, and stops them whatever happens. */
async function withWorkers<Result>(count: number, work: (queue: string) => Promise<Result>) {
  const redis = await startRedis();
  const workers = Array.from({ length: count }, () =>
    lanthorn("worker", "--queue", redis.url, "--threads", "1"),
  );
  try {
    return await work(redis.url);
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
    await redis.stop();
  }
}

export async function sameEverywhere(games = "zork1,detective,lostpig,905") {
  const play = async (...where: string[]) => {
    const out = newFolder();
    await lanthorn(...evalOf("random", games, 5), ...where, "--out", out).ended;
    return fingerprint(out);
  };
  const fingerprints = new Set([
    await play("--threads", "1"),
    await play("--threads", "2"),
    await withWorkers(2, (queue) => play("--queue", queue)),
  ]);
  return [
    [
      "One thread, two threads and the queue",
      "identical trajectories",
      fingerprints.size === 1 ? "identical" : "DIFFERENT",
    ],
  ];
}

const LONGEST_START_SECONDS = 120;
const WARM_UP_SECONDS = 5;

const finishedSteps = (out: string) =>
  existsSync(join(out, "results.jsonl"))
    ? readRun(out).episodes.reduce((sum, episode) => sum + ("steps" in episode ? episode.steps : 0), 0)
    : 0;

/** The steps that are finished in a fixed time, once the workers have started and compiled the game. */
const stepsByWorkers = (count: number, seconds: number) =>
  withWorkers(count, async (queue) => {
    const out = newFolder();
    const run = lanthorn(...evalOf("random-valid", "zork1", 20_000), "--queue", queue, "--out", out);
    try {
      const deadline = performance.now() + LONGEST_START_SECONDS * 1000;
      while (finishedSteps(out) === 0) {
        if (performance.now() > deadline) throw new Error("The workers finished no episode.");
        await Promise.race([sleep(50), run.ended]);
      }
      await sleep(WARM_UP_SECONDS * 1000);
      const before = finishedSteps(out);
      await Promise.race([sleep(seconds * 1000), run.ended]);
      return finishedSteps(out) - before;
    } finally {
      await run.stop();
    }
  });

export async function twoWorkers(seconds: number) {
  const [one, two] = [await stepsByWorkers(1, seconds), await stepsByWorkers(2, seconds)];
  return [
    [
      `Two workers against one, \`random-valid\`, ${seconds} s after ${WARM_UP_SECONDS} s of warm-up`,
      "≥ 1.7×",
      `${figure(two / one)}×: ${figure(two)} steps against ${figure(one)}`,
    ],
  ];
}

export async function slowModel() {
  const [episodes, steps, latency] = [64, 100, 200];
  let calls = 0;
  const answer = () => sleep(latency, ++calls % 2 ? "look" : "inventory");
  const server = await startModelServer(answer, { keepRequests: false });
  const options = [`--model=${server.model}`, `--concurrency=${episodes}`, `--max-steps=${steps}`];
  const run = lanthorn(...evalOf("chat", "zork1", episodes), ...options, "--out", newFolder());
  const { seconds } = await run.ended.finally(() => server.close());
  const ideal = (calls * latency) / 1000 / episodes;
  return [
    [
      `${episodes} episodes at once, a ${latency} ms model, start-up included`,
      "≥ 90% of the ideal",
      `${figure((100 * ideal) / seconds)}%`,
    ],
  ];
}
