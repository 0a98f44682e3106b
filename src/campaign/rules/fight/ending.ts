import { refuse } from "../../errors.js";
import type { Creature, Npc } from "../../state.js";
import type { ChangeOf } from "../../turn/proposal/changes.js";
import type { AimedAction } from "../actions/aim.js";
import { provoke } from "../actions/attack.js";
import { standUp } from "../actions/extras.js";
import { everyone, namesOf, partyOf, standingFoes } from "../creatures/roster.js";
import {
  blockOf,
  called,
  canAct,
  has,
  hasRule,
  idOf,
  isNpc,
  isUp,
  modifierFor,
  monsterOf,
} from "../creatures/stats.js";
import { parseDice } from "../dice.js";
import type { Draft } from "../draft.js";
import { betterSkill, rollCheck } from "../effects/d20.js";
import { isDying, rollDeathSave } from "../effects/health.js";
import { dropEffects, endConcentration } from "../effects/lasting.js";
import { costObstacle, pay } from "../effects/powers.js";
import { fightXpCap, gainXp } from "../hero/awards.js";
import { changePurse, takeUpShield } from "../hero/inventory.js";
import { HOUR, MINUTE, ROUND } from "../time/clock.js";
import { advanceClock } from "../time/pass-time.js";
import { xpOf } from "./budget.js";

const PARLEY_SKILLS = ["persuasion", "intimidation", "deception", "animal_handling", "performance"];

export const currentFight = ({ state }: Pick<Draft, "state">) =>
  state.encounter ?? refuse("there is no fight");

/** Takes the fight away, with all that only a fight keeps up. Those who yielded stay near. */
function clearField(draft: Draft, won: boolean) {
  const { state } = draft;
  const { foes } = currentFight(draft);
  for (const foe of foes) endConcentration(draft, foe);
  for (const creature of everyone(state)) {
    delete creature.economy;
    dropEffects(
      draft,
      creature,
      ({ turns, name, source, saveEnds }) =>
        turns ||
        ["prone", "hidden"].includes(name) ||
        (foes.some(({ id }) => id === source) && (saveEnds || name === "grappled")),
      true,
    );
  }
  const captives = foes.filter(
    ({ dead, gone }) => won && !dead && (!gone || /knocked|surrenders/.test(gone)),
  );
  const stayers = captives.map(
    ({ gone, ...foe }): Npc => ({ ...foe, role: "bystander", hp: Math.max(1, foe.hp) }),
  );
  state.bystanders = [...state.bystanders, ...stayers].slice(-8);
  state.encounter = null;
  draft.fightEnded = true;
  takeUpShield(draft);
}

/** The only place where a fight yields experience, and it removes the fight: so it yields once. */
function closeEncounter(draft: Draft, overcome: Npc[], won: boolean, event: string) {
  clearField(draft, won);
  if (won) draft.wonAgainst = overcome;
  draft.state.spoils = overcome.length > 0 ? ["xp"] : null;
  draft.tell(event);
  advanceClock(draft, ROUND);
  if (overcome.length === 0) return;
  draft.facts.push(`${called(draft.hero)} overcame ${namesOf(overcome)}.`);
  gainXp(draft, Math.min(xpOf(overcome), fightXpCap(draft.hero.level)));
}

const beaten = (draft: Draft) => currentFight(draft).foes.filter((foe) => !isUp(foe));

/** Outside a fight nobody stays down: friends bring them round, or they wake hours later. */
export function tendTheFallen(draft: Draft) {
  const { state, dice } = draft;
  const fallen = partyOf(state).filter(({ deathSaves }) => deathSaves);
  if (state.encounter || fallen.length === 0) return;
  const tended = partyOf(state).some(
    (friend) => isUp(friend) && (!isNpc(friend) || friend.role === "companion"),
  );
  for (const creature of fallen) while (!tended && isDying(creature)) rollDeathSave(draft, creature);
  const waking = fallen.filter(({ deathSaves }) => deathSaves);
  if (waking.length === 0) return;
  advanceClock(draft, tended ? 10 * MINUTE : dice.roll("Hours unconscious", parseDice("1d4")) * HOUR);
  for (const creature of waking) {
    delete creature.deathSaves;
    creature.hp = 1;
    draft.tell(`${called(creature)} ${tended ? "is brought round" : "wakes hours later"}, with 1 hit point.`);
  }
}

/** Thinking foes take a prisoner or a purse. From others, someone comes to the rescue. */
function lose(draft: Draft) {
  const { hero, state } = draft;
  const victors = standingFoes(state);
  const cunning = victors.some((foe) => modifierFor(foe, "int") >= -2 && blockOf(foe).type !== "beast");
  const fate =
    state.defeat === "death"
      ? "is left for dead"
      : !cunning
        ? "is rescued: dragged clear by someone who came upon the fight"
        : hero.deathSaves?.failures === 3 || hero.copper < 2
          ? `is taken captive by ${namesOf(victors)}`
          : `is robbed by ${namesOf(victors)}, and left for dead`;
  const event = `The fight is lost. ${called(hero)} ${fate}.`;
  closeEncounter(draft, beaten(draft), false, event);
  draft.facts.push(event);
  if (fate.startsWith("is robbed")) changePurse(draft, -Math.floor(hero.copper / 2), "Lost");
}

