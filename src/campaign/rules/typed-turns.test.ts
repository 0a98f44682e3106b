import { describe, expect, it } from "vitest";
import {
  act,
  attack,
  cast,
  fight,
  hero,
  left,
  natural,
  pass,
  rolls,
  told,
  use,
  when,
} from "../../../test/campaign/rules.js";
import { findSpell } from "../tables/spells/spells.js";
import { resolveTurn } from "../turn/resolve-turn.js";
import { sheetOf } from "../view/sheet-view.js";
import { fightReport, limitsReport, partyReport, rulesTextFor } from "./report.js";

// What players type, as a game master would put it to the rules.

const bram = { type: "join", name: "Bram", monster: "Guard" };
const soot = { type: "join", name: "Soot", monster: "Imp", role: "familiar" };
const withAllies = (state, ...joins) => act(state, ...joins).state;
const check = (test, more = {}) => ({ type: "check", test, dc: 12, ...more });
const ambush = (monster, more = {}) => ({ type: "start_encounter", foes: [{ monster }], ...more });
const passed = (label) => (draft) => rolls(draft, label)[0]?.success === true;
const failed = (label) => (draft) => rolls(draft, label)[0]?.success === false;
const conditions = (draft) => sheetOf(draft.hero).conditions;
const foe = (draft, index = 0) => draft.state.encounter.foes[index];
const carries = (draft, name) => draft.hero.inventory.some((item) => item.name === name);
function down(state) {
  Object.assign(state.hero, { hp: 0, deathSaves: { successes: 0, failures: 0 } });
  return state;
}

