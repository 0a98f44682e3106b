import { setTimeout as sleep } from "node:timers/promises";
import { readRun } from "lanthorn/evaluation";
import { startModelServer } from "../../test/model-server.js";
import { startRedis } from "../../test/redis-server.js";
import { figure } from "../support/figures.js";
import { fingerprint, lanthorn, newFolder } from "./commands.js";

const random = (games: string, trials: number) => [
  "eval",
  "--games",
  games,
  "--agent",
  "random",
  "--trials",
  `${trials}`,
];

export async function suite(games = "all") {
  const usual = await lanthorn(...random(games, 5), "--out", newFolder()).ended;
  const large = await lanthorn(...random(games, 50), "--out", newFolder()).ended;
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

export async function sameEverywhere(games = "zork1,detective,lostpig,905") {
  const redis = await startRedis();
  const workers = [1, 2].map(() => lanthorn("worker", "--queue", redis.url, "--threads", "1"));
  const fingerprints = new Set<string>();
  for (const where of [
    ["--threads", "1"],
    ["--threads", "2"],
    ["--queue", redis.url],
  ]) {
    const out = newFolder();
    await lanthorn(...random(games, 5), ...where, "--out", out).ended;
    fingerprints.add(fingerprint(out));
  }
  await Promise.all(workers.map((worker) => worker.stop()));
  await redis.stop();
  return [
    [
      "One thread, two threads and the queue",
      "identical trajectories",
      fingerprints.size === 1 ? "identical" : "DIFFERENT",
    ],
  ];
}

/** The steps that are finished in a fixed time, counted from the start of the workers. */
async function stepsByWorkers(count: number, seconds: number) {
  const redis = await startRedis();
  const out = newFolder();
  const workers = Array.from({ length: count }, () =>
    lanthorn("worker", "--queue", redis.url, "--threads", "1"),
  );
  const run = lanthorn(
    "eval",
    "--games",
    "zork1",
    "--agent",
    "random-valid",
    "--trials",
    "20000",
    "--queue",
    redis.url,
    "--out",
    out,
  );
  await sleep(seconds * 1000);
  const { episodes } = readRun(out);
  await Promise.all([run, ...workers].map((process) => process.stop()));
  await redis.stop();
  return episodes.reduce((steps, episode) => steps + (episode.status === "finished" ? episode.steps : 0), 0);
}

export async function twoWorkers(seconds: number) {
  const [one, two] = [await stepsByWorkers(1, seconds), await stepsByWorkers(2, seconds)];
  return [
    [
      `Two workers against one, \`random-valid\`, ${seconds} s`,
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
  const size = ["--trials", `${episodes}`, "--concurrency", `${episodes}`, "--max-steps", `${steps}`];
  const { seconds } = await lanthorn(
    "eval",
    "--games",
    "zork1",
    "--agent",
    "chat",
    "--model",
    server.model,
    ...size,
    "--out",
    newFolder(),
  ).ended;
  await server.close();
  const ideal = (calls * latency) / 1000 / episodes;
  return [
    [
      `${episodes} episodes at once, a ${latency} ms model, start-up included`,
      "≥ 90% of the ideal",
      `${figure((100 * ideal) / seconds)}%`,
    ],
  ];
}
