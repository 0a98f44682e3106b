import { describe, expect, it } from "vitest";
import {
  act,
  attack,
  cast,
  fight,
  hero,
  left,
  rolls,
  told,
  use,
  when,
} from "../../../test/campaign/rules.js";
import { findEquipment } from "../tables/items/equipment.js";
import { sheetOf } from "../view/sheet-view.js";

const gain = (name) => ({ type: "gain_item", name });
const equip = (name) => ({ type: "equip", name });
const trick = (more = {}) => ({
  type: "improvise",
  what: "a trick",
  roll: "dex_save",
  dc: 12,
  harm: "light",
  ...more,
});
const after = (state, ...changes) => act(state, ...changes).state;
const won = told(/The fight is won/);

describe("a turn that may end the fight", () => {
  const lastFoe = (state) => fight(state, { monster: "Goblin", hp: 1 });

  it("loots only once the fight is won, and goes on only after a kill", () => {
    const loot = { type: "gold", amount: 5, when: "success:fight" };
    const cheer = { type: "fact", text: "One is down.", when: "success:kill" };
    const hit = when(told(/hits/), fight(hero("fighter")), attack, loot, cheer);
    expect([hit.hero.copper, hit.facts, hit.warnings]).toEqual([1500, [], []]);
    const pair = fight(hero("fighter"), { hp: 1, count: 2 });
    const kill = when(told(/dies/), pair, attack, loot, cheer);
    expect([kill.hero.copper, kill.facts]).toEqual([1500, ["One is down."]]);
    expect(when(won, lastFoe(hero("fighter")), attack, loot).hero.copper).toBe(2000);
  });

  it("goes on when no fight came, but not after giving up", () => {
    const move = { type: "move", place: "The vault", when: "success:fight" };
    expect(after(hero("fighter"), move).location).toBe("The vault");
    const yielded = after(fight(hero("fighter")), { type: "end_encounter", surrender: true }, move);
    expect(yielded.location).not.toBe("The vault");
  });

  it("spends nothing on foes who have all fallen", () => {
    const weapon = cast("Spiritual Weapon", { target: "Goblin" });
    const draft = when(won, lastFoe(hero("cleric", 3)), attack, weapon, attack);
    expect([draft.warnings, left(draft, "slot_2")]).toEqual([[], 2]);
  });

  it("keeps a feature in the scene that it was named in", () => {
    const start = { type: "start_encounter", foes: [{ monster: "Ogre" }], provoked: true };
    const sneak = { type: "check", test: "stealth", dc: 10 };
    expect(act(hero("fighter", 5), sneak, start, attack, use("Action Surge"), attack).warnings).toEqual([]);
    const rested = act(
      hero("wizard", 5),
      cast("Mage Armor"),
      { type: "rest", kind: "short" },
      use("Arcane Recovery"),
    );
    expect([rested.warnings, left(rested, "slot_1")]).toEqual([[], 4]);
  });
});

describe("the whole of a turn", () => {
  const blows = (...changes) => rolls(act(fight(hero("fighter", 5)), ...changes), /Longsword attack/).length;

  it("uses every attack, whichever way a check falls", () => {
    const leap = { type: "check", test: "acrobatics", dc: 15 };
    expect(
      blows(leap, { ...attack, edge: "advantage", when: "success" }, { ...attack, when: "failure" }),
    ).toBe(2);
    expect(blows(attack, { ...attack, when: "success:kill" })).toBe(2);
  });

  it("attacks again with an Action Surge that has no other use", () => {
    expect([blows(use("Action Surge"), attack), blows(attack, use("Action Surge"), use("dodge"))]).toEqual([
      4, 2,
    ]);
  });

  it("runs after another action", () => {
    const state = fight(hero("wizard", 5), { idle: false, monster: "Goblin" });
    const flight = (spell) => rolls(act(state, cast(spell), { type: "flee" }), /Acrobatics/)[0];
    expect([flight("Invisibility").dice, flight("Fire Bolt").dice]).toEqual([
      expect.stringContaining("kh"),
      expect.stringContaining("kl"),
    ]);
  });

  it("drops a hazard on all the foes, and ties up all the beaten", () => {
    const state = fight(hero("fighter"), { count: 2 });
    const fallen = act(state, { type: "hazard", dice: "2d6", damage: "fire", target: "all" });
    expect([fallen.hero.hp, fallen.state.encounter.foes.filter(({ hp }) => hp < 999).length]).toEqual([
      state.hero.hp,
      2,
    ]);
    const tied = act(
      state,
      { type: "end_encounter" },
      { type: "condition", name: "restrained", target: "all" },
    );
    expect(tied.events.filter((event) => /restrained/.test(event))).toEqual([
      "Ogre 1 is restrained.",
      "Ogre 2 is restrained.",
    ]);
  });

  it("shares Preserve Life out", () => {
    const state = after(hero("cleric", 3), { type: "join", name: "Hob", monster: "Guard" });
    state.hero.hp = state.allies[0].hp = 1;
    const draft = act(state, use("Preserve Life"));
    expect([draft.hero.hp, draft.state.allies[0].hp]).toEqual([12, 5]);
  });

  it("goes on when only an ally is sent away", () => {
    const state = fight(after(hero("fighter"), { type: "join", name: "Hob", monster: "Guard" }));
    const draft = act(state, { type: "flee", by: "Hob" });
    expect([draft.events, draft.state.encounter.round]).toEqual([["Hob is staying back."], 1]);
  });

  it("finds a torch and a rope in a pack, but not a spyglass", () => {
    const spend = (name) => ({ type: "lose_item", name });
    const { warnings } = act(hero("fighter"), equip("torch"), spend("Rope"), spend("Spyglass"));
    expect(warnings).toEqual([expect.stringContaining("Spyglass")]);
  });

  it("tends a stranger", () => {
    const draft = act(hero("cleric"), use("stabilize", { target: "a sailor" }), {
      type: "drink",
      name: "potion",
      target: "a sailor",
    });
    expect([draft.warnings, told(/regains 3 hit points/)(draft)]).toEqual([[], true]);
  });
});

