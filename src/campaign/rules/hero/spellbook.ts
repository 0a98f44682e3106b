import { refuse } from "../../errors.js";
import { spellSlots } from "../../tables/progression.js";
import type { Spell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";
import type { Draft } from "../draft.js";
import { HOUR } from "../time/clock.js";
import { advanceClock } from "../time/pass-time.js";
import { changePurse, removeItem, toCopper } from "./inventory.js";
import { classOf, hasFeature, nameOf } from "./sheet.js";

/** For each level of the spell. */
const COPYING = { gold: 50, seconds: 2 * HOUR };

/** A wizard learns a spell from a scroll, which is used up, or from another's book. */
export function copySpell(draft: Draft, { id, name, level, classes, school }: Spell) {
  const { hero, state } = draft;
  if (state.encounter) refuse("that takes too long in a fight");
  if (level === 0 || !classes.includes("wizard")) refuse(`${name} cannot go in a wizard's spellbook`);
  if (!spellSlots(classOf(hero).casting, hero.level)[level - 1])
    refuse(`${nameOf(hero)} cannot yet cast spells of level ${level}`);
  const source =
    hero.inventory.find((item) => /scroll/i.test(item.name) && slug(item.name).includes(id)) ??
    hero.inventory.find((item) => item.name !== "Spellbook" && /spell ?book|grimoire/i.test(item.name)) ??
    refuse(
      `a wizard learns ${name} with a new level, or copies it from a carried scroll or another's spellbook`,
    );
  const share = school === "evocation" && hasFeature(hero, "Evocation Savant") ? level / 2 : level;
  draft.tell(`${nameOf(hero)} copies ${name} into the spellbook.`);
  changePurse(draft, -toCopper(share * COPYING.gold));
  if (/scroll/i.test(source.name)) removeItem(hero, source.name, 1);
  advanceClock(draft, share * COPYING.seconds);
  hero.granted = [...(hero.granted ?? []), name];
}
