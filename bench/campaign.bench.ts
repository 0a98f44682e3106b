// What a turn costs apart from the model, early and late in a campaign. The model is scripted.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { loadIntentClassifier, openCampaigns } from "lanthorn/campaign";
import type { Model } from "lanthorn/models";
import { NO_USAGE } from "../src/models/model.js";
import { fillVectors, longCampaign } from "./campaign/long-campaign.js";
import { AMBUSH, answering, attackIn, inputOf, replyOf } from "./campaign/script.js";
import { figure, median, percentile, printTable } from "./support/figures.js";
import { timed } from "./support/timed.js";

const { values } = parseArgs({ options: { turns: { type: "string", default: "5000" } } });
const LAST = Number(values.turns);
const EARLY = 50;
/** Each figure is over this many turns, ending a little after the turn that it is named for. */
const WINDOW = 30;
/** Played before the window and not counted, while the code warms up. */
const LEAD_IN = 5;
/** Shorter than any real model's reply, and long enough for the game master to do its embedding meanwhile. */
const MODEL_WAIT_MS = 200;

let turn = 0;
let waited = 0;
let promptSize = 0;
const model: Model = {
  name: "scripted",
  async generate({ system = "", messages, jsonSchema }) {
    promptSize += system.length + messages[0].content.length;
    const started = performance.now();
    await sleep(MODEL_WAIT_MS);
    // Only the wait itself is the model's: if embedding overruns it, that counts against the turn.
    waited += Math.min(MODEL_WAIT_MS, performance.now() - started);
    return { text: replyOf(turn, !!jsonSchema), usage: NO_USAGE };
  },
};

// The game master gets this same classifier, so its time can be told apart from the rest of a turn.
const classifier = await loadIntentClassifier();
const { classify } = classifier;
let classifying = 0;
classifier.classify = async (text) => {
  const started = performance.now();
  const reading = await classify(text);
  classifying = performance.now() - started;
  return { ...reading, intent: "story" };
};

const folder = mkdtempSync(join(tmpdir(), "lanthorn-bench-"));
const campaigns = await openCampaigns({ folder, model });

/** A new campaign, played quickly up to the lead-in of the window around a turn. */
async function approach(target: number) {
  const played = target - WINDOW / 2 - LEAD_IN;
  const id = await longCampaign(folder, played);
  return { id, next: played + 1, samples: [] as { rest: number; classifying: number; promptSize: number }[] };
}
type Run = Awaited<ReturnType<typeof approach>>;

async function sample(run: Run) {
  turn = run.next++;
  waited = promptSize = 0;
  await setImmediate();
  const whole = await timed(() => campaigns.play(run.id, { input: inputOf(turn) }));
  run.samples.push({ rest: whole - waited - classifying, classifying, promptSize });
}

function figuresOf(run: Run) {
  const samples = run.samples.slice(LEAD_IN);
  const rest = samples.map((sample) => sample.rest);
  return {
    rest: median(rest),
    slow: percentile(rest, 0.95),
    classifying: median(samples.map((sample) => sample.classifying)),
    prompt: median(samples.map((sample) => sample.promptSize)),
    first: run.samples[0].rest,
  };
}

const runs = [await approach(EARLY), await approach(LAST)];
await fillVectors(folder);
// The two take turns, so that whatever else the machine does slows both alike.
for (let round = 0; round < LEAD_IN + WINDOW; round++) for (const run of runs) await sample(run);
const [early, late] = runs.map(figuresOf);
const { id } = runs[1];

// A fight costs the rules most. The rounds are rewound and fought again, until there are enough of them.
const rounds: number[] = [];
while (rounds.length < LEAD_IN + WINDOW) {
  const before = await campaigns.update(id, { level: 5 });
  let { view } = await campaigns.play(id, { input: "GOD MODE: an ambush" }, { model: answering(AMBUSH) });
  for (let attack = attackIn(view); attack; attack = attackIn(view)) {
    const input = `CHOICE:${attack.id}`;
    await setImmediate();
    rounds.push(
      await timed(async () => ({ view } = await campaigns.play(id, { input }, { model: answering([]) }))),
    );
  }
  if (view.turn === before.turn + 1) throw new Error(`No fight began: ${view.lastTurn.warnings}`);
  await campaigns.rewind(id, before.turn);
}
const fight = rounds.slice(LEAD_IN);

const second = await openCampaigns({ folder });
const resume = await timed(() => second.view(id));
const roundTrip = await timed(async () => second.import(await second.export(id)));
for (const opened of [campaigns, second]) opened.close();
rmSync(folder, { recursive: true });

const at = `turn ${LAST.toLocaleString("en")}`;
printTable(
  ["Measure", "Target", "Figure"],
  [
    ["Classifying, median", "≤ 30 ms", `${figure(late.classifying)} ms`],
    [
      `The rest of turn ${EARLY}, median (95th percentile)`,
      "≤ 10 ms",
      `${figure(early.rest)} ms (${figure(early.slow)})`,
    ],
    [
      `The rest of ${at}, median (95th percentile)`,
      "≤ 10 ms",
      `${figure(late.rest)} ms (${figure(late.slow)})`,
    ],
    [
      `A round against four foes at ${at}, median (95th percentile)`,
      "≤ 10 ms",
      `${figure(median(fight))} ms (${figure(percentile(fight, 0.95))})`,
    ],
    ["Growth of a turn's time", "≤ 2×", `${figure(late.rest / early.rest)}×`],
    [
      `A turn's prompts at turn ${EARLY} and ${at}`,
      "",
      `${figure(early.prompt)} and ${figure(late.prompt)} characters`,
    ],
    ["Growth of the prompts", "≤ 2×", `${figure(late.prompt / early.prompt)}×`],
    [`Resuming at ${at}`, "", `${figure(resume)} ms`],
    ["The first turn after that, which reads the memories", "", `${figure(late.first)} ms`],
    [`Exporting and importing at ${at}`, "", `${figure(roundTrip / 1000)} s`],
  ],
);
