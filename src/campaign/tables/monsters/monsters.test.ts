import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";
import { slug } from "../../text.js";
import { SPELLS_BY_ID } from "../spells/spells.js";
import { findMonster, MONSTERS } from "./monsters.js";

// These tests read the SRD's sentences, since its structured fields miscount attacks and leave riders out.
const NUMBERS = { one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7 };
const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
/** Where the count is not the first number in the sentence. */
const COUNTS = {
  Veteran: 3,
  "Half-Red Dragon Veteran": 3,
  Hydra: 5,
  Grick: 2,
  Roper: 5,
  Xorn: 4,
  "Violet Fungus": 2,
};

const powersOf = (monster) => monster.features.flatMap(({ powers = [] }) => powers);
const attacksOf = (monster) => powersOf(monster).filter(({ attack }) => attack);
const tight = (dice) => dice.replaceAll(" ", "");

describeWith([sharedData], "the monsters agree with the SRD's prose", () => {
  const pairs = () => {
    const all = JSON.parse(readFileSync(sharedPath("srd/5e-SRD-Monsters.json"), "utf8"));
    expect(all.filter(({ name }) => !findMonster(name.replace(/, \w+ Form/, "")))).toEqual([]);
    return MONSTERS.map((ours) => [
      ours,
      all.find(
        ({ name }) => name === ours.name || new RegExp(`^${ours.name}, (Hybrid|Vampire) Form`).test(name),
      ),
    ]);
  };
  const attacks = () =>
    pairs().flatMap(([ours, theirs]) =>
      attacksOf(ours).map((power) => ({
        at: `${ours.name}: ${power.name}`,
        power,
        prose: theirs.actions.find(
          ({ name }) => name.replace(/ \(.*/, "").toLowerCase() === power.name.toLowerCase(),
        ).desc,
      })),
    );

  it("on their numbers", () => {
    for (const [ours, theirs] of pairs()) {
      expect(ours).toMatchObject({
        challenge: theirs.challenge_rating,
        size: theirs.size.toLowerCase(),
        ac: theirs.armor_class[0].value,
        hp: theirs.hit_points,
        scores: SCORES.map((score) => theirs[score]),
      });
      for (const [field, kinds] of Object.entries({
        resists: theirs.damage_resistances,
        vulnerable: theirs.damage_vulnerabilities,
        immune: [...theirs.damage_immunities, ...theirs.condition_immunities.map(({ index }) => index)],
      })) {
        const words = ours.features.flatMap((feature) => feature[field]?.split(" ") ?? []);
        const plain = kinds.flatMap((kind) =>
          /nonmagical/.test(kind) ? "nonmagical" : kind.includes(" ") ? [] : kind,
        );
        expect.soft(words, `${ours.name} ${field}`).toEqual(expect.arrayContaining(plain));
      }
    }
  });

  it("on how many attacks each makes", () => {
    for (const [ours, { actions = [] }] of pairs()) {
      const prose = actions.find(({ name }) => name.startsWith("Multiattack"))?.desc ?? "makes one";
      const count = COUNTS[ours.name] ?? NUMBERS[/makes? (?:either )?(\w+)/.exec(prose)[1]];
      expect.soft(ours.multiattack?.length ?? 1, ours.name).toBe(count);
      for (const [, number, weapon] of prose
        .split(/\.| or |\(humanoid/)
        [ours.name === "Werewolf" ? 2 : 0].matchAll(/(\w+) with its (\w+?)s?\b/g)) {
        if (!(number in NUMBERS) || !ours.multiattack) continue;
        const made = ours.multiattack.filter((name) => name.toLowerCase().includes(weapon));
        expect.soft(made.length, `${ours.name}: ${weapon}`).toBe(NUMBERS[number]);
      }
    }
  });

  it("on each attack's reach, bonus and damage", () => {
    for (const { at, power, prose } of attacks()) {
      const hit = prose.split(/Hit:?/)[1].split(/\.(?: |$)|,(?! plus)| or \d/)[0];
      const damage = [...hit.matchAll(/(\d+)(?: \(([^)]+)\))? (\w+) (?:damage|or)/g)].map(
        ([, flat, dice, type]) => `${tight(dice ?? flat)} ${type}`,
      );
      expect
        .soft([power.attack, power.toHit], at)
        .toEqual([
          prose.startsWith("Ranged") ? "ranged" : "melee",
          Number(/([+-]\d+) to hit/.exec(prose)[1]),
        ]);
      if (damage.length > 0)
        expect.soft(power.damage.split(", ").slice(0, damage.length), at).toEqual(damage);
      expect
        .soft(power.damage?.split(", ").length ?? 0, at)
        .toBeGreaterThanOrEqual(/damage[^.]* plus \d/.test(prose) ? 2 : 0);
    }
  });

  it("on poison, paralysis, knocking down and grappling", () => {
    for (const { at, power, prose } of attacks()) {
      const riders = power.also ?? [];
      const dcs = [...prose.matchAll(/DC (\d+)/g)].map(([, dc]) => Number(dc));
      for (const { dc } of riders) if (dc) expect.soft(dcs, at).toContain(dc);
      const afterSave = prose.split("swallowed")[0].split("saving throw")[1]?.split(".")[0] ?? "";
      const poison = /\((.+?)\) poison damage/.exec(afterSave);
      const venom = riders.find(({ damage }) => damage);
      expect
        .soft(venom && [venom.damage, venom.half ?? false], at)
        .toEqual(poison ? [`${tight(poison[1])} poison`, afterSave.includes("half")] : undefined);
      const inflicted = riders.map(({ effect }) => effect?.name);
      for (const condition of ["paralyzed", "poisoned", "prone"])
        expect.soft(inflicted.includes(condition), `${at} ${condition}`).toBe(afterSave.includes(condition));
      expect.soft(inflicted.includes("grappled"), at).toBe(/is grappled \(/.test(prose));
    }
  });

  it("on the spells that they cast", () => {
    for (const [{ name, casting }, { special_abilities: traits = [] }] of pairs()) {
      const prose = traits.findLast((trait) => /Spellcasting/.test(trait.name))?.desc ?? "";
      if (/spell save DC/.test(prose)) expect.soft(prose, name).toContain(`DC ${casting?.dc}`);
      for (const { id } of casting?.spells ?? [])
        expect.soft(slug(prose), name).toContain(SPELLS_BY_ID[id].id);
    }
  });

  it("on breath weapons", () => {
    for (const [ours, { actions = [] }] of pairs()) {
      const prose = actions.find(({ name, desc }) => /Breath/.test(name) && /\) \w+ damage/.test(desc))?.desc;
      if (!prose) continue;
      const [, dc, save, dice, type] = /DC (\d+) (\w{3}).*?\((\w+)\) (\w+) damage/s.exec(prose);
      expect
        .soft(
          powersOf(ours).find(({ recharge }) => recharge),
          ours.name,
        )
        .toMatchObject({
          dc: Number(dc),
          save: save.toLowerCase(),
          damage: `${dice} ${type}`,
        });
    }
  });
});

it("gives a ghoul its claws first, since they paralyse", () => {
  expect(attacksOf(findMonster("ghoul"))[0].also).toMatchObject([
    { save: "con", dc: 10, effect: { name: "paralyzed" } },
  ]);
});
