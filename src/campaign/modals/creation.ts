import { refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { slotOf } from "../rules/gear.js";
import { addItem, equipItem, toCopper } from "../rules/inventory.js";
import { classOf, maxHp } from "../rules/sheet.js";
import type { Hero } from "../state.js";
import { CLASS_IDS, CLASSES } from "../tables/classes.js";
import { findEquipment } from "../tables/equipment.js";
import { titleCase } from "../text.js";
import { type ChangeOf, LIMITS } from "../turn/changes.js";
import { choose, takeRecommended } from "./choose.js";
import { type Decision, decisionsOf } from "./decisions.js";

export const STAGES: Decision["stage"][] = ["concept", "mechanics", "personality"];
const STARTING_GOLD = 15;

function forget(hero: Hero, ...stages: Decision["stage"][]) {
  for (const { key, stage } of decisionsOf(hero)) if (stages.includes(stage)) delete hero.picks[key];
}

/** Besides open decisions, creation takes a ready-made character, a stage to redo, and another race or class. */
export function chooseInCreation(draft: Draft, id: string) {
  const { hero } = draft;
  const readyMade = CLASS_IDS.find((classId) => id === `ready_made_${classId}`);
  if (readyMade) {
    forget(hero, "mechanics");
    Object.assign(hero.picks, { class: [readyMade], race: hero.picks.race ?? [CLASSES[readyMade].race] });
    return takeRecommended(draft);
  }
  const redone = STAGES.find((stage) => id === `redo_${stage}`);
  if (redone) return forget(hero, redone, redone === "concept" ? "mechanics" : redone);

  const replaced = (["race", "class"] as const).find((key) => id.startsWith(`${key}_`) && hero.picks[key]);
  if (replaced) {
    if (id === `${replaced}_${hero.picks[replaced]?.[0]}`) return;
    forget(hero, "mechanics");
    delete hero.picks[replaced];
  }
  choose(draft, id);
}

export function describeHero(draft: Draft, { field, text }: ChangeOf<"describe">) {
  if (field === "name" && text.length > LIMITS.name) refuse(`a name has at most ${LIMITS.name} characters`);
  draft.hero.picks[field] = [text];
  draft.tell(`${titleCase(field)}: ${text.replace(/\.$/, "")}.`);
}

/** Gives the hero the class's kit and the starting purse. */
export function outfit(hero: Hero) {
  const { kit } = classOf(hero);
  for (const name of [...kit, "Potion of healing"]) addItem(hero, name);
  // In reverse, so that the first weapon listed ends up in hand.
  for (const item of kit.toReversed().map(findEquipment))
    if (item && slotOf(item)) equipItem(hero, item.name);
  hero.copper += toCopper(STARTING_GOLD);
}

export function completeCreation({ hero, state }: Draft) {
  outfit(hero);
  hero.hp = maxHp(hero);
  Object.assign(state.flags, { creationInProgress: false, creationCompleted: true });
}
