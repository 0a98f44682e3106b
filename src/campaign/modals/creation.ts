import { refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { slotOf } from "../rules/hero/gear.js";
import { addItem, equipItem, toCopper } from "../rules/hero/inventory.js";
import { classIdOf, maxHp, picked } from "../rules/hero/sheet.js";
import type { Hero } from "../state.js";
import { CLASSES, type ClassId } from "../tables/classes.js";
import { findEquipment } from "../tables/items/equipment.js";
import { KITS } from "../tables/items/kits.js";
import { BACKGROUNDS } from "../tables/picks.js";
import { titleCase } from "../text.js";
import { type ChangeOf, LIMITS } from "../turn/proposal/changes.js";
import type { PlayerDecision } from "./decisions/decision.js";
import { CONCEPTS, decisionsOf } from "./decisions/decisions.js";
import { settleSubclass, takeRecommended } from "./picks.js";

const STARTING_GOLD = 15;

export function forgetStage(hero: Hero, forgotten: PlayerDecision["stage"]) {
  for (const { key, stage = "mechanics" } of decisionsOf(hero))
    if (stage === forgotten) delete hero.picks[key];
}

/** A whole character of this class. What the player has said of race, name and story stays. */
export function makeReady(draft: Draft, classId: ClassId) {
  const { hero } = draft;
  const [race = CLASSES[classId].race] = picked(hero, "race");
  Object.assign(hero.picks, { class: [classId], race: [race] });
  hero.picks.concept ??= [CONCEPTS[0]];
  forgetStage(hero, "mechanics");
  takeRecommended(draft, true);
}

export function describeHero(draft: Draft, { field, text }: ChangeOf<"describe">) {
  if (field === "name" && text.length > LIMITS.name) refuse(`a name has at most ${LIMITS.name} characters`);
  draft.hero.picks[field] = [text];
  draft.tell(`${titleCase(field)}: ${text.replace(/\.$/, "")}.`);
}

/** Gives the hero the chosen gear, or the class's usual, and the starting purse. */
function outfit(hero: Hero) {
  const kits = KITS[classIdOf(hero)];
  const [usual, ...rest] = kits[picked(hero, "gear")[0]] ?? Object.values(kits)[0];
  const [weapon = usual] = picked(hero, "weapon");
  const keepsakes = picked(hero, "background").flatMap((id) => BACKGROUNDS[id].items);
  for (const name of [
    weapon,
    ...rest,
    ...keepsakes.filter((item) => !rest.includes(item)),
    "Potion of healing",
  ])
    addItem(hero, name);
  const bothHands = findEquipment(weapon)?.weapon?.properties.includes("two-handed");
  // The chosen weapon last, so that it ends up in hand.
  for (const item of [...rest, weapon].map(findEquipment))
    if (item && slotOf(item) && !(bothHands && slotOf(item) === "shield")) equipItem(hero, item.name);
  hero.copper += toCopper(STARTING_GOLD);
}

/** A copy of a hero who is still being made, as they will start the game, kit and all. */
export function outfitted(unequipped: Hero): Hero {
  const hero = structuredClone(unequipped);
  outfit(hero);
  return hero;
}

export function completeCreation({ hero, state }: Draft) {
  settleSubclass(hero);
  outfit(hero);
  hero.hp = maxHp(hero);
  Object.assign(state.flags, { creationInProgress: false, creationCompleted: true });
}
