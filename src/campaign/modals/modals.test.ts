import { describe, expect, it } from "vitest";
import { sitDown } from "../../../test/campaign/table.js";
import { route } from "../routing/route.js";
import { Draft } from "../rules/draft.js";
import { advanceClock } from "../rules/time/pass-time.js";
import { CLASS_IDS } from "../tables/classes.js";
import { RACES } from "../tables/races.js";
import { offerChoices } from "../turn/choices.js";
import { resolveTurn } from "../turn/resolve-turn.js";
import { openingTurn, planStart } from "../turn/start.js";
import { sheetOf } from "../view/sheet-view.js";
import { activeModal, protectingModal } from "./active-modal.js";

const FINISH_CREATION = "finish_character_creation_start_game";
const FINISH_LEVEL = "finish_level_up_return_to_game";
const VALUES = { T: true, F: false, _: undefined };
// In progress, pending, available.
const ACTIVE = "TTT TTF TT_ TFT TFF TF_ T_T T_F T__ _TT _TF _T_ __T".split(" ");
const ROWS = [..."TF_"].flatMap((a) => [..."TF_"].flatMap((b) => [..."TF_"].map((c) => a + b + c)));

function stateWith(row) {
  const [levelUpInProgress, levelUpPending, levelUpAvailable] = [...row].map((letter) => VALUES[letter]);
  const { state } = openingTurn(planStart({ readyMade: "fighter" }, 1));
  return {
    ...state,
    flags: { creationCompleted: true, levelUpInProgress, levelUpPending, levelUpAvailable },
  };
}

it.each(ROWS)("the level-up triggers %s", (row) => {
  expect(activeModal(stateWith(row).flags)).toBe(ACTIVE.includes(row) ? "level_up" : null);
});

describe("the five common issues", () => {
  it("modal bypass: a pending level alone takes the turn", () => {
    const situation = {
      state: stateWith("_T_"),
      input: { text: "I attack" },
      reading: { intent: "combat", confidence: 1 },
      mode: "story",
    };
    expect(route(situation)).toMatchObject({ rule: 5, agent: "level_up" });
  });

  it("routing inconsistency: routing, the finish choice, protection and the time freeze agree on every row", () => {
    for (const row of ROWS) {
      const state = stateWith(row);
      const draft = new Draft(state);
      draft.attempt("time", () => advanceClock(draft, 60));
      const verdicts = [
        route({ state, input: { text: "hello" } }).agent === "level_up",
        offerChoices(state, state, []).at(-1)?.id === FINISH_LEVEL,
        protectingModal(state.flags, "level") === "level_up",
        draft.state.clock === state.clock,
      ];
      expect(verdicts, row).toEqual(Array(4).fill(ACTIVE.includes(row)));
    }
  });

  it("cross-modal interference: each modal protects only its own fields", async () => {
    const table = await sitDown({});
    expect((await table.god("set name = Imp")).warnings[0]).toMatch(/name belongs to character creation/);
    expect((await table.god("set xp 300; set gold 5")).warnings).toEqual([]);
    expect(table.view).toMatchObject({ mode: "character_creation", flags: { levelUpPending: true } });
    expect(table.view.flags.levelUpInProgress).toBeUndefined();
    await table.choose("ready_made_rogue");
    await table.choose(FINISH_CREATION);
    await table.choose("begin_level_up");
    expect((await table.god("set level 9")).warnings[0]).toMatch(/level belongs to level up/);
    expect((await table.god("set name = Imp")).warnings).toEqual([]);
    expect(table.view).toMatchObject({ gold: 20, sheet: { name: "Imp", level: 2 } });
  });

  it.each([[[]], [["Finish Level-Up and Return to Game", "Go on", "finish_level_up_return_to_game"]]])(
    "finish choice position: once and last, when the model suggests %j",
    async (suggestions) => {
      const table = await sitDown();
      await table.god("set xp 300");
      const reply = {
        changes: [{ type: "finish_modal" }],
        suggestions,
        choices: [],
        levelUpInProgress: false,
      };
      const { choices } = await table.say("I am done", { reply });
      expect(table.view.mode).toBe("level_up");
      expect(choices.filter(({ label }) => /finish/i.test(label))).toEqual([choices.at(-1)]);
      expect(choices.at(-1)).toEqual({ id: FINISH_LEVEL, label: "Finish Level-Up and Return to Game" });
    },
  );

  it("stale reactivation: a finished level-up stays shut until the next level is earned", async () => {
    expect(activeModal(stateWith("FTT").flags)).toBeNull();
    const table = await sitDown();
    await table.god("set xp 300");
    for (const id of ["begin_level_up", "recommended", FINISH_LEVEL]) await table.choose(id);
    expect(table.ids()).not.toContain(FINISH_LEVEL);
    await table.god("set xp 899");
    expect((await table.propose()).route.agent).toBe("story");
    await table.god("set xp 900");
    expect((await table.propose()).route).toMatchObject({ rule: 5, agent: "level_up" });
  });
});

