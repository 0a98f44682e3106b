import { newNpc } from "../../src/campaign/rules/creatures/roster.js";
import { freshEconomy } from "../../src/campaign/rules/effects/powers.js";
import { findMonster } from "../../src/campaign/tables/monsters/monsters.js";
import { changeSchema } from "../../src/campaign/turn/proposal/changes.js";
import { resolveTurn } from "../../src/campaign/turn/resolve-turn.js";
import { openingTurn, planStart } from "../../src/campaign/turn/start.js";
import { sheetOf } from "../../src/campaign/view/sheet-view.js";

/** A ready-made hero's state, with some picks replaced. */
export function hero(readyMade, level = 1, picks = {}) {
  const { state } = openingTurn(planStart({ readyMade, level }, 1));
  Object.assign(state.hero.picks, picks);
  return state;
}

/** A fight at the start of the hero's turn, who acts first. With `hp` 999 a foe never falls, and `idle` ones never attack. */
export function fight(before, { monster = "Ogre", hp = 999, idle = true, count = 1 } = {}) {
  const { lore, ...rest } = before;
  const state = { ...structuredClone(rest), lore };
  const foes = Array.from({ length: count }, (_, index) => ({
    ...newNpc(state, findMonster(monster), count > 1 ? `${monster} ${index + 1}` : monster, "foe"),
    ...(hp && { hp }),
    effects: idle ? [{ name: "incapacitated", until: 1e9 }] : [],
  }));
  const everyone = [state.hero, ...state.allies, ...foes];
  for (const creature of everyone) creature.economy = freshEconomy();
  const order = everyone.map(({ id = "hero" }, index) => ({ id, initiative: 20 - index }));
  return { ...state, encounter: { round: 1, foes, order } };
}

/** One turn, through the schema that a model's changes must pass. */
export const act = (state, ...changes) =>
  resolveTurn(state, {
    agent: state.encounter ? "combat" : "story",
    changes: changes.map((change) => changeSchema.parse(change)),
    suggestions: [],
  });

/** The first seed whose dice give the wanted turn. */
export function when(wanted, state, ...changes) {
  for (let seed = 0; seed < 2000; seed++) {
    const draft = act({ ...state, seed }, ...changes);
    if (wanted(draft)) return draft;
  }
  throw new Error("no seed gave the wanted turn");
}

export const rolls = (draft, label) => draft.dice.rolls.filter((roll) => label.test(roll.label));
export const natural = (face) => (draft) => draft.dice.rolls[0].faces.every((rolled) => rolled === face);
export const told = (pattern) => (draft) => draft.events.some((event) => pattern.test(event));
export const left = (draft, id) => sheetOf(draft.hero).resources.find((resource) => resource.id === id).left;

export const attack = { type: "attack" };
export const pass = { type: "end_turn" };
export const use = (name, more = {}) => ({ type: "feature", name, ...more });
export const cast = (spell, more = {}) => ({ type: "cast", spell, ...more });
