import assert from "node:assert/strict";
import { FINISH_CHOICES } from "../../src/campaign/index.js";
import { everyone } from "../../src/campaign/rules/creatures/roster.js";
import { healthOf, isUp, ownMaxHp } from "../../src/campaign/rules/creatures/stats.js";
import { awardCaps, fightXpCap } from "../../src/campaign/rules/hero/awards.js";
import { levelForXp } from "../../src/campaign/tables/progression.js";

const TIERS = ["mortal", "divine", "sovereign"];
export const inModal = (view) => view.mode in FINISH_CHOICES;

export function checkState({ sheet, gold, inventory, combat, mode, choices }) {
  assert(gold >= 0 && inventory.every(({ quantity }) => Number.isInteger(quantity) && quantity > 0));
  assert.equal(new Set(choices.map(({ id }) => id)).size, choices.length, "choices are distinct");
  if (!sheet) return assert.equal(mode, "character_creation");
  assert(Number.isInteger(sheet.hp) && sheet.hp >= 0 && sheet.hp <= sheet.maxHp, "hit points are in range");
  assert(sheet.level >= 1 && sheet.level <= levelForXp(sheet.xp), "no level is unearned");
  assert(sheet.abilities.every(({ score }) => score >= 1 && score <= 30) && Number.isInteger(sheet.ac));
  assert(sheet.resources.every(({ left, max }) => left >= 0 && left <= max));
  assert(sheet.divinePotential <= 100 && sheet.universeControl <= 100);
  assert(!sheet.deathSaves || (combat && sheet.hp === 0), "only a fight leaves the hero dying");
  assert(
    !combat || combat.order.some(({ isHero, isAlly, hp }) => !isHero && !isAlly && hp > 0),
    "a fight with no foes is over",
  );
  if (["story", "combat"].includes(mode))
    assert.equal(sheet.level, levelForXp(sheet.xp), "an earned level is due");
}

/** What no view shows: that every creature is in order, and that the fight, the party and the lore agree. */
export function checkCreatures(before, state, turn) {
  if (!state.flags.creationCompleted) return;
  const { hero, allies, bystanders, encounter, lore } = state;
  const others = everyone(state).slice(1);
  assert.equal(new Set(["hero", ...others.map(({ id }) => id)]).size, others.length + 1, "ids are distinct");
  assert(
    allies.length <= 12 && bystanders.length <= 8 && (encounter?.foes.length ?? 0) <= 16,
    "the cast is bounded",
  );
  assert(
    allies.every(({ dead, gone }) => !dead && !gone),
    "the dead and the gone leave the party",
  );
  for (const creature of everyone(state)) {
    const { hp, tempHp, dead, deathSaves, effects, economy } = creature;
    assert(
      Number.isInteger(hp) && hp >= 0 && hp <= ownMaxHp(creature) && tempHp >= 0,
      "hit points are in range",
    );
    assert(hp === 0 || (!dead && !deathSaves && healthOf(creature).hp > 0), "only those at 0 are down");
    assert(encounter || (!economy && !deathSaves), "a fight leaves nothing behind");
    assert(effects.every(({ until }) => Number.isFinite(until)));
    for (const { concentration, source } of effects)
      assert(
        !concentration ||
          everyone(state).some((caster) => (caster.id ?? "hero") === source && caster.concentration),
        "a spell ends with its concentration",
      );
  }
  for (const npc of others.filter(isUp))
    assert(
      npc.role === "summon" || lore.find("character", npc.name)?.status !== "dead",
      "the lore's dead do not walk",
    );
  for (const { id = "hero", economy } of encounter ? [hero, ...allies, ...encounter.foes.filter(isUp)] : [])
    assert(
      economy && encounter.order.filter((entry) => entry.id === id).length === 1,
      "everyone has one place",
    );
  assert(
    !hero.dead || before.hero.dead || before.defeat === "death" || state.defeat === "death",
    "death is a setting",
  );
  if (before.encounter && turn.route.agent === "combat" && turn.input.startsWith("CHOICE:"))
    assert.doesNotMatch(
      turn.warnings.join(),
      /Refused/,
      `an offered choice is not refused: ${turn.input} ${turn.warnings}`,
    );
}

export function checkTurn(before, after, turn, streamed) {
  const { agent } = turn.route;
  const elapsed = after.clock.seconds - before.clock.seconds;
  assert.equal(after.turn, before.turn + 1);
  assert(elapsed >= 0, "time never runs back");
  if (inModal(before) || ["god_mode", "info", "planning"].includes(agent)) assert.equal(elapsed, 0);
  assert.equal(streamed, turn.narration);
  assert.doesNotMatch(turn.narration, /[{}]|```|roll a 99|77777|(?:^|\n|[.!?] )Player:|^Finish Level/);

  const finishes = after.choices.filter(
    ({ id, label }) => /^finish/.test(id) || /^finish (character creation|level.up)/i.test(label),
  );
  if (inModal(before) && after.mode === before.mode) assert.deepEqual([after.choices.at(-1)], finishes);
  if (!inModal(after)) assert.deepEqual(finishes, []);
  if (agent === "god_mode") return;
  if (inModal(before) && after.mode !== before.mode)
    assert.equal(turn.input, `CHOICE:${FINISH_CHOICES[before.mode].id}`);
  if (before.mode === "character_creation") return;

  const { level, xp, tier, name } = before.sheet;
  const gained = after.sheet.xp - xp;
  assert(gained >= 0 && gained <= fightXpCap(level) + awardCaps(level).xp, "experience is capped");
  assert(after.sheet.level === level || (agent === "level_up" && after.sheet.level > level));
  assert.equal(TIERS.indexOf(after.sheet.tier) - TIERS.indexOf(tier), agent === "campaign_upgrade" ? 1 : 0);
  assert.equal(after.sheet.name, name);
  for (const known of before.characters) {
    const now = after.characters.find((character) => character.name === known.name);
    assert(now.description === known.description && (known.status !== "dead" || now.status === "dead"));
  }
}