describe("creation", () => {
  it("goes through concept, mechanics, personality and review by choices alone, with time frozen", async () => {
    const table = await sitDown({});
    const { clock } = table.view;
    const stages = new Set();
    while (!table.ids().includes("redo_concept"))
      stages.add(/^\w+/.exec((await table.choose(table.ids()[0])).narration)[0]);
    expect([...stages]).toEqual(["Concept", "Mechanics", "Personality", "Review"]);
    expect(table.model.requests).toEqual([]);
    expect((await table.say("finish character creation and start game")).route).toMatchObject({
      rule: 2,
      agent: "story",
    });
    expect(table.view).toMatchObject({ mode: "story", clock, sheet: { class: "Fighter", hp: 12, ac: 18 } });
  });

  it("says which choice is open when finished too soon, and offers it", async () => {
    const table = await sitDown({});
    await table.say("Concept: a lapsed gardener");
    const turn = await table.choose(FINISH_CREATION);
    expect(turn.events).toEqual(["Not finished yet. Still to choose: a race; a class."]);
    expect([table.ids()[0], table.ids().at(-1), turn.route.rule]).toEqual(["race_human", FINISH_CREATION, 3]);
  });

  it("takes the player's own words through the model, and a change of mind", async () => {
    const table = await sitDown({});
    const choose = (option) => ({ type: "choose", option });
    await table.propose(choose("race_elf"), choose("Wizard"), choose("cantrip_light"), {
      type: "describe",
      field: "name",
      text: "Tam",
    });
    expect(table.view.sheet).toMatchObject({ name: "Tam", race: "Elf", spells: [{ name: "Light" }] });
    const { warnings } = await table.propose(choose("class_monk"), choose("race_dragon"));
    expect(warnings).toEqual(['Refused choose: "race_dragon" is not an open choice.']);
    expect(table.view.sheet).toMatchObject({ name: "Tam", race: "Elf", class: "Monk", spells: [] });
  });

  it("decides nothing on a thought", async () => {
    const table = await sitDown({});
    const { events, route } = await table.say("THINK: an elf, perhaps", {
      changes: [{ type: "choose", option: "race_elf" }],
    });
    expect([events, route.agent]).toEqual([[], "character_creation"]);
  });

  it("rolls the scores once", async () => {
    const table = await sitDown({});
    for (const id of ["ready_made_bard", "redo_mechanics"]) await table.choose(id);
    expect((await table.choose("method_roll")).rolls).toHaveLength(6);
    for (const id of ["recommended", "redo_mechanics"]) await table.choose(id);
    expect((await table.choose("method_roll")).rolls).toEqual([]);
  });
});

