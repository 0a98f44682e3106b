import { expect, it } from "vitest";
import { act, attack, cast, fight, hero, pass, use } from "../../../../test/campaign/rules.js";
import { choose } from "../../modals/choose.js";
import { makeReady } from "../../modals/creation.js";
import { Draft } from "../../rules/draft.js";
import { grantsOf, heroBlock } from "../../rules/hero/hero-block.js";
import { addItem, equipItem } from "../../rules/hero/inventory.js";
import { featuresOf, maxHp } from "../../rules/hero/sheet.js";
import { slug } from "../../text.js";
import { openingTurn, planStart } from "../../turn/start.js";
import { CLASS_IDS } from "../classes.js";
import { HUNTER_OPTIONS, PACT_BOONS } from "../picks.js";
import { RACES } from "../races.js";
import { SPELLS, SPELLS_BY_ID } from "../spells/spells.js";
import { FEATURE_NAMES } from "./index.js";
import { METAMAGIC } from "./mages.js";
import { INVOCATIONS } from "./warlock.js";

const copy = ({ lore, ...rest }) => ({ ...structuredClone(rest), lore });

function made(race, classId, level) {
  const draft = new Draft(openingTurn(planStart({ level }, 1)).state);
  choose(draft, `race_${race}`);
  makeReady(draft, classId);
  return hero(classId, level, draft.hero.picks);
}

/** A hurt hero with a hurt friend, and something of each reserve to restore. */
function worn(before) {
  const { state } = act(before, { type: "join", name: "Bram", monster: "Guard" });
  state.allies[0].hp = 1;
  state.hero.hp = Math.ceil(maxHp(state.hero) / 3);
  for (const { id, max } of heroBlock(state.hero).features.flatMap(({ pools }) => pools))
    if (max > 1 && /^(slot|sorcery)/.test(id)) state.hero.spent[id] = 1;
  return state;
}

const FOES = {
  "Channel Divinity": "Zombie",
  "Chains of Carceri": "Imp",
  "Turn Undead": "Zombie",
  "Turn the Unholy": "Zombie",
};
const AFTER = { Frenzy: "rage" };
const lasting = (name) => ({ name, until: 1e9 });

/** Uses a feature by its name on the sheet, and each power and spell that it gives. Returns what went wrong. */
function faultsOf(state, { name, power, powers = [], spells = [], casts }) {
  const active = [...(power ? [{ name, ...power }] : []), ...powers];
  const tries = [
    { ...active[0], change: use(name), slow: casts && SPELLS_BY_ID[casts].castingTime },
    ...active.slice(1).map((one) => ({ ...one, change: use(one.name) })),
    ...spells.map(({ id }) => ({ change: cast(id), slow: SPELLS_BY_ID[id].castingTime })),
  ];
  return tries.flatMap(({ change, cost, slow, trigger, spends, name: powerName }) => {
    const peaceful = typeof (slow || cost) === "number";
    const scene = peaceful
      ? copy(state)
      : fight(state, { monster: FOES[powerName ?? name] ?? "Bandit", count: 2 });
    if (AFTER[name]) scene.hero.effects.push(lasting(AFTER[name]));
    scene.encounter?.foes[0].effects.push(lasting("quivering palm"));
    if (spends?.[0].startsWith("slot_")) delete scene.hero.spent[spends[0]];
    if (powerName?.startsWith("Create Slot")) delete scene.hero.spent.sorcery_points;
    const { warnings, events, hero: after } = act(scene, change);
    const counted = !spends || trigger || JSON.stringify(after.spent) !== JSON.stringify(scene.hero.spent);
    const fault =
      warnings[0] ?? (events.length === 0 ? "nothing happened" : !counted && "no use was counted");
    return fault ? [`${change.name ?? change.spell}: ${fault}`] : [];
  });
}

const tried = new Set();
function faultsOnSheet(before, isNew = () => true) {
  const state = worn(before);
  return grantsOf(state.hero)
    .filter(({ name }) => isNew(name))
    .flatMap((grant) => {
      tried.add(grant.name);
      return faultsOf(state, grant);
    });
}

it.each(CLASS_IDS)("a %s can use every feature on the sheet, at every level", (classId) => {
  const races = Object.keys(RACES);
  for (let level = 1; level <= 20; level++) {
    const race = races[(CLASS_IDS.indexOf(classId) + level) % races.length];
    expect.soft(faultsOnSheet(made(race, classId, level)), `${race} ${level}`).toEqual([]);
  }
});

it.each(Object.keys(RACES))("a %s of any class can use every trait", (race) => {
  for (const [index, classId] of CLASS_IDS.entries()) {
    const faults = faultsOnSheet(made(race, classId, 1 + (index % 6)), (name) =>
      RACES[race].traits.includes(name),
    );
    expect.soft(faults, classId).toEqual([]);
  }
});