describe("a trick", () => {
  it.each([
    [trick(), attack],
    [attack, trick()],
  ])("takes the place of one of two attacks", (...changes) => {
    const draft = act(fight(hero("fighter", 5)), ...changes);
    expect([draft.warnings, rolls(draft, /Longsword attack/).length]).toEqual([[], 1]);
    expect(draft.state.encounter.round).toBe(2);
  });

  it.each([cast("Mage Hand"), cast("Fire Bolt", { target: "the rope", kind: "object" })])(
    "follows once from $spell at the scenery",
    (spell) => {
      const { warnings } = act(fight(hero("wizard")), spell, trick(), trick({ what: "another" }));
      expect(warnings).toEqual([expect.stringMatching(/action is already spent/)]);
    },
  );

  it("is not free after a spell at a foe", () => {
    expect(act(fight(hero("wizard")), cast("Fire Bolt"), trick()).warnings).toHaveLength(1);
  });
});

describe("gear", () => {
  it.each([
    ["Rusty cutlass", "Scimitar"],
    ["Longsword of the Dawn", "Longsword"],
    ["The chief's heavy crossbow", "Heavy crossbow"],
    ["Black studded leather", "Studded leather armor"],
    ["Silver plate", undefined],
    ["Scroll of Shield", undefined],
    ["Spell scroll: Shield", undefined],
    ["Sword hilt", undefined],
  ])("knows %s as %s", (name, kind) => expect(findEquipment(name)?.kind).toBe(kind));

  it("strikes with a weapon that has a name of its own", () => {
    const armed = fight(after(hero("fighter", 5), gain("Captain's cutlass +1")));
    const [roll] = rolls(act(armed, { ...attack, weapon: "cutlass" }), /Captain's cutlass \+1 attack/);
    expect(roll.total - roll.faces[0]).toBe(8);
  });

  it("wears anything, and counts a cloak of protection only while it is worn", () => {
    const carried = after(hero("fighter", 5), gain("Cloak of Protection"), gain("Guard's tabard"));
    const worn = act(carried, equip("cloak"), equip("tabard"));
    expect([sheetOf(carried.hero).ac, sheetOf(worn.hero).ac, worn.warnings]).toEqual([18, 19, []]);
  });

  it("casts from a wand with no slot", () => {
    const armed = fight(after(hero("fighter", 5), gain("Wand of magic missiles")));
    const draft = act(armed, use("Wand of Magic Missiles"));
    expect([rolls(draft, /Magic Missile/).length, left(draft, "wand_of_magic_missile")]).toEqual([3, 6]);
  });

  it("takes a slung shield up again", () => {
    const shot = act(fight(hero("fighter")), { ...attack, weapon: "crossbow" });
    expect(sheetOf(shot.hero).ac).toBe(16);
    expect(sheetOf(after(shot.state, { ...attack, weapon: "longsword" }).hero).ac).toBe(18);
    const last = fight(hero("fighter"), { hp: 1 });
    expect(sheetOf(when(won, last, { ...attack, weapon: "crossbow" }).hero).ac).toBe(18);
  });
});

describe("spells", () => {
  it("copies a scroll into a wizard's book", () => {
    const copy = { type: "prepare", spell: "Web" };
    expect(act(hero("wizard", 5), copy).warnings).toEqual([expect.stringMatching(/carried scroll/)]);
    const draft = act(hero("wizard", 5), { type: "gold", amount: 100 }, gain("Scroll of Web"), copy);
    expect([draft.warnings, draft.hero.copper]).toEqual([[], 1500]);
    expect(left(act(fight(draft.state), cast("Web")), "slot_2")).toBe(2);
  });

  it("gives a hasted caster one attack besides a spell", () => {
    const hasted = fight(after(hero("wizard", 5), cast("Haste")));
    const draft = act(hasted, cast("Fire Bolt"), attack, use("dash"));
    expect([rolls(draft, /Dagger attack/).length, draft.warnings.length]).toEqual([1, 1]);
  });

  it("lets a familiar deliver a spell, and an imp turn invisible", () => {
    const soot = { type: "join", name: "Soot", monster: "Imp", role: "familiar" };
    const state = fight(after(hero("wizard", 5), soot));
    const draft = act(state, cast("Shocking Grasp", { by: "Soot" }), use("Invisibility", { by: "Soot" }));
    expect([draft.warnings, rolls(draft, /Shocking Grasp attack/).length]).toEqual([[], 1]);
  });

  it("gives Devil's Sight the advantage in Darkness", () => {
    const dice = (invocation) => {
      const dark = after(fight(hero("warlock", 5, { invocation })), cast("Darkness"));
      return rolls(act(dark, cast("Eldritch Blast")), /attack/)[0].faces.length;
    };
    expect([dice(["Devil's Sight"]), dice(["Agonizing Blast"])]).toEqual([2, 1]);
  });
});
