import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { hostileTable } from "../../test/campaign/hostile.js";
import { checkCreatures, checkState, checkTurn, inModal } from "../../test/campaign/invariants.js";
import { sitDown } from "../../test/campaign/table.js";
import { AGENT_NAMES } from "./index.js";
import { CampaignMemory } from "./memory/memory.js";
import { exportJson } from "./store/exchange/export-json.js";
import { importJson } from "./store/exchange/import-json.js";
import { recordOf } from "./store/record.js";
import { replayLog } from "./store/replay.js";
import { playTurn } from "./turn/play-turn.js";
import { createServices } from "./turn/services.js";
import { openingTurn, planStart } from "./turn/start.js";
import { viewOf } from "./view/campaign-view.js";

const TURNS = Number(process.env.LANTHORN_HOSTILE_TURNS ?? 2000);
const FIRST_SEED = Number(process.env.LANTHORN_HOSTILE_SEED ?? 0);
const TURNS_A_CAMPAIGN = 200;

const view = ({ state, turn }) => viewOf("hostile", state, turn);
const servicesWith = (model) => createServices({ model, embeddingModel: false });
const play = ({ state, turn }, request, services, hooks) =>
  playTurn({ state, recent: [turn], memory: async () => new CampaignMemory() }, request, services, hooks);

function allowRefusal(error) {
  if (error.code !== "model_failed" && error.code !== "invalid") throw error;
}

/** The offered choices must lead out, with no model. */
async function leaveModal(from) {
  let played = from;
  for (let step = 0; inModal(view(played)); step++) {
    if (step === 100)
      assert.fail(`a modal cannot be left: ${JSON.stringify([played.turn, played.state.hero.picks])}`);
    const ids = played.turn.choices.map(({ id }) => id);
    const id =
      ids.find((offered) => offered === "recommended" || offered === "ready_made_bard") ?? ids.at(-1);
    played = await play(played, { input: `CHOICE:${id}` }, servicesWith(""));
  }
}

async function playCampaign(seed) {
  const { model, request, start: options } = hostileTable(seed);
  const start = planStart(options, seed);
  const services = servicesWith(model);
  const history = [openingTurn(start)];
  let before = view(history[0]);
  while (history.length <= TURNS_A_CAMPAIGN) {
    const last = history.at(-1);
    const frozen = JSON.stringify(last.state);
    let streamed = "";
    const played = await play(last, request(before), services, {
      onText: (piece) => (streamed += piece),
    }).catch(allowRefusal);
    assert.equal(JSON.stringify(last.state), frozen, "a turn leaves the earlier state alone");
    if (!played) continue;
    const after = view(played);
    checkState(after);
    checkCreatures(last.state, played.state, played.turn);
    checkTurn(before, after, played.turn, streamed);
    await leaveModal(played);
    history.push(played);
    before = after;
  }
  const { records } = importJson(exportJson(start, history.map(recordOf)));
  assert.deepEqual(records, JSON.parse(JSON.stringify(history.map(recordOf))));
  assert.deepEqual(replayLog(start, records).asRecorded, []);
  return history.map(({ turn }) => turn.route.agent);
}

it(`keeps every invariant through ${TURNS} turns with a hostile model`, { timeout: TURNS * 60 }, async () => {
  const agents = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + TURNS / TURNS_A_CAMPAIGN; seed++) {
    const routed = await playCampaign(seed).catch((cause) => {
      throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
    });
    for (const agent of routed) agents.add(agent);
  }
  expect(agents).toEqual(new Set(AGENT_NAMES));
});

it("stores what a hostile model leaves, and reads the same back", async () => {
  const { model, request, start } = hostileTable(5);
  const { campaigns, id, view: first } = await sitDown(start, { model });
  let current = first;
  while (current.turn < 150) {
    current = (await campaigns.play(id, request(current)).catch(allowRefusal))?.view ?? current;
  }
  expect({ ...(await campaigns.branch(id, 150)), id }).toEqual(current);
  const { stored, replayed, asRecorded } = await campaigns.replay((await campaigns.branch(id, 100)).id);
  expect([replayed, asRecorded]).toEqual([stored, []]);
});
