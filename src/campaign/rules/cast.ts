import { refuse } from "../errors.js";
import type { Effect, Foe } from "../state.js";
import { cantripDice } from "../tables/progression.js";
import { findSpell, type Spell } from "../tables/spells.js";
import type { ChangeOf } from "../turn/changes.js";
import { boon, rollFoeSave } from "./checks.js";
import { advanceClock } from "./clock.js";
import { type DamageDice, halved, parseDamage, rollDamage } from "./damage.js";
import { type DiceSpec, parseDice } from "./dice.js";
import type { Draft } from "./draft.js";
import { onceATurn, pay } from "./economy.js";
import { addEffect, attackEdge, endConcentration, hasEffect, removeEffects, reveal } from "./effects.js";
import { afflictFoe, findTarget, hurtFoe, isImmune, monsterOf, standingFoes } from "./foes.js";
import { healHero } from "./health.js";
import { spendSlot } from "./resources.js";
import { hasFeature, nameOf, picked, spellcastingOf } from "./sheet.js";

/** One casting: the spell, how many levels above its own it is cast, and what its lasting effects share. */
interface Casting {
  draft: Draft;
  spell: Spell;
  above: number;
  lasting: Omit<Effect, "name">;
}

function scaled<Spec extends DiceSpec>({ draft, spell, above }: Casting, dice: Spec): Spec {
  const { perSlot = "0", slowGrowth, addsModifier, beams } = spell.effect;
  const step = parseDice(perSlot);
  const steps = slowGrowth ? Math.floor(above / 2) : above;
  const growth = spell.level === 0 && !beams ? cantripDice(draft.hero.level) : 1;
  const modifier = addsModifier ? spellcastingOf(draft.hero).modifier : 0;
  return {
    ...dice,
    count: dice.count * growth + step.count * steps,
    bonus: dice.bonus + step.bonus * steps + modifier,
  };
}

const rollScaled = (casting: Casting, dice: string) =>
  casting.draft.dice.roll(casting.spell.name, scaled(casting, parseDice(dice)));

function damageOf(casting: Casting): DamageDice[] {
  const { damage } = casting.spell.effect;
  return damage ? parseDamage(damage).map((part, index) => (index === 0 ? scaled(casting, part) : part)) : [];
}

function aidCaster(casting: Casting) {
  const { draft, spell, above, lasting } = casting;
  const { hero } = draft;
  const { heals, tempHp, buff, cures = [] } = spell.effect;
  if (heals)
    healHero(
      draft,
      rollScaled(casting, heals) + (hasFeature(hero, "Disciple of Life") ? 2 + spell.level + above : 0),
    );
  if (tempHp) hero.tempHp = Math.max(hero.tempHp, rollScaled(casting, tempHp));
  if (buff) addEffect(hero, { name: buff, ...lasting });
  removeEffects(hero, ...cures);
}

function shoot(casting: Casting, target: Foe) {
  const { draft, spell, above } = casting;
  const { hero } = draft;
  const { attack, rays, beams } = spell.effect;
  const shots = rays ? rays + above : beams ? cantripDice(hero.level) : 1;
  for (let shot = 0; shot < shots; shot++) {
    const foe = target.hp > 0 ? target : standingFoes(draft.state)[0];
    if (!foe) return;
    const { success, critical } = attack
      ? draft.dice.d20(`${spell.name} attack on ${foe.name}`, {
          modifier: spellcastingOf(hero).attack + boon(draft, "bless"),
          target: monsterOf(foe).ac,
          ...attackEdge(hero, foe, false),
          lucky: hasFeature(hero, "Lucky"),
          criticalOn: 20,
        })
      : { success: true, critical: false };
    reveal(draft);
    if (success) hurtFoe(draft, foe, rollDamage(draft, spell.name, damageOf(casting), critical), true);
    else draft.tell(`${spell.name} misses ${foe.name}.`);
  }
}