describe("level-up", () => {
  it("takes several levels in turn", async () => {
    const table = await sitDown();
    await table.god("set xp 2700");
    await table.choose("begin_level_up");
    for (const level of [2, 3, 4]) {
      expect(table.view).toMatchObject({ mode: "level_up", sheet: { level } });
      await table.choose("hit_points_average");
      if (level === 3) await table.choose("subclass_champion");
      if (level === 4) for (const id of ["increase_str", "increase_con"]) await table.choose(id);
      await table.choose(FINISH_LEVEL);
    }
    expect(table.view).toMatchObject({ mode: "story", sheet: { hp: 40, maxHp: 40, subclass: "Champion" } });
    expect(table.view.sheet.abilities[0].score).toBe(17);
  });

  it("can be left by a hero who died with the level due", () => {
    let { state } = openingTurn(planStart({ readyMade: "monk" }, 1));
    Object.assign(state.hero, { xp: 300, hp: 0, dead: true });
    state.flags.levelUpPending = true;
    for (const change of [{ type: "choose", option: "recommended" }, { type: "finish_modal" }]) {
      ({ state } = resolveTurn(state, { agent: "level_up", changes: [change], suggestions: [] }));
    }
    expect([activeModal(state.flags), state.hero.hp, state.hero.dead]).toEqual([null, 0, true]);
  });

  it.each(CLASS_IDS)("takes a %s from level 1 to 20 by choices alone", (id) => {
    const races = Object.keys(RACES);
    const index = CLASS_IDS.indexOf(id);
    let { state } = openingTurn(planStart({}, index));
    state.hero.xp = 355_000;
    state.flags.levelUpPending = true;
    while (activeModal(state.flags)) {
      const offered = state.choices.filter(
        (choice) => !/^(redo|change|drop|ready|recommended|finish)/.test(choice.id),
      );
      const wanted = offered.find((choice) =>
        [`class_${id}`, `race_${races[index % 9]}`].includes(choice.id),
      );
      const { change } = wanted ?? offered[(state.turn + index) % offered.length] ?? state.choices.at(-1);
      const { agent } = route({ state, input: { text: "", changes: [change] } });
      const draft = resolveTurn(state, { agent, changes: [change], suggestions: [] });
      expect(draft.warnings).toEqual([]);
      state = draft.state;
    }
    const sheet = sheetOf(state.hero);
    expect(sheet).toMatchObject({ level: 20, proficiency: 6, hp: sheet.maxHp, subclass: expect.any(String) });
    expect(state.hero.picks.increase).toHaveLength({ fighter: 14, rogue: 12 }[id] ?? 10);
    expect([...(state.hero.picks.spell ?? []), ...(state.hero.picks.secret ?? [])]).toHaveLength(
      { bard: 24, ranger: 11, sorcerer: 15, warlock: 15, wizard: 44 }[id] ??
        {
          cleric: 20 + sheet.abilities[4].modifier,
          druid: 20 + sheet.abilities[4].modifier,
          paladin: 10 + sheet.abilities[5].modifier,
        }[id] ??
        0,
    );
  });
});

describe("upgrades", () => {
  it.each(["set level 20", "set divine_potential 100", "ascend"])(
    "become due after %s, each once",
    async (command) => {
      const table = await sitDown();
      await table.god(`${command}; set universe control 70`);
      for (const tier of ["divine", "sovereign"]) {
        expect(table.ids()).toEqual(["begin_ascension"]);
        const turn = await table.say("CHOICE:begin_ascension", {
          changes: [{ type: "domain", name: "Tides" }],
        });
        expect([turn.route.rule, table.view.sheet.tier, table.view.sheet.domain]).toEqual([4, tier, "Tides"]);
      }
      expect((await table.propose()).route.agent).toBe("story");
      expect((await table.god("ascend")).warnings).toHaveLength(1);
    },
  );
});

it("reviews a character with the kit that it will start with, and gives that kit once", async () => {
  const table = await sitDown({});
  const { narration } = await table.choose("ready_made_fighter");
  await table.choose("finish_character_creation_start_game");
  expect([table.view.sheet.ac, table.view.gold]).toEqual([18, 15]);
  expect(narration).toMatch(/AC 18.*Attacks: Longsword.*15 gp/s);
});
