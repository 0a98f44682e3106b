import { execFileSync } from "node:child_process";
import { parse } from "node:path";
import { fileURLToPath } from "node:url";
import { lanthorn } from "../evaluation/commands.js";
import { PLAYERS, type Player, SEED } from "./players.js";
import { type Interface, measure, SCALES, type Scale } from "./timings.js";
import type { Script } from "./wander.js";

const [STEPS, RESTORES, CHOICES] = [100, 5, 3];
/** A story is studied and compiled once in a process, which the usual size pays for. */
const ALLOWED_MS = { open: 500, compile: 500, step: 1, restore: 1, study: 1000, choice: 50, walk: 100 };

/** Found in another process, so that this one meets the story cold. */
function scriptOf(story: string): Script {
  const wander = fileURLToPath(new URL("wander.ts", import.meta.url));
  const args = ["--import", "tsx", wander, story, String(SEED), String(STEPS * 10)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

function casesOf(story: string, via: Interface, scale: Scale) {
  const of = (feature: string, size: string, allowedMs: number, calls = 1) => ({
    feature,
    input: `${parse(story).name}${size && `, ${size}`}`,
    via,
    scale,
    allowedMs,
    calls,
  });
  const { open, compile, step, restore, study, choice, walk } = ALLOWED_MS;
  const [steps, restores, choices] = [STEPS, RESTORES, CHOICES].map((count) => count * scale);
  return {
    open: of("Open a game", "", open),
    steps: of("Step", `${STEPS} steps`, compile + step * steps, steps),
    restores: of(
      "Save and restore",
      `${RESTORES} times, after those steps`,
      restore * restores,
      2 * restores,
    ),
    walk: of("Walk to a room", "after those steps", walk),
    choices: of("Valid actions, then a step", `${CHOICES} times`, study + choice * choices, 2 * choices),
  };
}

async function timePlayer(player: Player, { story, commands, rooms }: Script, via: Interface, scale: Scale) {
  const cases = casesOf(story, via, scale);
  const open = () => player.open(story);
  await (scale === 1 ? measure(cases.open, open) : open());
  await measure(cases.steps, () => player.play(commands.slice(0, STEPS * scale)));
  await measure(cases.restores, () => player.saveAndRestore(RESTORES * scale));
  if (player.walkBack && rooms[STEPS * scale] !== rooms[0]) await measure(cases.walk, player.walkBack);
  await open();
  await measure(cases.choices, async () => {
    for (let made = 0; made < CHOICES * scale; made++) {
      const actions = await player.validActions();
      if (await player.play([actions[(made * 7 + scale) % actions.length] ?? "wait"])) await open();
    }
  });
}

async function timeCommandLine({ story, intro, commands }: Script, scale: Scale) {
  const { steps, choices } = casesOf(story, "CLI", scale);
  await measure(steps, () => {
    const { input, ended } = lanthorn("play", story, `--seed=${SEED}`);
    input.end([...intro, ...commands.slice(0, STEPS * scale)].join("\n"));
    return ended;
  });
  const options = ["--agent=random-valid", `--seed=${SEED}`, `--max-steps=${CHOICES * scale}`];
  await measure(choices, () => lanthorn("run", story, ...options).ended);
}

/** Steps, saves, walks and valid actions, through every interface. */
export async function timePlay(stories: string[]) {
  const scripts = stories.map(scriptOf);
  for (const [via, start] of PLAYERS) {
    const player = await start();
    try {
      for (const script of scripts) for (const scale of SCALES) await timePlayer(player, script, via, scale);
    } finally {
      await player.close();
    }
  }
  for (const script of scripts) for (const scale of SCALES) await timeCommandLine(script, scale);
}