it("every option can be used, and so no feature is left untried", () => {
  const picks = [
    [
      "warlock",
      {
        invocation: Object.keys(INVOCATIONS),
        boon: PACT_BOONS,
        tome_cantrip: ["guidance"],
        ritual: ["identify"],
      },
    ],
    ["sorcerer", { metamagic: Object.keys(METAMAGIC) }],
    ["ranger", HUNTER_OPTIONS],
    [
      "fighter",
      {
        style: [
          "archery",
          "defense",
          "dueling",
          "great_weapon_fighting",
          "protection",
          "two_weapon_fighting",
        ],
      },
    ],
  ];
  for (const [classId, more] of picks) expect.soft(faultsOnSheet(hero(classId, 20, more))).toEqual([]);
  expect(FEATURE_NAMES.filter((name) => !tried.has(name))).toEqual([]);
});

it("every spell can be cast, in a fight if it is quick enough, and out of one", () => {
  const state = worn(hero("fighter", 20));
  state.hero.spent = {};
  const foes = { "Animal Friendship": "Wolf", "Dominate Beast": "Wolf" };
  for (const { name, castingTime } of SPELLS) {
    state.hero.granted = [name];
    const scenes = [state];
    if (typeof castingTime !== "number")
      scenes.push(fight(state, { monster: foes[name] ?? "Bandit", idle: false, count: 2 }));
    for (const scene of scenes) {
      const draft = act(scene, cast(name));
      expect.soft(draft.warnings, name).toEqual([]);
      expect.soft(draft.events.join(), name).toContain(name);
      expect.soft(act(draft.state, pass).events.join(), name).not.toMatch(/NaN|undefined/);
    }
  }
});

const armed =
  (weapon, ...more) =>
  (state) => {
    for (const item of [weapon, ...more]) {
      addItem(state.hero, item);
      equipItem(state.hero, item);
    }
  };
const under =
  (...effects) =>
  (state) =>
    state.hero.effects.push(...effects.map(lasting));
const check = (test) => ({ type: "check", test, dc: 25 });
const save = (ability, against) => ({ type: "save", ability, dc: 25, against });
const burn = (damage) => ({ type: "hazard", dice: "2d6", damage });
const rest = { type: "rest", kind: "short" };
const nearDeath = (state) => Object.assign(state.hero, { hp: 1 });