function forceSaves(casting: Casting, foes: Foe[]) {
  const { draft, spell, lasting } = casting;
  const { save: ability = "dex", half, condition, saveEnds, only } = spell.effect;
  const { dc } = spellcastingOf(draft.hero);
  const damage = rollDamage(draft, spell.name, damageOf(casting));
  for (const foe of foes) {
    if (only && monsterOf(foe).type !== only) refuse(`${spell.name} affects only a ${only}`);
    const saved = rollFoeSave(draft, foe, ability, dc);
    if (saved && !half) draft.tell(`${foe.name} resists ${spell.name}.`);
    else if (damage.length > 0) hurtFoe(draft, foe, saved ? halved(damage) : damage, true);
    if (saved || !condition || foe.hp === 0) continue;
    afflictFoe(draft, foe, { name: condition, ...lasting, ...(saveEnds && { saveEnds: { ability, dc } }) });
  }
}

function overwhelm(casting: Casting, dice: string, condition: string) {
  const { draft, lasting } = casting;
  let pool = rollScaled(casting, dice);
  const sleepless = (foe: Foe) =>
    condition === "unconscious" && (monsterOf(foe).type === "undead" || isImmune(foe, "charmed"));
  for (const foe of standingFoes(draft.state).sort((a, b) => a.hp - b.hp)) {
    if (foe.hp > pool || sleepless(foe)) draft.tell(`${foe.name} is unaffected.`);
    else if (!hasEffect(foe, condition)) {
      pool -= foe.hp;
      afflictFoe(draft, foe, { name: condition, ...lasting });
    }
  }
}

function assailFoes(casting: Casting, targetName?: string) {
  const { draft, spell } = casting;
  const { damage, save, area, pool, condition, slays } = spell.effect;
  if (pool && condition) return overwhelm(casting, pool, condition);
  if (save)
    return forceSaves(casting, area ? standingFoes(draft.state) : [findTarget(draft.state, targetName)]);
  if (damage) return shoot(casting, findTarget(draft.state, targetName));
  if (!slays) return;
  const foe = findTarget(draft.state, targetName);
  if (foe.hp > slays) return draft.tell(`${foe.name} is unaffected.`);
  foe.hp = 0;
  draft.tell(`${foe.name} falls.`);
}

function payCastingTime(draft: Draft, { name, level, castingTime }: Spell) {
  if (typeof castingTime === "number") {
    if (draft.state.encounter) refuse(`${name} takes too long to cast in a fight`);
    pay(draft, "free");
    return advanceClock(draft, castingTime);
  }
  pay(draft, castingTime);
  if (level === 0 || castingTime === "reaction") return;
  onceATurn(draft, `${castingTime} spell`);
  const used = draft.state.encounter?.economy.used ?? [];
  if (used.includes("bonus spell") && used.includes("action spell")) {
    refuse("the only other spell in a turn with a bonus action spell is a cantrip");
  }
}

export function cast(draft: Draft, change: ChangeOf<"cast">) {
  const { hero, state } = draft;
  const spell = findSpell(change.spell);
  if (!spell || !picked(hero, spell.level === 0 ? "cantrip" : "spell").includes(spell.id)) {
    refuse(`${nameOf(hero)} does not know the spell "${change.spell}"`);
  }
  payCastingTime(draft, spell);
  const slot = spell.level === 0 ? 0 : spendSlot(hero, Math.max(spell.level, change.slot ?? 0));
  draft.tell(`${nameOf(hero)} casts ${spell.name}${slot ? ` with a level ${slot} slot` : ""}.`);

  const until = state.clock + (spell.duration || 60);
  if (spell.concentration) {
    endConcentration(draft);
    hero.concentration = { spell: spell.name, until };
  }
  const casting = {
    draft,
    spell,
    above: slot - spell.level,
    lasting: { until, concentration: spell.concentration },
  };
  aidCaster(casting);
  if (standingFoes(state).length > 0) assailFoes(casting, change.target);
  if (spell.effect.buff !== "invisible") reveal(draft);
}
