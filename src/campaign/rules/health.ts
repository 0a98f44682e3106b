import type { Effect } from "../state.js";
import { rollSave } from "./checks.js";
import { advanceClock, HOUR } from "./clock.js";
import { type Damage, PHYSICAL, totalDamage } from "./damage.js";
import { parseDice } from "./dice.js";
import type { Draft } from "./draft.js";
import { addEffect, cannotAct, endConcentration, hasEffect, removeEffects } from "./effects.js";
import { spend, usesLeft } from "./resources.js";
import { hasFeature, maxHp, nameOf, raceOf } from "./sheet.js";

export function healHero(draft: Draft, amount: number) {
  const { hero } = draft;
  const healed = Math.min(amount, maxHp(hero) - hero.hp);
  hero.hp += healed;
  draft.tell(`${nameOf(hero)} regains ${healed} hit points (${hero.hp}/${maxHp(hero)}).`);
}

export function afflictHero(draft: Draft, effect: Effect) {
  addEffect(draft.hero, effect);
  draft.tell(`${nameOf(draft.hero)} is ${effect.name}.`);
  if (!cannotAct(draft.hero)) return;
  endConcentration(draft);
  removeEffects(draft.hero, "rage");
}

export function hurtHero(draft: Draft, damage: Damage[]) {
  const { hero } = draft;
  const resists = (type: string) =>
    raceOf(hero).resists === type || (PHYSICAL.includes(type) && hasEffect(hero, "rage"));
  const amount = totalDamage(damage, (type) => (resists(type) ? 0.5 : 1));
  const absorbed = Math.min(hero.tempHp, amount);
  const excess = amount - absorbed - hero.hp;
  hero.tempHp -= absorbed;
  hero.hp = Math.max(0, -excess);
  draft.tell(`${nameOf(hero)} takes ${amount} damage (${hero.hp}/${maxHp(hero)} hit points).`);

  if (excess >= maxHp(hero)) return die(draft);
  if (hero.hp === 0) {
    if (usesLeft(hero, "relentless_endurance") === 0) return knockOut(draft);
    spend(hero, "relentless_endurance");
    hero.hp = 1;
    draft.tell(`Relentless Endurance keeps ${nameOf(hero)} standing, with 1 hit point.`);
  }
  const dc = Math.max(10, Math.floor(amount / 2));
  if (hero.concentration && amount > 0 && !rollSave(draft, "con", dc, undefined, "to keep concentration")) {
    endConcentration(draft);
  }
}

export function knockOut(draft: Draft) {
  endConcentration(draft);
  Object.assign(draft.hero, { hp: 0, effects: [], deathSaves: { successes: 0, failures: 0 } });
  draft.tell(`${nameOf(draft.hero)} falls unconscious, and is dying.`);
}

function die(draft: Draft) {
  endConcentration(draft);
  Object.assign(draft.hero, { hp: 0, effects: [], dead: true });
  delete draft.hero.deathSaves;
  draft.state.encounter = null;
  draft.tell(`${nameOf(draft.hero)} dies.`);
}

export function rollDeathSave(draft: Draft) {
  const { hero } = draft;
  const saves = hero.deathSaves;
  if (!saves) return;
  const { natural, success } = draft.dice.d20("Death save", {
    modifier: 0,
    target: 10,
    lucky: hasFeature(hero, "Lucky"),
  });
  if (success) saves.successes++;
  else saves.failures += natural === 1 ? 2 : 1;
  if (saves.failures >= 3) return die(draft);
  if (natural < 20 && saves.successes < 3) {
    return draft.tell(`Death saves: ${saves.successes} passed, ${saves.failures} failed.`);
  }
  delete hero.deathSaves;
  hero.hp = 1;
  if (natural === 20) return draft.tell(`${nameOf(hero)} comes to, with 1 hit point.`);
  // A lone hero has nobody to fight on, so the foes leave them for dead.
  draft.state.encounter = null;
  const hours = draft.dice.roll("Hours unconscious", parseDice("1d4"));
  advanceClock(draft, hours * HOUR);
  draft.tell(`${nameOf(hero)} is left for dead, and wakes hours later with 1 hit point.`);
}