describe("allies", () => {
  it("a hireling joins, travels, rolls initiative and fights unasked", () => {
    const joined = act(hero("bard"), bram, { type: "move", place: "The drowned streets" });
    expect(joined.state.lore.find("character", "Bram").status).toBe("friendly");
    expect(rolls(act(joined.state, ambush("Zombie")), /Bram's initiative/)).toHaveLength(1);
    expect(rolls(act(fight(joined.state), pass), /Bram's spear attack on Ogre/)).toHaveLength(1);
  });

  it("inspiration, an order and a cantrip fit in one turn, in any order", () => {
    const state = fight(withAllies(hero("bard"), bram), { count: 2 });
    const changes = [
      use("Bardic Inspiration", { target: "Bram" }),
      { ...attack, by: "Bram", target: "Ogre 1" },
      cast("Vicious Mockery", { target: "Ogre 2" }),
    ];
    for (const order of [changes, changes.toReversed()]) {
      const draft = act(state, ...order);
      expect([draft.warnings, left(draft, "bardic_inspiration")]).toEqual([
        [],
        left({ hero: state.hero }, "bardic_inspiration") - 1,
      ]);
      expect([
        rolls(draft, /Bram's spear attack/).length,
        rolls(draft, /Ogre 2's Wisdom save/).length,
      ]).toEqual([1, 1]);
    }
    const inspired = when(told(/adds the Bardic Inspiration die/), state, ...changes);
    expect(inspired.state.allies[0].effects).toEqual([]);
  });

  it("can be hurt, fall, and be healed", () => {
    const state = fight(withAllies(hero("cleric", 3), bram), { idle: false });
    const fallen = when(told(/Bram falls unconscious/), state, use("dodge"));
    const healed = act(fight(fallen.state), cast("Cure Wounds", { target: "Bram" }));
    expect([
      fallen.state.allies[0].hp,
      healed.state.allies[0].hp > 0,
      healed.state.allies[0].deathSaves,
    ]).toEqual([0, true, undefined]);
  });

  it("a familiar pours a potion into a dying hero, who then still has the turn", () => {
    const draft = act(
      down(fight(withAllies(hero("warlock", 5), soot), { idle: false })),
      { type: "drink", name: "potion", by: "Soot", target: "me" },
      pass,
    );
    expect([draft.warnings, draft.hero.hp > 3, carries(draft, "Potion of healing")]).toEqual([
      [],
      true,
      false,
    ]);
    expect([rolls(draft, /Death save/), draft.state.encounter.round]).toEqual([[], 1]);
  });

  it("fight on while the hero is down, and bring the hero round", () => {
    const state = down(fight(withAllies(hero("wizard"), bram), { monster: "Rat", hp: 1 }));
    state.hero.inventory = [];
    expect(when(told(/brought round/), state, pass).state).toMatchObject({
      encounter: null,
      hero: { hp: 1 },
    });
  });

  it("one who is told to stay back neither strikes nor is struck", () => {
    const state = fight(act(hero("fighter", 5), bram, use("stay_back", { by: "Bram" })).state, {
      idle: false,
    });
    for (let seed = 0; seed < 20; seed++)
      expect(rolls(act({ ...state, seed }, use("dodge")), /Bram/)).toEqual([]);
  });

  it("summons come with a spell, and go with its concentration", () => {
    const called = act(
      hero("druid", 5, { spell: ["conjure_animals"] }),
      cast("Conjure Animals", { with: "wolves" }),
    );
    expect(called.state.allies.map(({ monster }) => monster)).toEqual(Array(8).fill("Wolf"));
    expect(act(called.state, use("end", { with: "concentration" })).state.allies).toEqual([]);
  });

  it("are no stronger than the hero's level allows", () => {
    expect(act(hero("bard"), { ...bram, monster: "Knight" }).warnings[0]).toMatch(/challenge is at most 1/);
  });
});

describe("improvising", () => {
  it("burning oil deals fire damage, goes on burning, and is used up", () => {
    const state = fight(act(hero("bard"), { type: "gain_item", name: "Flask of oil" }).state, {
      monster: "Zombie",
    });
    const oil = {
      type: "improvise",
      what: "oil and a lantern",
      roll: "attack",
      dc: 10,
      harm: "serious",
      damage: "fire",
      outcome: "burning",
      item: "oil, lantern",
    };
    const draft = when(natural(15), state, oil);
    expect(rolls(draft, /fire damage/).map(({ dice }) => dice)).toEqual(["2d6", "1d4"]);
    expect([draft.warnings, carries(draft, "Flask of oil")]).toEqual([[], false]);
  });

  const kick = {
    type: "improvise",
    what: "a kick off the bridge",
    roll: "athletics",
    dc: 12,
    target: "Thug 1",
    outcome: "dead",
  };
  const onBridge = () =>
    fight(act(hero("warlock", 5), { type: "character", name: "Thug 1" }).state, {
      monster: "Thug",
      hp: 0,
      count: 2,
      idle: false,
    });

  it.each([
    [[kick]],
    [[check("athletics"), { type: "character", name: "Thug 1", status: "dead", when: "success" }]],
  ])("a foe kicked off a bridge is out of the fight, and dead in the lore: %#", (changes) => {
    const draft = when(passed(/Athletics/), onBridge(), ...changes);
    expect([
      foe(draft).dead,
      draft.state.lore.find("character", "Thug 1").status,
      rolls(draft, /Thug 1's/),
    ]).toEqual([true, "dead", []]);
    expect(foe(when(failed(/Athletics/), onBridge(), ...changes)).dead).toBe(false);
  });

  it("neither a trick nor a word ends a mighty foe", () => {
    const state = fight(hero("bard"), { monster: "Troll", hp: 0 });
    const draft = when(
      passed(/Athletics/),
      state,
      { ...kick, target: "Troll" },
      { type: "character", name: "Troll", status: "dead" },
    );
    expect([
      foe(draft).dead,
      rolls(draft, /damage/)[0].dice,
      draft.state.lore.find("character", "Troll"),
    ]).toEqual([false, "4d6", undefined]);
  });

  it("a shove takes one attack of two, and a prone foe stands up on its turn", () => {
    const draft = when(
      told(/Thug is prone/),
      fight(hero("fighter", 5), { monster: "Thug", idle: false }),
      use("shove"),
      attack,
    );
    expect(rolls(draft, /Longsword attack/)).toMatchObject([{ dice: "2d20kh1" }]);
    expect([foe(draft).effects, rolls(draft, /Thug's mace attack/)[0].dice]).toEqual([[], "1d20"]);
  });

  it("a grappled foe stays down", () => {
    const both = (draft) => told(/is grappled/)(draft) && told(/is prone/)(draft);
    const draft = when(
      both,
      fight(hero("fighter", 5), { monster: "Thug", idle: false }),
      use("grapple"),
      use("shove"),
    );
    expect(rolls(draft, /Thug's mace attack/)[0].dice).toBe("2d20kl1");
  });

  it("a spell can be aimed at a thing, in a fight or out", () => {
    for (const state of [hero("wizard"), fight(hero("wizard"))]) {
      const draft = when(natural(15), state, cast("Fire Bolt", { target: "the rope", kind: "object" }));
      expect([draft.warnings, told(/the rope takes \d+ fire/)(draft), draft.state.bystanders]).toEqual([
        [],
        true,
        [],
      ]);
    }
  });
});

describe("waiting on a roll", () => {
  const holdAndRob = [
    check("intimidation"),
    cast("Hold Person", { target: "the drover", when: "failure:intimidation" }),
    { type: "gold", amount: 5, when: "success:Hold Person" },
  ];
  const druid = () => hero("druid", 4, { spell: ["hold_person"] });

  it("the spell waits on the check, and the loot on the save", () => {
    const outcome = (wanted) => {
      const draft = when(wanted, druid(), ...holdAndRob);
      return [draft.warnings, left(draft, "slot_2"), (draft.hero.copper - druid().hero.copper) / 100];
    };
    expect([passed(/Intimidation/), passed(/save/), failed(/save/)].map(outcome)).toEqual([
      [[], 3, 0],
      [[], 2, 0],
      [[], 2, 5],
    ]);
  });

  it("Charm Person outside a fight rolls its save, and they go if it fails", () => {
    const changes = [
      cast("Charm Person", { target: "the clockmaker" }),
      { type: "move", place: "The attic", when: "success" },
    ];
    const [charmed, unmoved] = [failed, passed].map(
      (how) => when(how(/save/), hero("warlock", 5, { spell: ["charm_person"] }), ...changes).state,
    );
    expect([charmed.location, unmoved.location === "The attic", partyReport(charmed).at(-1)]).toEqual([
      "The attic",
      false,
      expect.stringMatching(/clockmaker.*charmed/),
    ]);
  });

  it("nothing follows from what was refused", () => {
    const draft = when(passed(/Stealth/), hero("fighter"), check("stealth"), cast("Sleep"), {
      type: "gold",
      amount: 5,
      when: "success",
    });
    expect(draft.hero.copper).toBe(hero("fighter").hero.copper);
  });

  it("a move follows an escape, and loot a victory, in the same turn", () => {
    const fled = when(
      passed(/check/),
      fight(hero("bard"), { idle: false }),
      { type: "flee" },
      { type: "move", place: "The sea wall", when: "success:flee" },
    );
    const won = when(natural(19), fight(hero("fighter"), { hp: 1 }), attack, {
      type: "award",
      source: "encounter",
      reward: "gold",
      amount: 5,
      when: "success",
    });
    expect([fled.state.location, won.warnings, won.state.spoils]).toEqual([
      "The sea wall",
      [],
      ["xp", "gold"],
    ]);
  });

  it("surprise survives another check, and a turn", () => {
    const sneaking = [check("stealth"), check("perception")];
    const sneaked = (draft) => passed(/Stealth/)(draft) && failed(/Perception/)(draft);
    const atOnce = when(sneaked, hero("bard"), ...sneaking, ambush("Goblin"), use("dodge"));
    const later = act(when(sneaked, hero("bard"), ...sneaking).state, ambush("Goblin"));
    for (const draft of [atOnce, later]) expect(draft.events).toContain("They are taken by surprise.");
    expect(rolls(later, /attack/)).toEqual([]);
    expect(atOnce.events).toContain("Goblin is surprised, and loses the turn.");
  });
});

describe("spells and features", () => {
  it("Guidance is used once, by a cat that has one Wild Shape left", () => {
    const draft = act(
      hero("druid", 4),
      cast("Guidance"),
      use("Wild Shape", { with: "cat" }),
      check("stealth"),
      check("perception"),
    );
    expect([
      rolls(draft, /Guidance/).length,
      left(draft, "wild_shape"),
      conditions(draft),
      draft.hero.concentration,
    ]).toEqual([1, 1, ["wild shape"], undefined]);
    expect([
      rolls(draft, /Stealth/)[0].modifier - rolls(draft, /Guidance/)[0].total,
      sheetOf(draft.hero).ac,
    ]).toEqual([4, 12]);
    expect(partyReport(draft.state).join("\n")).toMatch(/shape of a Cat; 2\/2.*\n.*Wild Shape 1\/2/);
    expect(rulesTextFor(draft.state, "Why didn't wild shape work?")[0]).toMatch(/^Wild Shape: /);
  });

  it("damage past a shape's hit points carries over", () => {
    const state = act(hero("druid", 4), use("Wild Shape", { with: "cat" })).state;
    const draft = act(state, { type: "hazard", dice: "4d6", damage: "fire" });
    expect([conditions(draft), draft.hero.hp]).toEqual([[], state.hero.hp + 2 - draft.dice.rolls[0].total]);
  });

  it("she stands and heals; a second levelled spell is explained, and not offered", () => {
    const state = fight(hero("druid", 4));
    Object.assign(state.hero, { hp: 5, effects: [{ name: "prone", until: 1e9 }] });
    const draft = act(
      state,
      use("stand"),
      cast("Healing Word", { target: "myself" }),
      cast("Entangle", { target: "all" }),
    );
    expect([conditions(draft), draft.hero.hp > 5, draft.warnings]).toEqual([
      [],
      true,
      [expect.stringMatching(/only other spell can be a cantrip/)],
    ]);
    expect(
      new Set(draft.state.choices.flatMap(({ change }) => findSpell(change.spell ?? "")?.level ?? [])),
    ).toEqual(new Set([0]));
    expect(fightReport(draft.state).join()).toMatch(/no other spell but a cantrip/);
  });

  it("a ritual takes time and no slot, and prepared spells change with a long rest", () => {
    const state = hero("druid", 4);
    const swap = { type: "prepare", spell: "Speak with Animals", instead: "Entangle" };
    const ritual = cast("Speak with Animals", { with: "ritual" });
    const fresh = act(state, swap, ritual);
    expect([fresh.warnings, fresh.state.clock - state.clock, left(fresh, "slot_1")]).toEqual([[], 600, 4]);
    state.hero.spent.slot_1 = 1;
    const late = act(state, swap, ritual);
    expect(late.warnings).toHaveLength(1);
    expect(act(late.state, { type: "rest", kind: "long" }, ritual).warnings).toEqual([]);
  });

  it("a moonbeam burns each round, and moves on without a slot", () => {
    const beam = act(fight(hero("druid", 4), { count: 2 }), cast("Moonbeam", { target: "Ogre 1" }));
    const kept = act(beam.state, cast("Moonbeam"), use("dodge"));
    const moved = act(kept.state, cast("Moonbeam", { target: "Ogre 2" }));
    expect(
      [beam, kept, moved].map((draft) =>
        rolls(draft, /save against Moonbeam/).map(({ label }) => label.slice(0, 6)),
      ),
    ).toEqual([["Ogre 1"], ["Ogre 1"], ["Ogre 2"]]);
    expect([kept.warnings, left(moved, "slot_2")]).toEqual([[], 2]);
  });

  it("beams go to two targets with Agonizing Blast, and the familiar stings", () => {
    const state = fight(withAllies(hero("warlock", 5), soot), { count: 2 });
    const draft = when(
      (turn) => rolls(turn, /force/).length === 2,
      state,
      cast("Eldritch Blast", { target: "Ogre 1, Ogre 2", with: "Agonizing Blast" }),
      { ...attack, by: "Soot", target: "Ogre 1" },
    );
    expect(rolls(draft, /attack on/).map(({ label }) => label)).toEqual([
      "Eldritch Blast attack on Ogre 1",
      "Eldritch Blast attack on Ogre 2",
      "Soot's sting attack on Ogre 1",
    ]);
    expect(rolls(draft, /force/).map(({ modifier }) => modifier)).toEqual([4, 4]);
  });

  it.each([{ type: "react", name: "Hellish Rebuke", policy: "next" }, cast("Hellish Rebuke")])(
    "Hellish Rebuke fires on a hit, if asked for by %j",
    (rebuke) => {
      const state = fight(hero("warlock", 5, { spell: ["fear", "hellish_rebuke"] }), {
        monster: "Thug",
        count: 2,
        idle: false,
      });
      const fired = (draft) => rolls(draft, /Hellish Rebuke, fire/).length;
      const [hit, unhurt] = [told(/hits Vesper/), (draft) => !told(/hits Vesper/)(draft)].map((wanted) =>
        when(wanted, state, cast("Fear", { target: "both" }), rebuke),
      );
      expect([fired(hit), fired(unhurt), fired(when(told(/hits Vesper/), state, use("dodge")))]).toEqual([
        1, 0, 0,
      ]);
    },
  );

  it("Shield is cast only when it turns a hit, and not if the player says never", () => {
    const state = fight(hero("wizard", 5, { spell: ["shield"] }), { idle: false });
    const slots = (face, ...more) => left(when(natural(face), state, ...more, pass), "slot_1");
    expect([
      slots(2),
      slots(8),
      slots(19),
      slots(8, { type: "react", name: "shield", policy: "never" }),
    ]).toEqual([4, 3, 4, 4]);
    expect(when(natural(8), state, pass).hero.hp).toBe(state.hero.hp);
  });

  it("a foe that turns and runs draws an opportunity attack", () => {
    const state = fight(hero("fighter", 5), { monster: "Thug", hp: 15, count: 2, idle: false });
    const draft = when(
      told(/opportunity/),
      state,
      { ...attack, target: "Thug 1" },
      { type: "leave", name: "Thug 1", how: "flees" },
    );
    expect(rolls(draft, /Longsword attack on Thug 1/)).toHaveLength(3);
  });

  it("a rogue who disengages gets away without one", () => {
    const state = fight(hero("rogue", 3), { monster: "Wolf", idle: false });
    state.encounter.foes[0].economy.engaged = "hero";
    const struck = (...first) =>
      told(/opportunity/)(when(passed(/check/), state, ...first, { type: "flee" }));
    expect([
      struck(),
      struck(use("disengage")),
      struck(use("Cunning Action", { with: "disengage" })),
    ]).toEqual([true, false, false]);
  });

  it("a trained tool adds proficiency", () => {
    const bonus = (tool) => act(hero("rogue"), check("dex", { tool })).dice.rolls[0].modifier;
    expect(bonus(true) - bonus(false)).toBe(2);
  });

  it("Metamagic quickens one spell and twins a cantrip", () => {
    const state = fight(
      hero("sorcerer", 5, {
        spell: ["fireball"],
        cantrip: ["fire_bolt"],
        metamagic: ["Quickened Spell", "Twinned Spell"],
      }),
      { count: 2 },
    );
    const draft = act(
      state,
      cast("Fire Bolt", { with: "twinned", target: "all" }),
      cast("Fireball", { with: "Quickened Spell" }),
    );
    expect([
      draft.warnings,
      left(draft, "sorcery_points"),
      rolls(draft, /Fire Bolt attack|against Fireball/).length,
    ]).toEqual([[], 2, 4]);
  });

  it("Rage and Action Surge count wherever they are named", () => {
    expect(
      rolls(when(natural(15), fight(hero("barbarian")), attack, use("Rage")), /damage/)[0].modifier,
    ).toBe(5);
    expect(rolls(act(fight(hero("fighter", 5)), attack, attack, use("Action Surge")), /attack/)).toHaveLength(
      4,
    );
  });

  it("a feature named with an attack is used, once", () => {
    const state = fight(hero("barbarian", 3));
    const draft = act(state, { ...attack, with: "reckless, rage", target: "the wounded one" }, use("Rage"));
    expect([draft.warnings, draft.dice.rolls[0].dice, left(draft, "rage")]).toEqual([[], "2d20kh1", 2]);
    expect(
      rolls(act(fight(hero("monk", 2)), { ...attack, with: "flurry" }), /Unarmed strike attack/),
    ).toHaveLength(2);
  });

  it("Hunter's Mark moves without a slot", () => {
    const mark = (target) => cast("Hunter's Mark", { target });
    const first = act(fight(hero("ranger", 2), { count: 2 }), mark("Ogre 1"), pass);
    const draft = when(natural(15), first.state, mark("Ogre 2"), { ...attack, target: "Ogre 2" });
    expect([left(draft, "slot_1"), rolls(draft, /hunter's mark/i).length, foe(draft).effects.length]).toEqual(
      [1, 1, 1],
    );
  });

  it("an imp scouts unseen", () => {
    const draft = act(
      hero("warlock", 5),
      soot,
      use("invisibility", { by: "Soot" }),
      check("stealth", { by: "Soot" }),
    );
    expect(draft.dice.rolls).toMatchObject([{ label: "Soot's Stealth check", dice: "2d20kh1" }]);
  });

  it("Mage Armor outlasts 0 hit points", () => {
    const state = fight(act(hero("wizard", 1, { spell: ["mage_armor"] }), cast("Mage Armor")).state, {
      idle: false,
    });
    expect(conditions(when(told(/falls unconscious/), state, pass))).toContain("mage armor");
  });

  it("god mode grants a spell and a feature", () => {
    const changes = ["fireball", "rage"].map((name) => ({ type: "grant", name }));
    const { state } = resolveTurn(hero("rogue"), { agent: "god_mode", changes, suggestions: [] });
    expect([cast("Fireball"), use("Rage")].flatMap((change) => act(fight(state), change).warnings)).toEqual(
      [],
    );
  });
});

describe("rest, finds and defeat", () => {
  it("hit dice heal the party, and more can be spent without a second hour", () => {
    const state = withAllies(hero("fighter", 5), bram);
    state.hero.hp = 2;
    state.allies[0].hp = 1;
    const first = act(state, { type: "rest", kind: "short", hitDice: 1 });
    const second = act(first.state, { type: "rest", kind: "short", hitDice: 1 });
    expect([
      left(first, "hit_dice"),
      left(second, "hit_dice"),
      second.state.clock - state.clock,
      first.state.allies[0].hp > 1,
    ]).toEqual([4, 3, 3600, true]);
  });

  it("a locket, a potion and a purse can be taken, and the prompt shows what is left", () => {
    const draft = act(
      hero("bard"),
      { type: "gain_item", name: "Locket" },
      { type: "gain_item", name: "Potion of healing" },
      { type: "gold", amount: 25 },
    );
    expect([draft.warnings, limitsReport(draft.state)[0]]).toEqual([
      [],
      expect.stringMatching(/^Finds and gifts: 25 gp/),
    ]);
    expect(act(draft.state, { type: "gold", amount: 5000 }).hero.copper - draft.hero.copper).toBe(2500);
  });

  it("a horde is thinned to what can be faced, unless the player picks the fight", () => {
    const horde = { type: "start_encounter", foes: [{ monster: "Bandit", count: 8 }] };
    const size = (change) => rolls(act(hero("druid", 4), change), /Bandit.*initiative/).length;
    expect([size(horde), size({ ...horde, provoked: true })]).toEqual([5, 8]);
  });

  it("defeat means capture, loss or rescue", () => {
    const lost = (monster, face, successes, failures) => {
      const state = fight(hero("fighter"), { monster, idle: false });
      Object.assign(state.hero, { hp: 0, deathSaves: { successes, failures } });
      const draft = when(natural(face), state, pass);
      expect(draft.state).toMatchObject({ encounter: null, hero: { dead: false, hp: 1 } });
      return draft.facts.join();
    };
    expect([lost("Thug", 5, 0, 2), lost("Thug", 15, 2, 0), lost("Wolf", 5, 0, 2)]).toEqual(
      [/captive/, /robbed/, /rescued/].map((fate) => expect.stringMatching(fate)),
    );
  });
});
