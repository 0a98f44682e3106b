import { poolName, poolsOf } from "../rules/creatures/pools.js";
import { effectNames, ownBlock, ownMaxHp } from "../rules/creatures/stats.js";
import { attacksOf } from "../rules/creatures/weapons.js";
import { armorClassOf } from "../rules/effects/modifiers.js";
import { speedOf } from "../rules/hero/gear.js";
import {
  abilityModifier,
  attacksPerAction,
  checkBonus,
  classIdOf,
  featuresOf,
  maxHp,
  nameOf,
  picked,
  saveBonus,
  scoreOf,
  skillsOf,
} from "../rules/hero/sheet.js";
import { durationText } from "../rules/time/clock.js";
import type { Hero } from "../state.js";
import { ABILITIES, ABILITY_NAMES } from "../tables/abilities.js";
import { MAX_LEVEL, proficiencyBonus, xpForLevel } from "../tables/progression.js";
import { SPELLS_BY_ID, type Spell } from "../tables/spells/spells.js";
import { titleCase } from "../text.js";
import { timeLeft } from "./creature-view.js";

export type Sheet = ReturnType<typeof sheetOf>;

const CASTING_TIMES = { action: "action", bonus: "bonus action", reaction: "reaction" };

const spellOf = ({ name, level, text, castingTime, range, duration, concentration, ritual }: Spell) => ({
  name,
  level,
  text,
  castingTime: typeof castingTime === "number" ? durationText(castingTime) : CASTING_TIMES[castingTime],
  range,
  /** In words; null if time does not end it. */
  duration: duration > 0 ? timeLeft(duration) : null,
  concentration,
  ritual,
});

/** The character sheet, with every derived number worked out. It needs a race and a class. */
export function sheetOf(hero: Hero) {
  const first = (key: "concept" | "personality" | "subclass") => picked(hero, key).at(0) ?? null;
  const { casting, features } = ownBlock(hero);
  const names = featuresOf(hero);
  return {
    name: nameOf(hero),
    race: titleCase(picked(hero, "race")[0]).replace(" ", "-"),
    class: titleCase(classIdOf(hero)),
    subclass: first("subclass"),
    background: picked(hero, "background").map(titleCase).at(0) ?? null,
    concept: first("concept"),
    personality: first("personality"),
    level: hero.level,
    xp: hero.xp,
    nextLevelXp: hero.level < MAX_LEVEL ? xpForLevel(hero.level + 1) : null,
    // A character who is still being created has no wounds.
    hp: hero.hp === 0 && !hero.dead && !hero.deathSaves ? maxHp(hero) : hero.hp,
    maxHp: ownMaxHp(hero),
    tempHp: hero.tempHp,
    deathSaves: hero.deathSaves ? { ...hero.deathSaves } : null,
    ac: armorClassOf(hero),
    speed: speedOf(hero),
    proficiency: proficiencyBonus(hero.level),
    abilities: ABILITIES.map((id) => ({
      id,
      name: ABILITY_NAMES[id],
      score: scoreOf(hero, id),
      modifier: abilityModifier(hero, id),
      save: saveBonus(hero, id),
    })),
    skills: skillsOf(hero).map((skill) => ({ name: titleCase(skill), bonus: checkBonus(hero, skill) })),
    attacksPerAction: attacksPerAction(hero),
    attacks: attacksOf(hero),
    features: names,
    /** What each feature does, by its name. */
    featureTexts: Object.fromEntries(
      features.filter(({ name }) => names.includes(name)).map(({ name, text }) => [name, text]),
    ),
    /** Hit dice, spell slots and features with limited uses. One without a limit is left out. */
    resources: poolsOf(hero)
      .filter(({ max }) => Number.isFinite(max))
      .map(({ id, left, max, rest }) => ({ id, name: poolName(id), left, max, rest })),
    spellcasting: casting ? { dc: casting.dc, attack: casting.attack } : null,
    spells: [...new Set(casting?.spells.map(({ id }) => id))]
      .map((id) => spellOf(SPELLS_BY_ID[id]))
      .sort((a, b) => a.level - b.level),
    conditions: effectNames(hero),
    concentration: hero.concentration?.spell ?? null,
    tier: hero.tier,
    domain: hero.domain ?? null,
    divinePotential: hero.divinePotential,
    universeControl: hero.universeControl,
  };
}
