import { describe, expect, it } from "vitest";
import {
  act,
  attack,
  cast,
  fight,
  hero,
  left,
  pass,
  rolls,
  told,
  use,
  when,
} from "../../../../test/campaign/rules.js";
import { armorClassOf } from "../../rules/effects/modifiers.js";
import { maxHp } from "../../rules/hero/sheet.js";

const foe = (draft, index = 0) => draft.state.encounter.foes[index];
const effects = (creature) => creature.effects.map(({ name }) => name);
const dice = (draft, label) => rolls(draft, label).map(({ faces }) => faces.length);
const withBram = (state) => act(state, { type: "join", name: "Bram", monster: "Guard" }).state;
const at = (hp, state) => {
  state.hero.hp = hp;
  return state;
};

describe("features", () => {
  it("Wild Shape gives a beast's numbers for one use, within the druid's level", () => {
    const draft = act(hero("druid", 4), use("Wild Shape", { with: "a cat" }));
    expect([draft.hero.effects[0].form, left(draft, "wild_shape")]).toEqual([
      { monster: "Cat", hp: 2, keepsMind: true },
      1,
    ]);
    for (const beast of ["Owl", "Brown Bear"])
      expect(act(hero("druid", 4), use("Wild Shape", { with: beast })).warnings).toHaveLength(1);
  });

  it("Bardic Inspiration goes to an ally, never to the bard, and comes back sooner from level 5", () => {
    expect(act(hero("bard"), use("Bardic Inspiration")).warnings).toHaveLength(1);
    const spentAfterRest = (level) => {
      const { state } = act(withBram(hero("bard", level)), use("Bardic Inspiration"));
      expect(effects(state.allies[0])).toEqual(["bardic inspiration"]);
      return act(state, { type: "rest", kind: "short" }).hero.spent.bardic_inspiration ?? 0;
    };
    expect([spentAfterRest(4), spentAfterRest(5)]).toEqual([1, 0]);
  });

  it("Agonizing Blast adds Charisma to each beam, at each target", () => {
    const draft = when(
      (turn) => rolls(turn, /force damage/).length === 2,
      fight(hero("warlock", 5), { count: 2 }),
      cast("Eldritch Blast", { target: "Ogre 1, Ogre 2" }),
    );
    expect(
      rolls(draft, /force damage/).map(({ total, faces }, index) => [
        total - faces[0],
        999 - foe(draft, index).hp - total,
      ]),
    ).toEqual([
      [4, 0],
      [4, 0],
    ]);
  });

  it("Armor of Shadows casts Mage Armor with no slot", () => {
    const draft = act(
      hero("warlock", 2),
      { type: "equip", name: "Leather armor", off: true },
      use("Armor of Shadows"),
    );
    expect([armorClassOf(draft.hero), left(draft, "slot_1")]).toEqual([15, 2]);
  });

  it("the Pact of the Chain calls an imp, which a wizard cannot", () => {
    const summons = cast("Find Familiar", { with: "imp", target: "Soot" });
    expect(act(hero("warlock", 3), summons).state.allies).toMatchObject([
      { name: "Soot", monster: "Imp", role: "familiar" },
    ]);
    expect(act(hero("wizard", 1, { spell: ["find_familiar"] }), summons).state.allies).toEqual([]);
  });

  it("a thirsting pact blade strikes twice", () => {
    const state = fight(hero("warlock", 5, { boon: ["Pact of the Blade"], invocation: ["Thirsting Blade"] }));
    for (const change of [use("Pact of the Blade"), { ...attack, weapon: "pact weapon" }])
      expect(rolls(act(state, change), /Blade attack/)).toHaveLength(2);
  });

  it("Metamagic quickens and twins, for sorcery points that slots can refill", () => {
    const state = fight(hero("sorcerer", 5), { count: 2 });
    const quick = act(
      state,
      cast("Fireball", { with: "Quickened Spell" }),
      cast("Fire Bolt", { with: "Twinned Spell" }),
    );
    expect([quick.warnings, rolls(quick, /Fire Bolt attack/).length, left(quick, "sorcery_points")]).toEqual([
      [],
      2,
      2,
    ]);
    const refilled = act(quick.state, use("Convert Slot 2"));
    expect([left(refilled, "sorcery_points"), left(refilled, "slot_2")]).toEqual([4, 2]);
  });

  it("Turn Undead drives off the undead alone, and from level 5 destroys the weak", () => {
    const turn = (level, wanted) =>
      when(
        wanted,
        fight(hero("cleric", level), { monster: "Skeleton", hp: 0, idle: false }),
        use("Turn Undead"),
      );
    expect(left(turn(2, told(/turns and runs/)), "channel_divinity")).toBe(0);
    expect(turn(5, told(/Skeleton dies/)).state.encounter).toBeNull();
    expect(act(fight(hero("cleric", 2)), use("Turn Undead")).warnings).toHaveLength(1);
  });

  it("Preserve Life stops at half, and Disciple of Life adds to a spell", () => {
    const state = at(5, hero("cleric", 3));
    expect(act(state, use("Preserve Life")).hero.hp).toBe(Math.floor(maxHp(state.hero) / 2));
    const draft = act(state, cast("Cure Wounds"));
    expect(draft.hero.hp - draft.dice.rolls[0].faces[0]).toBe(5 + 3 + 3);
  });

  it.each([
    ["wizard", "Arcane Recovery"],
    ["druid", "Natural Recovery"],
  ])("a %s's %s brings back half the level in slots, once", (classId, name) => {
    const state = hero(classId, 5);
    state.hero.spent = { slot_1: 2, slot_2: 2 };
    const draft = act(state, use(name));
    expect([draft.hero.spent.slot_1, draft.hero.spent.slot_2]).toEqual([1, 1]);
    expect(act(draft.state, use(name)).warnings).toHaveLength(1);
  });

  it("Horde Breaker needs a second foe", () => {
    const state = hero("ranger", 3, { prey: ["Horde Breaker"] });
    expect([1, 2].map((count) => act(fight(state, { count }), use("Horde Breaker")).warnings.length)).toEqual(
      [1, 0],
    );
  });

  it("an elf shrugs off a ghoul's claws", () => {
    const draft = when(told(/claws hits/), fight(hero("ranger", 3), { monster: "Ghoul", idle: false }), pass);
    expect(rolls(draft, /Constitution save/)).toEqual([]);
  });

  it("a dragonborn's breath follows the ancestry and the level", () => {
    const draft = act(
      fight(hero("paladin", 6, { ancestry: ["silver"] }), { count: 2 }),
      use("Breath Weapon"),
    );
    expect([
      dice(draft, /cold damage/),
      rolls(draft, /Constitution save/).length,
      left(draft, "breath_weapon"),
    ]).toEqual([[3], 2, 0]);
  });

  it("a tiefling's Hellish Rebuke is cast at level 2, with no slot", () => {
    const state = fight(hero("fighter", 3, { race: ["tiefling"] }), { monster: "Bandit", idle: false });
    const draft = when(
      told(/casts Hellish Rebuke/),
      state,
      { type: "react", name: "Hellish Rebuke", policy: "next" },
      pass,
    );
    expect([dice(draft, /Rebuke.*fire/), left(draft, "hellish_rebuke")]).toEqual([[3], 0]);
  });
});

