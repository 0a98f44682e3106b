import { refuse } from "../errors.js";
import { advanceClock, DAY, HOUR } from "./clock.js";
import type { Draft } from "./draft.js";
import { healHero } from "./health.js";
import { resourcesOf, spend, usesLeft } from "./resources.js";
import { abilityModifier, classOf, maxHp } from "./sheet.js";

/** Hit dice are spent for as long as there are wounds. */
export function shortRest(draft: Draft) {
  const { hero } = draft;
  advanceClock(draft, HOUR);
  draft.tell("A short rest takes an hour.");
  for (const { id, rest } of resourcesOf(hero)) if (rest === "short") delete hero.spent[id];
  const die = { count: 1, sides: classOf(hero).hitDie, bonus: abilityModifier(hero, "con") };
  while (hero.hp < maxHp(hero) && usesLeft(hero, "hit_dice") > 0) {
    spend(hero, "hit_dice");
    healHero(draft, draft.dice.roll("Hit die", die));
  }
}

export function longRest(draft: Draft) {
  const { hero, state } = draft;
  advanceClock(draft, 8 * HOUR);
  if (state.lastLongRest !== null && state.clock - state.lastLongRest < DAY) {
    refuse("only one long rest counts in 24 hours");
  }
  state.lastLongRest = state.clock;
  const regained = Math.max(1, Math.floor(hero.level / 2));
  hero.spent = { hit_dice: Math.max(0, (hero.spent.hit_dice ?? 0) - regained) };
  hero.hp = maxHp(hero);
  hero.tempHp = 0;
  draft.tell("A long rest takes eight hours, and restores hit points, spell slots and features.");
}
