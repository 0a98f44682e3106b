import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { slug } from "../text.js";
import { CONDITIONS, DAMAGE_TYPES, SKILL_ABILITIES } from "./abilities.js";
import { CLASS_FEATURES, SUBCLASS_FEATURES } from "./class-features.js";
import { CLASSES } from "./classes.js";
import { EQUIPMENT, findEquipment } from "./items/equipment.js";
import { findMagicItem, MAGIC_ITEMS } from "./items/magic-items.js";
import { findMonster } from "./monsters/monsters.js";
import * as progression from "./progression.js";
import { RACES } from "./races.js";

const srd = (name) => JSON.parse(readFileSync(sharedPath(`srd/5e-SRD-${name}.json`), "utf8"));
const ids = (list) => list.map(({ index }) => slug(index));
const sorted = (list) => [...list].sort();
const plain = (name) => name.replace(/ \(.*/, "");

describeWith([sharedData], "the tables agree with the SRD", () => {
  it("on skills, conditions and damage types", () => {
    const skills = srd("Skills").map((skill) => [slug(skill.index), skill.ability_score.index]);
    expect(SKILL_ABILITIES).toEqual(Object.fromEntries(skills));
    expect(sorted([...CONDITIONS, "exhaustion"])).toEqual(sorted(ids(srd("Conditions"))));
    expect(DAMAGE_TYPES).toEqual(ids(srd("Damage-Types")));
  });

  it("on the 9 races", () => {
    expect(sorted(Object.keys(RACES))).toEqual(sorted(ids(srd("Races"))));
    for (const race of srd("Races")) {
      const ours = RACES[slug(race.index)];
      const subrace = srd("Subraces").find((entry) => entry.race.index === race.index);
      const bonuses = [...race.ability_bonuses, ...(subrace?.ability_bonuses ?? [])];
      expect(ours.bonuses).toEqual(
        Object.fromEntries(bonuses.map(({ ability_score, bonus }) => [ability_score.index, bonus])),
      );
      expect([ours.speed, ours.freeBonuses]).toEqual([race.speed, race.ability_bonus_options?.choose]);
      expect(ours.traits).toEqual(expect.arrayContaining(race.traits.map(({ name }) => name)));
    }
  });

  it("on the 12 classes", () => {
    expect(sorted(Object.keys(CLASSES))).toEqual(ids(srd("Classes")));
    for (const {
      index,
      hit_die,
      saving_throws,
      proficiency_choices: [skills],
      proficiencies,
      subclasses,
      spellcasting,
    } of srd("Classes")) {
      const ours = CLASSES[index];
      expect([ours.hitDie, ours.saves, ours.skillCount, ours.subclass[0], ours.casting?.ability]).toEqual([
        hit_die,
        ids(saving_throws),
        skills.choose,
        subclasses[0].name,
        spellcasting?.spellcasting_ability.index,
      ]);
      expect(sorted(ours.skills)).toEqual(
        sorted(skills.from.options.map(({ item }) => slug(item.index).slice(6))),
      );
      const training = ids(proficiencies)
        .filter((id) => !/saving_throw|_kit|_tools/.test(id))
        .flatMap((id) =>
          id === "all_armor" ? ["light", "medium", "heavy"] : id.replace(/_(armor|weapons)$|s$/, ""),
        );
      expect(sorted([...ours.armor, ...ours.weapons].map(slug))).toEqual(
        sorted(training.map((id) => id.replace("crossbows_light", "light_crossbow"))),
      );
    }
  });

  it("on all 240 class levels", () => {
    const levels = srd("Levels").filter((row) => !row.subclass);
    expect(levels).toHaveLength(240);
    for (const {
      index,
      level,
      prof_bonus,
      features,
      spellcasting = {},
      class_specific: specific,
      class: of,
    } of levels) {
      const ours = CLASSES[of.index];
      const slots = Array.from(
        { length: 9 },
        (_, slot) => spellcasting[`spell_slots_level_${slot + 1}`] ?? 0,
      );
      const increases =
        progression.abilityIncreases(ours, level) - progression.abilityIncreases(ours, level - 1);
      expect(progression.proficiencyBonus(level)).toBe(prof_bonus);
      expect(progression.spellSlots(ours.casting, level), index).toEqual(slots);
      expect(increases, index).toBe(
        features.filter(({ name }) => name === "Ability Score Improvement").length,
      );
      if (spellcasting.cantrips_known)
        expect(progression.cantripsKnown(ours.casting, level), index).toBe(spellcasting.cantrips_known);
      if (spellcasting.spells_known)
        expect(ours.casting.known[level - 1], index).toBe(spellcasting.spells_known);
      if (specific.sneak_attack)
        expect(progression.sneakAttackDice(level)).toBe(specific.sneak_attack.dice_count);
      if (specific.martial_arts)
        expect(progression.martialArtsDie(level)).toBe(specific.martial_arts.dice_value);
      if (specific.extra_attacks)
        expect(progression.reached(ours.extraAttacks, level)).toBe(specific.extra_attacks);
      if (specific.rage_count) {
        expect([Math.min(9999, progression.ragesPerDay(level)), progression.rageDamage(level)]).toEqual([
          specific.rage_count,
          specific.rage_damage_bonus,
        ]);
      }
    }
  });

  it("on the level of each feature", () => {
    const theirs = srd("Features").map(
      (feature) => `${feature.class.index} ${feature.level} ${plain(feature.name)}`,
    );
    const ours = [CLASS_FEATURES, SUBCLASS_FEATURES]
      .flatMap(Object.entries)
      .flatMap(([id, byLevel]) =>
        Object.entries(byLevel).flatMap(([level, names]) => names.map((name) => `${id} ${level} ${name}`)),
      );
    expect(ours.filter((feature) => !theirs.includes(feature))).toEqual([]);
    for (const [id, { subclass }] of Object.entries(CLASSES))
      expect(Object.keys(SUBCLASS_FEATURES[id])[0]).toBe(`${subclass[1]}`);
  });

  it("on equipment", () => {
    const byName = new Map(
      srd("Equipment").map((item) => [
        findEquipment(
          plain(item.name)
            .replace(/^Crossbow, (\w+)/, "$1 crossbow")
            .replace(/, hempen/, ""),
        )?.name,
        item,
      ]),
    );
    const arms = srd("Equipment").filter((item) => item.damage || item.armor_class);
    expect(EQUIPMENT.filter((item) => item.weapon || item.armor)).toHaveLength(arms.length);
    const wonders = srd("Magic-Items").map(({ name }) => slug(plain(name)));
    for (const { name } of MAGIC_ITEMS) expect(wonders).toContain(slug(name));
    const mundane = EQUIPMENT.filter((item) => !item.heals && !findMagicItem(item.name));
    for (const { name, price, weapon, armor } of mundane) {
      const theirs = byName.get(name);
      expect(price, name).toBeCloseTo(theirs.cost.quantity * { cp: 0.01, sp: 0.1, gp: 1 }[theirs.cost.unit]);
      if (armor)
        expect(armor).toEqual({
          category: slug(theirs.armor_category),
          ac: theirs.armor_class.base,
          noisy: theirs.stealth_disadvantage,
        });
      if (!weapon) continue;
      const properties = theirs.properties
        .map(({ index }) => index)
        .filter((id) => /finesse|light|loading|two|versatile/.test(id));
      expect({ ...weapon, properties: sorted(weapon.properties) }, name).toEqual({
        category: slug(theirs.weapon_category),
        dice: theirs.damage.damage_dice,
        damageType: theirs.damage.damage_type.index,
        properties: sorted(theirs.weapon_range === "Ranged" ? [...properties, "ranged"] : properties),
      });
    }
  });
});

it("finds plurals", () => {
  expect([findMonster("dire wolves").name, findEquipment("torches").name]).toEqual(["Dire Wolf", "Torch"]);
});

it("finds equipment however it is written", () => {
  const names = [
    "thieves tools",
    "Plate Armour",
    "studded leather",
    "a healing potion",
    "+2 longsword",
    "Potions of Healing",
  ];
  expect(names.map((name) => findEquipment(name).name)).toEqual([
    "Thieves' tools",
    "Plate armor",
    "Studded leather armor",
    "Potion of healing",
    "Longsword +2",
    "Potion of healing",
  ]);
});
