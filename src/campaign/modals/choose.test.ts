import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sitDown } from "../../../test/campaign/table.js";
import { Draft } from "../rules/draft.js";
import { heroBlock } from "../rules/hero/hero-block.js";
import { featuresOf, scoreOf, skillsOf } from "../rules/hero/sheet.js";
import { ABILITIES } from "../tables/abilities.js";
import { CLASS_IDS } from "../tables/classes.js";
import { xpForLevel } from "../tables/progression.js";
import { RACES } from "../tables/races.js";
import { openingTurn, planStart } from "../turn/start.js";
import { choose } from "./choose.js";
import { idOf } from "./decisions/decision.js";
import { decisionLines } from "./decisions/decision-lines.js";
import { decisionsOf, openDecisions } from "./decisions/decisions.js";
import { noteEarnedLevel } from "./level-flags.js";
import { finishModal, openModal } from "./lifecycle.js";
import { lateChoices } from "./modal-choices.js";
import { prepareSpell } from "./prepare-spell.js";

const start = (options = {}) => new Draft(openingTurn(planStart(options, 1)).state);
const scores = ({ hero }) => ABILITIES.map((ability) => scoreOf(hero, ability));
const spells = ({ hero }) => heroBlock(hero).casting.spells.map(({ id }) => id);
const open = ({ hero }) => openDecisions(hero).map(({ key }) => key);
function made(ids, options = {}) {
  const draft = start(options);
  choose(draft, ids);
  expect(draft.warnings).toEqual([]);
  return draft;
}
function levelDue(readyMade, level) {
  const draft = start({ readyMade, level });
  draft.hero.xp = xpForLevel(level + 1);
  noteEarnedLevel(draft);
  return draft;
}

const BARD =
  "spell_charm_person, spell_faerie_fire, spell_healing_word, spell_sleep, cantrip_vicious_mockery, cantrip_light, bonus_dex, bonus_con, skill_persuasion, skill_deception, skill_insight, skill_stealth, skill_arcana, scores_cha15_dex14_con13_wis12_int10_str8, background_entertainer, bard, race_half_elf";