describe("spells", () => {
  it("a ritual costs ten minutes and no slot", () => {
    const state = hero("wizard");
    const draft = act(state, cast("Detect Magic", { with: "ritual" }));
    expect([draft.state.clock - state.clock, left(draft, "slot_1")]).toEqual([600, 2]);
  });

  it("Moonbeam burns each round", () => {
    const first = act(fight(hero("druid", 3)), cast("Moonbeam"));
    expect([dice(first, /radiant/), dice(act(first.state, use("dodge")), /radiant/)]).toEqual([[2], [2]]);
  });

  it("Spirit Guardians, cast before a fight, harm each foe in it for one slot", () => {
    const { state } = act(hero("cleric", 5), cast("Spirit Guardians"));
    const draft = act(fight(state, { count: 2 }), cast("Spirit Guardians"), use("dodge"));
    expect([foe(draft, 0).hp < 999, foe(draft, 1).hp < 999, left(draft, "slot_3")]).toEqual([true, true, 1]);
  });

  it("Vampiric Touch is a melee attack that heals half its damage", () => {
    const draft = when(
      told(/Touch hits/),
      fight(at(1, hero("warlock", 5, { spell: ["vampiric_touch"] }))),
      cast("Vampiric Touch"),
    );
    expect(draft.hero.hp).toBe(1 + Math.floor((999 - foe(draft).hp) / 2));
  });

  it("Mirror Image takes three hits", () => {
    let { state } = act(hero("wizard", 5, { spell: ["mirror_image"] }), cast("Mirror Image"));
    state = fight(state, { monster: "Hydra", idle: false });
    const draft = when(
      (turn) =>
        rolls(turn, /bite attack/).filter(({ total }) => total >= 12 && total < 28).length === 3 &&
        !told(/hits/)(turn),
      state,
      pass,
    );
    expect(effects(draft.hero)).toEqual([]);
  });

  it("Polymorph asks a save of a foe, and none of a friend", () => {
    const state = fight(withBram(hero("wizard", 8, { spell: ["polymorph"] })));
    expect(rolls(act(state, cast("Polymorph", { target: "Ogre" })), /Wisdom save/)).toHaveLength(1);
    const draft = act(state, cast("Polymorph", { target: "Bram", with: "giant ape" }));
    expect([rolls(draft, /Wisdom save/), draft.state.allies[0].effects[0].form.monster]).toEqual([
      [],
      "Giant Ape",
    ]);
  });

  it("Conjure Animals brings more of weaker beasts", () => {
    const state = hero("druid", 5, { spell: ["conjure_animals"] });
    expect(
      ["", "wolves"].map(
        (beast) => act(state, cast("Conjure Animals", beast ? { with: beast } : {})).state.allies.length,
      ),
    ).toEqual([2, 8]);
  });

  it("Counterspell stops a mage", () => {
    const state = fight(hero("warlock", 5), { monster: "Mage", idle: false });
    expect(left(when(told(/is countered/), state, pass), "slot_3")).toBe(1);
  });
});

describe("monsters", () => {
  const facing = (monster) => fight(hero("barbarian", 20), { monster, idle: false });

  it.each([
    ["Veteran", 3],
    ["Hydra", 5],
    ["Troll", 3],
  ])("the %s attacks %i times", (monster, count) => {
    expect(rolls(act(facing(monster), pass), new RegExp(`${monster}'s .* attack`))).toHaveLength(count);
  });

  it.each([
    ["Ghoul", /is paralyzed/],
    ["Giant Spider", /poison damage/],
    ["Wolf", /is prone/],
    ["Crocodile", /grappled/],
  ])("the %s does more than wound", (monster, rider) => {
    const state = fight(hero("rogue", 4), { monster, idle: false });
    expect(when(told(rider), state, pass).warnings).toEqual([]);
  });
});
