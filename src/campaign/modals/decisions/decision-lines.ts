import { hasSheet, picked } from "../../rules/hero/sheet.js";
import type { CampaignState, Hero } from "../../state.js";
import { CLASS_IDS, CLASSES, type ClassId } from "../../tables/classes.js";
import { BACKGROUNDS } from "../../tables/picks.js";
import { RACES } from "../../tables/races.js";
import { slug } from "../../text.js";
import { activeModal, isOpen } from "../active-modal.js";
import { changeablePicks } from "../changeable.js";
import { hasEarnedLevel } from "../level-flags.js";
import { idOf, isWaiting, optionsOf, type PlayerDecision, placesLeft } from "./decision.js";
import { decisionsFor, openDecisions } from "./decisions.js";

/** The options of a decision that are described; the rest are only named. */
const DESCRIBED = 32;

const HOW =
  'One choose takes many ids, with commas, in any order. "recommended" fills all that is left, if the player asks for that.';
const CHANGING =
  "To change a pick, choose the new one. Where several are held, drop one too, as drop_spell_sleep. Nothing else is lost.";
const SECOND_THOUGHTS =
  "Change these only if the player asks to rebuild the character. A new id is the same key with the SRD's name.";
const CREATING = [
  "Scores, before racial bonuses, in one id: scores_str8_dex14_con13_int10_wis12_cha15 (the standard 15, 14, 13, 12, 10, 8; the rolled ones; or a 27-point buy). Or method_suggested, or method_roll.",
  "ready_made_CLASS makes a whole character. A name, concept or personality in the player's words is a describe.",
];

function openLine(hero: Hero, decision: PlayerDecision): string {
  const options = optionsOf(hero, decision).map((value, index) => {
    const detail = index < DESCRIBED && decision.detail?.(value);
    return idOf(decision, value) + (detail ? ` (${detail})` : "");
  });
  const need = decision.optional ? "Optional" : `Open, ${placesLeft(hero, decision)} to pick`;
  return `${need}: ${decision.asks}: ${options.join(", ")}`;
}

/** What each race and class will ask for, so that a whole description can be taken before either is picked. */
function forecast(hero: Hero): string[] {
  const asks = (race: string, classId: ClassId) => {
    const picks = {
      race: [race],
      class: [classId],
      method: ["suggested"],
      score: CLASSES[classId].priority,
      name: [""],
    };
    const sketch = { ...hero, picks };
    return decisionsFor(sketch, true)
      .filter((decision) => !decision.optional && placesLeft(sketch, decision) > 0)
      .map(({ key, count }) => `${count} ${key}`);
  };
  const plain = asks("human", "fighter");
  const races = Object.keys(RACES).flatMap((race) => {
    const more = asks(race, "fighter").filter((ask) => !plain.includes(ask));
    return more.length > 0 ? [`${race}: ${more.join(", ")}`] : [];
  });
  return [
    "With a race and a class, these open at once. Each id is KEY_VALUE with the SRD's name, as skill_stealth, cantrip_light, spell_sleep, style_archery, bonus_dex, ancestry_red, enemy_undead, weapon_greataxe.",
    `${CLASS_IDS.map((id) => `${id}: ${asks("human", id).join(", ")}`).join("; ")}. ${races.join("; ")}.`,
    `A cleric or druid prepares as many spells as level plus Wis modifier, and a cleric has Bless and Cure Wounds besides. A talent is any skill. A background gives two: ${Object.keys(
      BACKGROUNDS,
    )
      .map((id) => `background_${id}`)
      .join(", ")}.`,
  ];
}

/** The open and changeable decisions, for a prompt. A level-up that is due is shown as it will be once opened. */
export function decisionLines(state: CampaignState): string[] {
  const modal = activeModal(state.flags);
  const creating = modal === "character_creation";
  const rises = modal === "level_up" && !isOpen(state.flags, modal) && hasEarnedLevel(state.hero);
  const hero = rises ? { ...state.hero, level: state.hero.level + 1 } : state.hero;
  const decisions = decisionsFor(hero, creating);
  const open = decisions.filter((decision) => isWaiting(hero, decision));
  const changeable = decisions.flatMap((decision) => {
    const values = changeablePicks({ ...state, hero }, decision.key);
    if (values.length === 0 || decision.loose || decision.key === "score") return [];
    const others =
      open.includes(decision) || !modal
        ? []
        : optionsOf(hero, decision)
            .slice(0, 2 * DESCRIBED)
            .map(slug);
    const held = values.map((value) => idOf(decision, value)).join(", ");
    return [`Can be changed: ${held}${others.length > 0 ? `; others: ${others.join(", ")}` : ""}`];
  });
  if (!modal && open.length + changeable.length === 0) return [];
  return [
    HOW,
    ...(creating ? CREATING : []),
    ...(creating && picked(hero, "method")[0] === "roll" ? [`Rolled: ${hero.rolledScores.join(", ")}`] : []),
    ...open.map((decision) => openLine(hero, decision)),
    ...(hasSheet(hero) ? [] : forecast(hero)),
    ...(changeable.length > 0 ? [CHANGING, ...changeable] : []),
    ...(!modal && changeable.length > 0 ? [SECOND_THOUGHTS] : []),
    ...(modal === "level_up"
      ? ["One older spell and one older invocation may be swapped at each level; prepared spells freely."]
      : []),
    ...(modal && openDecisions(hero).length === 0 ? ["Nothing required is open."] : []),
  ];
}
