import { createEnvironment, type GameEnvironment, type GameState } from "lanthorn";
import { figure, geometricMean, median } from "../support/figures.js";
import { startPeer } from "../support/peer.js";
import { walkthroughs } from "../support/reference.js";

const WARM_UP_STEPS = 3000;
const TIMED_PASSES = 5;
const PEER_PASSES = 3;

async function play(environment: GameEnvironment, from: GameState, commands: readonly string[]) {
  let state = from;
  const start = performance.now();
  for (const text of commands) state = (await environment.step(state, { text })).nextState;
  return { state, microseconds: ((performance.now() - start) * 1000) / commands.length };
}

export async function stepAgainstJericho(games?: string) {
  const peer = startPeer(new URL("../evaluation_peer.py", import.meta.url));
  const times = [];
  for (const { game, path, seed, steps } of walkthroughs(games)) {
    const commands = steps.map(({ command }) => command);
    const environment = await createEnvironment(path, { maxSteps: commands.length });
    const { state } = await environment.reset({ seed });
    const passes = [];
    for (let pass = 0; pass < WARM_UP_STEPS / commands.length + TIMED_PASSES; pass++) {
      passes.push((await play(environment, state, commands)).microseconds);
    }
    const theirs = median(await peer.ask<number[]>({ path, seed, commands, passes: PEER_PASSES }));
    times.push({ game, theirs, ours: median(passes.slice(-TIMED_PASSES)), first: passes[0] });
  }
  await peer.stop();
  const ours = geometricMean(times.map((time) => time.ours));
  const theirs = geometricMean(times.map((time) => time.theirs));
  const first = geometricMean(times.map((time) => time.first));
  const [worst] = times.sort((a, b) => a.theirs / a.ours - b.theirs / b.ours);
  const lowest = `lowest ${figure(worst.theirs / worst.ours)}× (${worst.game})`;
  return [
    [
      "`env.step`, warm, against Jericho's pure step",
      "≥ 5×",
      `${figure(theirs / ours)}×: ${figure(ours)} µs against ${figure(theirs)} µs; ${lowest}`,
    ],
    ["The same on the first pass, which compiles", "", `${figure(theirs / first)}×: ${figure(first)} µs`],
  ];
}

export async function stepLateInAnEpisode() {
  const environment = await createEnvironment("zork1", { maxSteps: Number.POSITIVE_INFINITY });
  const pacing = (steps: number) => Array.from({ length: steps }, (_, step) => (step % 2 ? "west" : "north"));
  const { state } = await environment.reset({ seed: 1 });
  const starts = [await play(environment, state, pacing(10)), await play(environment, state, pacing(10_000))];
  const times: number[][] = [[], []];
  for (let round = 0; round < 1000; round++) {
    times[round % 2].push((await play(environment, starts[round % 2].state, pacing(10))).microseconds);
  }
  const [early, late] = times.map(median);
  return [
    ["`env.step` at step 10,000 and at step 10", "the same", `${figure(late)} µs and ${figure(early)} µs`],
  ];
}
