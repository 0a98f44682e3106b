import { refuse } from "../errors.js";
import type { CampaignState, Effect, Foe } from "../state.js";
import { findMonster, type Monster } from "../tables/monsters.js";
import { slug } from "../text.js";
import { type Damage, PHYSICAL, totalDamage } from "./damage.js";
import type { Draft } from "./draft.js";
import { addEffect, removeEffects } from "./effects.js";

export const monsterOf = (foe: Foe) => findMonster(foe.monster) as Monster;

export const standingFoes = (state: CampaignState) => state.encounter?.foes.filter((foe) => foe.hp > 0) ?? [];

/** Without a name, or with only a kind's name, it is the weakest that fits. */
export function findTarget(state: CampaignState, name = ""): Foe {
  const foes = standingFoes(state).sort((a, b) => a.hp - b.hp);
  const wanted = slug(name).replace(/^the_/, "");
  return (
    foes.find((foe) => slug(foe.name) === wanted) ??
    foes.find((foe) => slug(`${foe.name} ${foe.monster}`).includes(wanted)) ??
    foes.find((foe) => foe.monster === findMonster(wanted)?.name) ??
    refuse(
      foes.length > 0
        ? `"${name}" is not among the foes (${foes.map((foe) => foe.name).join(", ")})`
        : "there is no fight",
    )
  );
}

const lists = (list: string | undefined, word: string) => list?.split(" ").includes(word) ?? false;

export const isImmune = (foe: Foe, condition: string) => lists(monsterOf(foe).immune, condition);

export function hurtFoe(draft: Draft, foe: Foe, damage: Damage[], magical: boolean) {
  const { immune, resists, vulnerable } = monsterOf(foe);
  const amount = totalDamage(damage, (type) => {
    const covers = (list?: string) =>
      lists(list, type) || (!magical && PHYSICAL.includes(type) && lists(list, "nonmagical"));
    return covers(immune) ? 0 : covers(resists) ? 0.5 : covers(vulnerable) ? 2 : 1;
  });
  foe.hp = Math.max(0, foe.hp - amount);
  if (amount > 0) removeEffects(foe, "unconscious", "charmed");
  draft.tell(
    `${foe.name} takes ${amount} damage and ${foe.hp > 0 ? `has ${foe.hp} hit points left` : "falls"}.`,
  );
}

export function afflictFoe(draft: Draft, foe: Foe, effect: Effect) {
  if (isImmune(foe, effect.name)) return draft.tell(`${foe.name} cannot be ${effect.name}.`);
  addEffect(foe, effect);
  draft.tell(`${foe.name} is ${effect.name}.`);
}
