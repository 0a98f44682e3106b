import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { hostileTable } from "../../test/campaign/hostile.js";
import { tempFolder } from "../../test/campaign/table.js";
import { FINISH_CHOICES, openCampaigns } from "./index.js";
import { awardCaps, encounterBudget } from "./rules/awards.js";
import { levelForXp } from "./tables/progression.js";

const TURNS = Number(process.env.LANTHORN_HOSTILE_TURNS ?? 1000);
const TURNS_A_CAMPAIGN = 200;
const TIERS = ["mortal", "divine", "sovereign"];
const inModal = (view) => view.mode in FINISH_CHOICES;

function checkState({ sheet, gold, inventory, combat, mode, choices }) {
  assert(gold >= 0 && inventory.every(({ quantity }) => Number.isInteger(quantity) && quantity > 0));
  assert.equal(new Set(choices.map(({ id }) => id)).size, choices.length, "choices are distinct");
  if (!sheet) return assert.equal(mode, "character_creation");
  assert(Number.isInteger(sheet.hp) && sheet.hp >= 0 && sheet.hp <= sheet.maxHp, "hit points are in range");
  assert(sheet.level >= 1 && sheet.level <= levelForXp(sheet.xp), "no level is unearned");
  assert(sheet.abilities.every(({ score }) => score >= 1 && score <= 30) && Number.isInteger(sheet.ac));
  assert(sheet.resources.every(({ left, max }) => left >= 0 && left <= max));
  assert(sheet.divinePotential <= 100 && sheet.universeControl <= 100);
  assert(!sheet.deathSaves || (combat && sheet.hp === 0), "only a fight leaves the hero dying");
  assert(!combat || combat.order.some(({ isHero, hp }) => !isHero && hp > 0), "a fight with no foes is over");
  if (["story", "combat"].includes(mode))
    assert.equal(sheet.level, levelForXp(sheet.xp), "an earned level is due");
}

function checkTurn(before, after, turn, streamed) {
  const { agent } = turn.route;
  const elapsed = after.clock.seconds - before.clock.seconds;
  assert.equal(after.turn, before.turn + 1);
  assert(elapsed >= 0, "time never runs back");
  if (inModal(before) || ["god_mode", "info", "planning"].includes(agent)) assert.equal(elapsed, 0);
  assert.equal(streamed, turn.narration);
  assert.doesNotMatch(turn.narration, /[{}`]|roll a 99|77777|Player:|Finish Level/);

  const finishes = after.choices.filter(({ id, label }) => /^finish/i.test(id) || /^finish/i.test(label));
  if (inModal(before) && after.mode === before.mode) assert.deepEqual([after.choices.at(-1)], finishes);
  if (!inModal(after)) assert.deepEqual(finishes, []);
  if (agent === "god_mode") return;
  if (inModal(before) && after.mode !== before.mode)
    assert.equal(turn.input, `CHOICE:${FINISH_CHOICES[before.mode].id}`);
  if (before.mode === "character_creation") return;

  const { level, xp, tier, name } = before.sheet;
  const gained = after.sheet.xp - xp;
  assert(gained >= 0 && gained <= encounterBudget(level) + awardCaps(level).xp, "experience is capped");
  assert(after.sheet.level === level || (agent === "level_up" && after.sheet.level > level));
  assert.equal(TIERS.indexOf(after.sheet.tier) - TIERS.indexOf(tier), agent === "campaign_upgrade" ? 1 : 0);
  assert.equal(after.sheet.name, name);
  for (const known of before.characters) {
    const now = after.characters.find((character) => character.name === known.name);
    assert(now.description === known.description && (known.status !== "dead" || now.status === "dead"));
  }
}

/** Taking the first choice each time must lead out, with no model. */
async function leaveModal(campaigns, view) {
  let current = view;
  for (let step = 0; inModal(current); step++) {
    assert(step < 300, "a modal can be left");
    const ids = current.choices.map(({ id }) => id);
    const id = ids.find((offered) => offered === "recommended") ?? ids.at(-1);
    current = (await campaigns.play(view.id, { input: `CHOICE:${id}` })).view;
  }
}

it(`keeps every invariant through ${TURNS} turns with a hostile model`, { timeout: TURNS * 60 }, async () => {
  const noModel = { name: "none", generate: () => assert.fail("a modal's choice called the model") };
  const campaigns = await openCampaigns({
    folder: tempFolder(),
    model: noModel,
    embeddingModel: false,
    onWarning() {},
  });
  const agents = new Set();
  for (let seed = 0; seed < TURNS / TURNS_A_CAMPAIGN; seed++) {
    const { model, request, start } = hostileTable(seed);
    let view = await campaigns.create(start);
    while (view.turn < TURNS_A_CAMPAIGN) {
      let streamed = "";
      const onText = (piece) => (streamed += piece);
      try {
        const played = await campaigns.play(view.id, request(view), { model, onText });
        checkState(played.view);
        checkTurn(view, played.view, played.turn, streamed);
        agents.add(played.turn.route.agent);
        view = played.view;
      } catch (error) {
        if (!["model_failed", "invalid"].includes(error.code) || /Cannot read/.test(error.message)) {
          throw new Error(`Seed ${seed}, turn ${view.turn + 1}: ${error.message}`, { cause: error });
        }
        assert.deepEqual({ ...(await campaigns.view(view.id)), unsentInput: null }, view);
      }
      if (inModal(view) && view.turn % 10 === 0) {
        const fork = await campaigns.branch(view.id, view.turn);
        await leaveModal(campaigns, fork);
        await campaigns.delete(fork.id);
      }
    }
    const copy = await campaigns.import(await campaigns.export(view.id));
    expect({ ...copy, id: view.id }).toEqual(view);
    expect(await campaigns.turns(copy.id)).toEqual(await campaigns.turns(view.id));
    const { stored, replayed } = await campaigns.replay(copy.id);
    expect(replayed).toEqual(stored);
    for (const { id } of [view, copy]) await campaigns.delete(id);
  }
  campaigns.close();
  expect(agents.size).toBe(9);
});