/** For each feature that works by itself: a scene in which it matters. The default is to trade blows with an ogre. */
// biome-ignore format: a table
const SCENES = {
  "Dwarven Resilience": { peace: burn("poison") }, "Damage Resistance": { peace: burn("fire") }, "Hellish Resistance": { peace: burn("fire") },
  "Purity of Body": { peace: burn("poison") }, "Nature's Ward": { peace: burn("poison") }, "Fiendish Resilience": { peace: burn("fire"), picks: { resilience: ["fire"] } },
  "Fey Ancestry": { peace: save("wis", "charm") }, "Aura of Devotion": { peace: save("wis", "charm") },
  Brave: { peace: save("wis", "fear") }, "Steel Will": { peace: save("wis", "fear") }, "Aura of Courage": { peace: save("wis", "fear") },
  "Gnome Cunning": { peace: save("wis", "magic") }, "Danger Sense": { peace: save("dex") }, "Aura of Protection": { peace: save("dex") },
  Indomitable: { peace: save("dex") }, "Diamond Soul": { peace: save("dex") }, Evasion: { peace: { ...burn("fire"), save: "dex", dc: 10 } },
  "Land's Stride": { peace: cast("Entangle", { target: "self" }) },
  "Indomitable Might": { peace: check("str") }, "Supreme Sneak": { peace: check("stealth") }, "Reliable Talent": { peace: check("arcana") },
  "Song of Rest": { peace: rest, set: nearDeath }, "Sorcerous Restoration": { peace: rest, also: ["Font of Magic"], set: (state) => Object.assign(state.hero.spent, { sorcery_points: 5 }) },
  "Feral Instinct": { peace: { type: "start_encounter", foes: [{ monster: "Goblin" }] } },
  "Supreme Healing": { peace: cast("Cure Wounds"), set: nearDeath }, "Disciple of Life": { peace: cast("Cure Wounds"), set: nearDeath },
  "Blessed Healer": { peace: cast("Cure Wounds", { target: "Bram" }), ally: true, set: nearDeath },
  "Beast Spells": { peace: cast("Light"), set: (state) => state.hero.effects.push({ ...lasting("wild shape"), form: { monster: "Wolf", hp: 9, keepsMind: true } }) },
  "Relentless Endurance": { set: nearDeath }, "Relentless Rage": { set: (state) => [nearDeath(state), under("rage")(state)] }, Survivor: { set: (state) => Object.assign(state.hero, { hp: 25 }) },
  Archery: { set: armed("Light crossbow") }, "Great Weapon Fighting": { set: armed("Greatsword") }, "Two Weapon Fighting": { set: armed("Dagger") },
  Defense: { base: "fighter" }, Protection: { base: "fighter", ally: true }, "Cutting Words": { ask: true },
  "Sneak Attack": { turn: { ...attack, edge: "advantage" } }, "Cunning Action": { turn: [use("dash"), attack] }, Vanish: { turn: [use("hide"), attack] },
  Elusive: { set: under("blinded") }, "Feral Senses": { set: under("blinded") }, "Escape the Horde": { turn: [attack, { type: "flee" }], set: (state) => Object.assign(state.hero.adjustments, { dex: -8 }), also: ["Action Surge"], first: use("Action Surge") },
  "Colossus Slayer": { hp: 50 }, "Dark One's Blessing": { hp: 1 }, "Multiattack Defense": { monster: "Troll" }, "Deflect Missiles": { monster: "Scout", set: (state) => state.hero.effects.push({ ...lasting("fly"), rules: ["aloft"] }) },
  "Nature's Sanctuary": { monster: "Wolf" }, "Purity of Spirit": { monster: "Zombie" }, "Foe Slayer": { picks: { enemy: ["giant"] } },
  "Ki Empowered Strikes": { monster: "Specter" }, "Pact of the Blade": { monster: "Specter" }, "Open Hand Technique": { also: ["Flurry of Blows"], turn: use("Flurry of Blows") },
  "Divine Smite": { ask: true }, "Stunning Strike": { ask: true }, "Quivering Palm": { ask: true, turn: { ...attack, weapon: "fist" } }, "Hurl Through Hell": { ask: true },
  "Agonizing Blast": { turn: cast("Eldritch Blast") }, "Elemental Affinity": { turn: cast("Fire Bolt") },
  "Potent Cantrip": { base: "cleric", monster: "Air Elemental", turn: cast("Sacred Flame") }, "Empowered Evocation": { base: "cleric", turn: cast("Fire Bolt") }, Overchannel: { base: "cleric", ask: true, turn: cast("Guiding Bolt") },
  ...Object.fromEntries(Object.keys(METAMAGIC).map((name) => [name, { ask: true, turn: cast("Fire Bolt") }])),
  "Perfect Self": { peace: { type: "start_encounter", foes: [{ monster: "Goblin" }] }, also: ["Ki"], set: (state) => Object.assign(state.hero.spent, { ki: 99 }) },
  "Superior Inspiration": { peace: { type: "start_encounter", foes: [{ monster: "Goblin" }] }, also: ["Bardic Inspiration"], set: (state) => Object.assign(state.hero.spent, { bardic_inspiration: 99 }) },
};

it("every feature that works by itself changes what happens", () => {
  const bases = Object.fromEntries(["wizard", "cleric", "fighter"].map((id) => [id, hero(id, 14)]));
  const idle = FEATURE_NAMES.filter((name) => {
    const {
      base = "wizard",
      picks,
      also = [],
      peace,
      turn = attack,
      first = [],
      set,
      ally,
      ask,
      ...foe
    } = SCENES[name] ?? {};
    const [without, given] = [[], [name]].map((extra) => {
      let state = copy(bases[base]);
      Object.assign(state.hero.picks, { style: [], ...picks, race: ["human"] });
      if (ally) ({ state } = act(state, { type: "join", name: "Bram", monster: "Guard" }));
      state.hero.granted = [...also, ...extra, "Cure Wounds", "Entangle", "Eldritch Blast", "Fire Bolt"];
      Object.assign(state.hero.adjustments, { wis: 4, cha: 6, int: 4 });
      state.hero.policies = { shield: "never", ...(ask && { [slug(name)]: "always" }) };
      state.hero.hp = maxHp(state.hero);
      set?.(state);
      return peace ? state : fight(state, { idle: false, ...foe });
    });
    const grant = grantsOf(given.hero).find((one) => one.name === name);
    const waits = [grant.power, ...(grant.powers ?? [])].some((power) => power?.trigger);
    const passive = ["modifiers", "rules", "resists", "immune", "baseAc", "quick"].some(
      (field) => grant[field],
    );
    if (!(waits || passive || SCENES[name])) return false;
    expect(featuresOf(without.hero)).not.toContain(name);
    const outcome = (state, seed) => {
      const { events, dice, warnings } = act({ ...state, seed }, ...[first, peace ?? turn].flat());
      return JSON.stringify([events, dice.rolls, warnings]);
    };
    return Array.from({ length: 150 }).every((_, seed) => outcome(without, seed) === outcome(given, seed));
  });
  expect(idle).toEqual([]);
});