describe("creation", () => {
  it("takes a whole description in one turn, in any order, and then begins", async () => {
    const table = await sitDown({});
    const changes = [
      { type: "choose", option: BARD },
      { type: "describe", field: "name", text: "Wren" },
    ];
    await table.say("I'm Wren, a half-elf bard. Let's start.", { changes });
    expect(table.view.mode).toBe("story");
    expect(table.view.sheet.abilities.map(({ score }) => score)).toEqual([8, 15, 14, 10, 12, 17]);
    expect(table.view.sheet.skills).toHaveLength(7);
    expect(table.view.inventory.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Rapier", "Costume"]),
    );
  });

  it("tells the model on the first turn what each class will ask for", () => {
    expect(decisionLines(start().state).join("\n")).toMatch(
      /bard: 3 skill, 2 talent, 2 cantrip, 4 spell.*half_elf: 2 bonus/,
    );
  });

  it("changes one pick and keeps the rest", () => {
    const draft = made(BARD);
    const before = structuredClone(draft.hero.picks);
    choose(draft, "spell_thunderwave, drop_spell_sleep");
    expect(draft.hero.picks).toEqual({ ...before, spell: [...before.spell.slice(0, 3), "thunderwave"] });
    choose(draft, "class_sorcerer");
    expect(draft.hero.picks).toMatchObject({
      score: before.score,
      skill: ["persuasion", "deception"],
      cantrip: ["light"],
      spell: ["charm_person", "thunderwave"],
    });
    choose(draft, "race_human, background_sage");
    expect(scores(draft)).toEqual([9, 15, 14, 11, 13, 16]);
    expect(skillsOf(draft.hero)).not.toContain("performance");
  });

  it("swaps scores, takes a point buy, and says why other scores will not do", () => {
    const draft = made("race_human, class_fighter, method_suggested");
    choose(draft, "dex_15");
    expect(scores(draft)).toEqual([14, 16, 15, 9, 13, 11]);
    choose(draft, "Strength 15, dex 15, con 15, int 8, wis 8, cha 8");
    expect(scores(draft)).toEqual([16, 16, 16, 9, 9, 9]);
    expect(() => choose(draft, "scores_str15_dex15_con15_int9_wis8_cha8")).toThrow(/27 points/);
    expect(() => choose(draft, "str_18")).toThrow(/15, 14, 13, 12, 10, 8/);
  });

  it("keeps the good ids of a list, and names the bad", () => {
    const draft = start();
    choose(draft, "race_elf, class_wizard, spell_fireball");
    expect([draft.hero.picks.class, draft.warnings]).toEqual([
      ["wizard"],
      [expect.stringContaining("spell_fireball")],
    ]);
  });

  it("gives the chosen gear, with the chosen weapon in hand", () => {
    const draft = made("class_fighter, race_human, gear_knight, weapon_greataxe, recommended");
    finishModal(draft, "character_creation");
    const worn = draft.hero.inventory.filter(({ equipped }) => equipped).map(({ name }) => name);
    expect(worn).toEqual(["Greataxe", "Chain mail"]);
  });

  it("describes each spell on offer, and takes its bare name", async () => {
    const table = await sitDown({});
    for (const id of ["ready_made_wizard", "drop_cantrip_fire_bolt"]) await table.choose(id);
    expect(table.view.choices[0].label).toMatch(/^Fire Bolt: .*1d10 fire/);
    expect((await table.say("fire bolt")).events).toEqual(["Cantrip: Fire Bolt."]);
  });

  it("leaves a legal character after any run of choices", () => {
    const step = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom("", "", "", "drop_", "change"));
    const run = (classId, level, steps) => {
      const draft = made(`ready_made_${classId}`, { level });
      for (const [which, option, how] of steps) {
        const decisions = decisionsOf(draft.hero).filter(
          ({ count, values }) => count > 0 && values().length > 0,
        );
        const decision = decisions[which % decisions.length];
        const id = idOf(decision, decision.values()[option % decision.values().length]);
        draft.attempt("choose", () => choose(draft, how === "change" ? `change_${decision.key}` : how + id));
      }
      choose(draft, "recommended");
      expect(open(draft)).toEqual([]);
      for (const { key, count, values, loose } of decisionsOf(draft.hero)) {
        const picks = draft.hero.picks[key] ?? [];
        expect(picks.length, key).toBeLessThanOrEqual(count);
        if (!loose) expect(values(), key).toEqual(expect.arrayContaining(picks));
      }
      expect(Math.max(...scores(draft))).toBeLessThanOrEqual(20);
    };
    fc.assert(
      fc.property(
        fc.constantFrom(...CLASS_IDS),
        fc.integer({ min: 1, max: 12 }),
        fc.array(step, { maxLength: 25, size: "max" }),
        run,
      ),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe("a level-up", () => {
  it("shows its decisions before it is opened, and takes them at once", () => {
    const draft = levelDue("warlock", 5);
    expect(decisionLines(draft.state).join("\n")).toMatch(/hit_points_roll.*spell_fly \(The one/s);
    openModal(draft, "level_up");
    choose(draft, "spell_fly, hit_points_roll");
    expect([open(draft), draft.warnings]).toEqual([[], []]);
  });

  it("lets its own picks change, and one older spell, but no roll", () => {
    const draft = levelDue("sorcerer", 3);
    openModal(draft, "level_up");
    choose(draft, "hit_points_roll, increase_cha, increase_cha, spell_web, cantrip_message");
    choose(
      draft,
      "drop_increase_cha, increase_con, drop_spell_web, spell_blur, drop_spell_shield, spell_sleep",
    );
    expect([open(draft), draft.warnings]).toEqual([[], []]);
    for (const id of ["drop_spell_magic_missile", "drop_cantrip_fire_bolt", "change_hit_points", "race_elf"])
      expect(() => choose(draft, id), id).toThrow(/cannot be changed|every race/);
  });

  it("takes the only subclass unasked", () => {
    const draft = levelDue("fighter", 2);
    openModal(draft, "level_up");
    choose(draft, "hit_points_average");
    finishModal(draft, "level_up");
    expect(draft.hero.picks.subclass).toEqual(["Champion"]);
  });
});

describe("picks on the way", () => {
  it.each([
    ["warlock", 5, ["Agonizing Blast", "Armor of Shadows", "Fiendish Vigor", "Pact of the Chain"]],
    ["sorcerer", 3, ["Quickened Spell", "Twinned Spell"]],
    ["ranger", 7, ["Archery", "Colossus Slayer", "Multiattack Defense"]],
  ])("a ready-made %s of level %i", (readyMade, level, features) => {
    expect(featuresOf(start({ readyMade, level }).hero)).toEqual(expect.arrayContaining(features));
  });

  it("leave nothing open for any ready-made hero", () => {
    for (const [index, classId] of CLASS_IDS.entries())
      for (let level = 1; level <= 20; level++)
        expect(
          open(made(`race_${Object.keys(RACES)[(index + level) % 9]}, ready_made_${classId}`, { level })),
        ).toEqual([]);
  });

  it("hold invocations to what they need", () => {
    const draft = made("class_warlock, race_human, invocation_thirsting_blade, boon_pact_of_the_blade", {
      level: 5,
    });
    expect(() => choose(draft, "invocation_agonizing_blast")).toThrow(/not an open choice/);
    expect(() => choose(draft, "invocation_lifedrinker")).toThrow(/not an open choice/);
    choose(draft, "boon_pact_of_the_tome");
    expect(draft.hero.picks.invocation).toEqual([]);
  });

  it.each([
    ["class_cleric, race_human", 7, ["bless", "spiritual_weapon", "guardian_of_faith"]],
    ["class_paladin, race_human", 5, ["sanctuary", "zone_of_truth"]],
    ["class_druid, race_human, land_coast", 3, ["mirror_image", "misty_step"]],
    ["class_fighter, race_tiefling", 5, ["thaumaturgy", "hellish_rebuke", "darkness"]],
    ["class_rogue, race_elf, cantrip_light", 1, ["light"]],
    ["class_bard, race_human, spell_fireball", 6, ["fireball"]],
  ])("grant spells: %s", (ids, level, granted) => {
    expect(spells(made(ids, { level }))).toEqual(expect.arrayContaining(granted));
  });

  it("are offered in play to a stored hero who lacks them, and need no model", () => {
    const draft = start({ readyMade: "warlock", level: 5 });
    for (const key of ["invocation", "boon"]) delete draft.hero.picks[key];
    expect(heroBlock(draft.hero).features.map(({ name }) => name)).toContain("Pact Boon");
    choose(draft, lateChoices(draft.state)[1].change.option);
    choose(draft, "recommended");
    expect([draft.hero.picks.boon, lateChoices(draft.state)]).toEqual([["Pact of the Tome"], []]);
    expect(() => choose(draft, "boon_pact_of_the_blade")).toThrow(/cannot be changed now/);
  });
});

it("prepares one spell in place of another", () => {
  const draft = start({ readyMade: "druid", level: 4 });
  expect(() => prepareSpell(draft.hero, "Goodberry")).toThrow(/place of one of: .*Moonbeam/);
  expect(() => prepareSpell(draft.hero, "Fireball", "Moonbeam")).toThrow(/not among/);
  prepareSpell(draft.hero, "Goodberry", "Moonbeam");
  expect([spells(draft).includes("goodberry"), spells(draft).includes("moonbeam")]).toEqual([true, false]);
});
