// Lanthorn's side of engine.bench.ts, for one game in a new process. It is JavaScript so that no loader runs first.
// Times are in microseconds.
import { readFileSync } from "node:fs";
import { createEnvironment, openGame } from "lanthorn";

const { path, seed, commands, lastText, passes, warmUp, seconds } = JSON.parse(readFileSync(0, "utf8"));
const SNAPSHOT_ROUNDS = 500;
const SNAPSHOT_WARM_UPS = 20;
const ENVIRONMENT_WARM_UP_STEPS = 3000;
const TIMED_PASSES = 5;

const game = await openGame(path, { seed });
let characters = 0;

const lettersOf = (text) => text.replace(/[^a-z0-9]/gi, "");

function timePass() {
  game.reset();
  const start = performance.now();
  // Reading a character makes sure that the text has been built.
  for (const command of commands) characters += game.step(command).text.charCodeAt(0) || 0;
  const time = performance.now() - start;
  if (lettersOf(game.turn.text) !== lettersOf(lastText) || characters === 0)
    throw new Error(`${path} has left its walkthrough.`);
  return (time * 1000) / commands.length;
}

function timePasses(duration) {
  const end = performance.now() + duration * 1000;
  const times = [];
  while (times.length < TIMED_PASSES || performance.now() < end) times.push(timePass());
  return times;
}

/** Each round snapshots a turn that was just played and restores an older state, so that neither is free. */
function timeSnapshots() {
  game.reset();
  const half = commands.length >> 1;
  for (const command of commands.slice(0, half)) game.step(command);
  const before = game.snapshot();
  const snapshots = Array.from({ length: SNAPSHOT_ROUNDS }, () => {
    game.step(commands[half]);
    const start = performance.now();
    game.snapshot();
    game.restore(before);
    return (performance.now() - start) * 1000;
  });
  return { snapshots, bytes: before.serialize().length };
}

async function timeEnvironment() {
  const environment = await createEnvironment(path, { maxSteps: commands.length });
  const first = (await environment.reset({ seed })).state;
  const times = [];
  while (times.length < ENVIRONMENT_WARM_UP_STEPS / commands.length + TIMED_PASSES) {
    let state = first;
    const start = performance.now();
    for (const text of commands) state = (await environment.step(state, { text })).nextState;
    times.push(((performance.now() - start) * 1000) / commands.length);
  }
  return times.slice(-TIMED_PASSES);
}

const early = Array.from({ length: passes }, timePass);
if (seconds === undefined) {
  // The listener that fills the cache was added first, and so runs first.
  const end = performance.now();
  process.on("exit", () => console.log(JSON.stringify({ early, exit: performance.now() - end })));
} else {
  timePasses(warmUp);
  const warm = timePasses(seconds);
  const times = { early, warm, ...timeSnapshots(), pure: await timeEnvironment() };
  const later = Array.from({ length: SNAPSHOT_WARM_UPS + 1 }, timeSnapshots).at(-1);
  console.log(JSON.stringify({ ...times, warmSnapshots: later.snapshots }));
}
