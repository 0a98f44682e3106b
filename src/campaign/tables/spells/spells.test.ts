import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";
import { slug } from "../../text.js";
import { CLASS_IDS } from "../classes.js";
import { LANDS, PATRON_SPELLS } from "../picks.js";
import { favouriteSpells } from "./favourite-spells.js";
import { SPELL_DEEDS } from "./spell-deeds.js";
import { findSpell, SPELLS, SPELLS_BY_ID } from "./spells.js";

const srd = (name) => JSON.parse(readFileSync(sharedPath(`srd/5e-SRD-${name}.json`), "utf8"));
const SECONDS = { round: 6, minute: 60, hour: 3600, day: 86_400 };
const seconds = (text) => {
  const [, amount, unit] = /(\d+) (round|minute|hour|day)/.exec(text) ?? [];
  return amount ? amount * SECONDS[unit] : 0;
};
/** The JSON edition's class lists differ from the SRD's own in these five. */
const CLASS_LISTS = {
  "Faerie Fire": ["bard", "druid"],
  Divination: ["cleric"],
  "Arcane Eye": ["wizard"],
  "Meld Into Stone": ["cleric", "druid"],
  "Create Food and Water": ["cleric", "paladin"],
};

/** Code resolves only their first part. */
const SIMPLIFIED = ["Earthquake", "Storm of Vengeance"];

const cast = ({ deed, level }, above = 0, casterLevel = 1) =>
  deed({ slot: level + above, above, level: casterLevel, modifier: 0, option: "" });
const partsOf = (deed) => [deed, ...[...(deed.also ?? []), ...(deed.effect?.powers ?? [])].flatMap(partsOf)];
const sums = (deed) => partsOf(deed).flatMap(({ damage, heals, tempHp }) => damage ?? heals ?? tempHp ?? []);
const diceIn = (text) => [...text.matchAll(/(\d+)d(\d+)/g)];

describeWith([sharedData], "the spells agree with the SRD", () => {
  const pairs = () =>
    srd("Spells").map((theirs) => ({ ours: findSpell(theirs.name), theirs, prose: theirs.desc.join(" ") }));
  const resolved = () => pairs().filter(({ ours }) => ours.deed);

  it("on level, school, classes, time, duration, concentration and ritual", () => {
    expect(SPELLS).toHaveLength(319);
    for (const { ours, theirs } of pairs()) {
      const { name, level, concentration, ritual, casting_time: time } = theirs;
      expect.soft(ours).toMatchObject({
        name,
        level,
        concentration,
        ritual,
        school: theirs.school.index,
        classes: CLASS_LISTS[name] ?? theirs.classes.map(({ index }) => index),
        castingTime: seconds(time) || time.split(" ")[1],
        duration: seconds(theirs.duration),
      });
    }
  });

  it("on touch against ranged, and on saves", () => {
    for (const { ours, prose } of resolved()) {
      const parts = partsOf(cast(ours));
      const attack = /(melee|ranged) spell attack/.exec(prose)?.[1];
      if (attack) expect.soft(parts.find((part) => part.attack)?.attack, ours.name).toBe(attack);
      for (const { save, half } of parts.filter((part) => part.save)) {
        expect
          .soft(prose, ours.name)
          .toMatch(new RegExp(`${save}\\w+ (saving throw|save|check)|saving throw of ${save}`, "i"));
        if (half) expect.soft(prose, ours.name).toMatch(/half/);
      }
      if (/half as much damage/.test(prose) && !SIMPLIFIED.includes(ours.name))
        expect
          .soft(
            parts.some(({ half }) => half),
            ours.name,
          )
          .toBe(true);
    }
  });

  it("on dice and damage types, and on how they grow", () => {
    for (const { ours, theirs, prose } of resolved()) {
      const own = sums(cast(ours));
      for (const [dice] of diceIn(own.join()))
        expect.soft(prose.replace(/\bd8/, "1d8"), ours.name).toContain(dice);
      for (const [type] of own.join().matchAll(/(?<= )[a-z]+/g))
        if (ours.name !== "Shillelagh") expect.soft(prose, ours.name).toContain(type);
      const [first] = diceIn(own.join());
      if (!first) continue;
      const growth = /increases? by (\d) ?d ?[\dl].*?for (each|every)( two)?/.exec(
        theirs.higher_level?.join() ?? "",
      );
      const grown = ours.level === 0 ? cast(ours, 0, 17) : cast(ours, 2);
      const expected =
        ours.level === 0 ? (/4d\d/.test(prose) ? 3 : 0) : growth ? growth[1] * (growth[3] ? 1 : 2) : 0;
      expect.soft(diceIn(sums(grown).join())[0][1] - first[1], ours.name).toBe(expected);
    }
  });

  it("on the spells of each land, and of the Fiend", () => {
    const given = (subclass, fits) =>
      srd("Subclasses")
        .find(({ index }) => index === subclass)
        .spells.filter(fits)
        .map(({ spell }) => slug(spell.name));
    expect(PATRON_SPELLS).toEqual(given("fiend", Boolean));
    for (const [land, ids] of Object.entries(LANDS))
      expect(ids.split(" ")).toEqual(
        given("land", ({ prerequisites }) => prerequisites[1].index.endsWith(land)),
      );
  });

  it("and are described in words of their own", () => {
    for (const { ours, prose } of pairs()) {
      const words = slug(ours.text).split("_");
      const runs = words.slice(7).map((_, start) => words.slice(start, start + 8).join("_"));
      expect
        .soft(
          runs.filter((run) => slug(prose).includes(run)),
          ours.name,
        )
        .toEqual([]);
    }
  });
});

it("names only real spells", () => {
  expect(Object.keys(SPELL_DEEDS).filter((name) => findSpell(name)?.name !== name)).toEqual([]);
  expect(CLASS_IDS.flatMap(favouriteSpells).filter((id) => !SPELLS_BY_ID[id])).toEqual([]);
});

it("knows a spell by a wizard's name too", () => {
  const names = ["Tasha's hideous laughter", "Melf’s Acid Arrow", "Hunter's Mark"];
  expect(names.map((name) => findSpell(name).id)).toEqual(["hideous_laughter", "acid_arrow", "hunters_mark"]);
});