/** Ends the fight if one side is done for, and says whether there is none now. */
export function concludeIfOver(draft: Draft): boolean {
  const { state, hero } = draft;
  if (state.encounter && hero.dead) clearField(draft, false);
  else if (state.encounter) {
    const champions = state.allies.some(
      (ally) => canAct(ally) && ["companion", "summon"].includes(ally.role) && !has(ally, "staying back"),
    );
    if (standingFoes(state).length === 0)
      closeEncounter(draft, state.encounter.foes, true, "The fight is won.");
    else if (hero.deathSaves && !isDying(hero) && !champions) lose(draft);
  }
  tendTheFallen(draft);
  return !state.encounter;
}

export const isSubdued = (foe: Npc) =>
  !canAct(foe) ||
  has(foe, "charmed") ||
  has(foe, "frightened") ||
  hasRule(foe, "flees") ||
  hasRule(foe, "no_attacks");

export const isTalkedDown = ({ results }: Draft) =>
  results.some(
    ({ names, success, certain }) =>
      success &&
      !certain &&
      (names.includes("cast") ||
        names.includes("improvise") ||
        names.some((name) => PARLEY_SKILLS.includes(name))),
  );

export function isHalfBeaten(draft: Draft) {
  const { foes } = currentFight(draft);
  const sum = (value: (foe: Npc) => number) => foes.reduce((total, foe) => total + value(foe), 0);
  return sum((foe) => (isUp(foe) ? foe.hp : 0)) * 2 <= sum((foe) => monsterOf(foe).hp);
}

export function endEncounter(draft: Draft, { fled, surrender }: ChangeOf<"end_encounter">) {
  const { state } = draft;
  // The last blow has ended it already.
  if (!state.encounter && (draft.before.encounter || state.spoils)) return;
  const { foes } = currentFight(draft);
  if (surrender)
    return closeEncounter(
      draft,
      beaten(draft),
      false,
      `${called(draft.hero)} gives up, and the fight is over.`,
    );
  const parleyed = draft.results.some(
    ({ names, success }) => success && names.some((name) => PARLEY_SKILLS.includes(name)),
  );
  if (
    !partyOf(state).some(isUp) ||
    !(isHalfBeaten(draft) || standingFoes(state).every(isSubdued) || parleyed)
  )
    refuse("foes give up only when half beaten, subdued, or talked down with a successful check");
  const able = standingFoes(state).filter(canAct);
  if (fled) for (const foe of able) foe.gone = "flees";
  const how = able.length === 0 ? "are helpless" : fled ? "run off" : "give up";
  closeEncounter(draft, foes, true, `The foes ${how}, and the fight is over.`);
}

/** For god mode: no winner, and no experience. */
export function dismissEncounter(draft: Draft) {
  if (partyOf(draft.state).some(({ deathSaves }) => deathSaves) && currentFight(draft))
    refuse("someone is dying; restore first");
  clearField(draft, false);
  draft.tell("The fight is called off.");
}

/** The whole party gets away with the one who leads it. A dash or a disengage has paid for the attempt; after another action it is harder. */
export function planFlight(state: Draft["state"], doer: Creature): AimedAction {
  currentFight({ state });
  const used = doer.economy?.used ?? [];
  if (used.includes("flight")) refuse("there is one try in a turn");
  const ready = used.includes("dash") || used.includes("disengage");
  const late = !ready && doer.economy?.action === 0;
  const cost = ready || late ? "free" : "action";
  const obstacle =
    costObstacle(doer, cost) ||
    (hasRule(doer, "cannot_move") && `${called(doer)} is held fast; the feature "escape" breaks free`);
  if (obstacle) refuse(obstacle);
  return (draft) => {
    standUp(draft, doer);
    pay(doer, cost);
    used.push("flight");
    const unseen =
      ["hidden", "invisible", "darkness", "fog cloud"].some((name) => has(doer, name)) ||
      hasRule(doer, "aloft");
    const pursuers = standingFoes(state).filter((foe) => !isSubdued(foe) && !hasRule(foe, "cannot_move"));
    const dc = 10 + Math.max(0, ...pursuers.map((foe) => modifierFor(foe, "dex")));
    const edge = used.includes("dash") || unseen ? "advantage" : late ? "disadvantage" : undefined;
    if (pursuers.length > 0 && !rollCheck(draft, doer, betterSkill(doer), dc, { edge }).success) {
      draft.tell(`${called(doer)} fails to get away.`);
      return false;
    }
    provoke(draft, doer);
    if (!isUp(doer)) return false;
    const who = state.allies.length > 0 || idOf(doer) !== "hero" ? "The party" : called(doer);
    closeEncounter(draft, beaten(draft), false, `${who} escapes, and the fight is over.`);
    return true;
  };
}
