import { refuse } from "../errors.js";
import { classIdOf, nameOf, picked } from "../rules/hero/sheet.js";
import type { Hero } from "../state.js";
import { findSpell, SPELLS_BY_ID } from "../tables/spells/spells.js";
import { prepares } from "./changeable.js";
import { isWaiting } from "./decisions/decision.js";
import { spellDecisions, spellsHeld } from "./decisions/spell-decisions.js";

/** Changes one of a cleric's, druid's or paladin's prepared spells, and says what happened. */
export function prepareSpell(hero: Hero, name: string, insteadOf?: string): string {
  const spell = findSpell(name) ?? refuse(`there is no spell "${name}"`);
  if (spellsHeld(hero).includes(spell.id)) return `${spell.name} is ready to cast already.`;
  if (!prepares(hero)) refuse(`a ${classIdOf(hero)} learns new spells only with a new level`);
  const decision = spellDecisions(hero).find(({ key }) => key === "spell");
  if (!decision?.values().includes(spell.id))
    refuse(`${spell.name} is not among the spells that a level ${hero.level} ${classIdOf(hero)} prepares`);

  const prepared = picked(hero, "spell");
  const dropped = insteadOf ? findSpell(insteadOf) : undefined;
  if (!(dropped && prepared.includes(dropped.id))) {
    if (!isWaiting(hero, decision))
      refuse(
        `${spell.name} must take the place of one of: ${prepared.map((id) => SPELLS_BY_ID[id].name).join(", ")}`,
      );
    hero.picks.spell = [...prepared, spell.id];
    return `${nameOf(hero)} prepares ${spell.name}.`;
  }
  hero.picks.spell = prepared.map((id) => (id === dropped.id ? spell.id : id));
  return `${nameOf(hero)} prepares ${spell.name} instead of ${dropped.name}.`;
}
