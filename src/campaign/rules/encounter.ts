import { refuse } from "../errors.js";
import type { Encounter, Foe } from "../state.js";
import { findMonster, monsterModifier } from "../tables/monsters.js";
import type { ChangeOf } from "../turn/changes.js";
import { encounterBudget, gainXp } from "./awards.js";
import { rollCheck, rollSave } from "./checks.js";
import { advanceClock, ROUND } from "./clock.js";
import type { Draft } from "./draft.js";
import { freshEconomy, pay } from "./economy.js";
import { addEffect, cannotAct, hasEffect } from "./effects.js";
import { shakeOff, takeFoeTurn } from "./foe-turn.js";
import { monsterOf, standingFoes } from "./foes.js";
import { rollDeathSave } from "./health.js";
import { checkBonus, hasFeature, nameOf } from "./sheet.js";

const MOST_FOES = 8;
const PARLEY_SKILLS = ["persuasion", "intimidation", "deception", "animal_handling"];

const sumOf = (foes: Foe[], value: (foe: Foe) => number) => foes.reduce((sum, foe) => sum + value(foe), 0);
const xpOf = (foes: Foe[]) => sumOf(foes, (foe) => monsterOf(foe).xp);
const currentFight = (draft: Draft) => draft.state.encounter ?? refuse("there is no fight");

/** The hero wins ties. */
export const actsBeforeHero = (encounter: Encounter, foe: Foe) => foe.initiative > encounter.heroInitiative;

function musterFoes(draft: Draft, groups: ChangeOf<"start_encounter">["foes"]): Foe[] {
  const members = groups.flatMap(({ monster: kind, name, count = 1 }) => {
    const monster = findMonster(kind) ?? refuse(`"${kind}" is not in the monster table`);
    if (name && draft.state.lore.find("character", name)?.status === "dead") refuse(`${name} is dead`);
    return Array.from({ length: count }, () => ({ monster, name: name ?? monster.name }));
  });
  if (members.length > MOST_FOES) refuse(`a fight holds at most ${MOST_FOES} foes`);
  return members.map((member) => {
    const { monster } = member;
    const namesakes = members.filter((other) => other.name === member.name);
    const name = namesakes.length > 1 ? `${member.name} ${namesakes.indexOf(member) + 1}` : member.name;
    const { total } = draft.dice.d20(`${name}'s initiative`, { modifier: monsterModifier(monster, "dex") });
    return {
      name,
      monster: monster.name,
      initiative: total,
      hp: monster.hp,
      effects: [],
      breathSpent: false,
    };
  });
}

/** `daring` multiplies the limit on the foes' strength: a player may pick a harder fight than is sprung on them. */
export function startEncounter(draft: Draft, change: ChangeOf<"start_encounter">, daring: number) {
  const { hero, state } = draft;
  if (state.encounter || draft.before.encounter) refuse("a fight is already under way");
  const foes = musterFoes(draft, change.foes).sort((a, b) => b.initiative - a.initiative);
  const limit = encounterBudget(hero.level) * daring;
  if (xpOf(foes) > limit)
    refuse(`those foes are worth ${xpOf(foes)} XP, and the limit at level ${hero.level} is ${limit}`);
  const { total } = draft.dice.d20(`${nameOf(hero)}'s initiative`, {
    modifier: checkBonus(hero, "dex"),
    advantage: hasFeature(hero, "Feral Instinct"),
  });
  const encounter = { round: 1, heroInitiative: total, foes, economy: freshEconomy() };
  Object.assign(state, { encounter, spoils: null });
  draft.tell(`A fight begins against ${foes.map((foe) => foe.name).join(", ")}.`);

  if (draft.lastTest?.name === "stealth" && draft.lastTest.success) {
    addEffect(hero, { name: "hidden", until: state.clock + ROUND });
    return draft.tell("They are taken by surprise.");
  }
  for (const foe of foes) if (actsBeforeHero(encounter, foe)) takeFoeTurn(draft, foe);
}

/** The only place where a fight yields experience, and it removes the fight: so it yields once. */
function closeEncounter(draft: Draft, overcome: Foe[], event: string) {
  draft.state.encounter = null;
  draft.state.spoils = overcome.length > 0 ? ["xp"] : null;
  advanceClock(draft, ROUND);
  draft.tell(event);
  if (overcome.length === 0) return;
  draft.facts.push(`${nameOf(draft.hero)} overcame ${overcome.map((foe) => foe.name).join(", ")}.`);
  gainXp(draft, Math.min(xpOf(overcome), encounterBudget(draft.hero.level)));
}

const fallen = (encounter: Encounter) => encounter.foes.filter((foe) => foe.hp === 0);

export function endEncounter(draft: Draft) {
  const { foes } = currentFight(draft);
  const beaten = sumOf(foes, (foe) => foe.hp) * 2 <= sumOf(foes, (foe) => monsterOf(foe).hp);
  const subdued = standingFoes(draft.state).every((foe) => cannotAct(foe) || hasEffect(foe, "charmed"));
  const talkedDown = draft.lastTest?.success && PARLEY_SKILLS.includes(draft.lastTest.name);
  if (draft.hero.hp === 0 || !(beaten || subdued || talkedDown)) {
    refuse("foes give up only when half beaten, subdued, or talked down with a successful check");
  }
  const standing = standingFoes(draft.state).length > 0;
  closeEncounter(draft, foes, standing ? "The foes give up, and the fight is over." : "The fight is won.");
}

/** For god mode: no winner, and no experience. */
export function dismissEncounter(draft: Draft) {
  currentFight(draft);
  if (draft.hero.hp === 0) refuse("the hero is dying; set hp first");
  draft.state.encounter = null;
  draft.tell("The fight is called off.");
}

export function flee(draft: Draft) {
  const encounter = currentFight(draft);
  const { hero } = draft;
  if (hasEffect(hero, "grappled", "restrained")) refuse(`${nameOf(hero)} is held fast`);
  pay(draft, "action");
  const pursuers = standingFoes(draft.state).filter((foe) => !cannotAct(foe));
  const dc = 10 + Math.max(0, ...pursuers.map((foe) => monsterModifier(monsterOf(foe), "dex")));
  const skill = checkBonus(hero, "athletics") > checkBonus(hero, "acrobatics") ? "athletics" : "acrobatics";
  if (pursuers.length > 0 && !rollCheck(draft, skill, dc))
    return draft.tell(`${nameOf(hero)} fails to get away.`);
  closeEncounter(draft, fallen(encounter), `${nameOf(hero)} escapes, and the fight is over.`);
}

export function passTurn(draft: Draft) {
  const { economy } = currentFight(draft);
  const { hp } = draft.hero;
  rollDeathSave(draft);
  // A hero who has just come to still has the turn.
  if (draft.hero.hp === hp) economy.action = 0;
}

/** Once the hero's action is spent, every foe acts, in order of initiative, and six seconds pass. */
export function settleRound(draft: Draft) {
  const { encounter, hero } = draft.state;
  if (!encounter) return;
  if (standingFoes(draft.state).length === 0) return endEncounter(draft);
  if (encounter.economy.action > 0) return;
  shakeOff(draft, hero, nameOf(hero), (ability, dc) => rollSave(draft, ability, dc));
  const early = encounter.foes.filter((foe) => actsBeforeHero(encounter, foe));
  for (const foe of [...encounter.foes.slice(early.length), ...early]) takeFoeTurn(draft, foe);
  advanceClock(draft, ROUND);
  encounter.round++;
  encounter.economy = freshEconomy();
}
