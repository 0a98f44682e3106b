import { nameIndex } from "../text.js";
import { ABILITIES, type Ability, modifierOf } from "./abilities.js";
import { MONSTER_ROWS } from "./monster-rows.js";
import { xpForChallenge } from "./progression.js";

export const MONSTERS = MONSTER_ROWS.map(([name, challenge, type, ac, hp, scores, attacks, traits]) => ({
  name,
  challenge,
  xp: xpForChallenge(challenge),
  type,
  ac,
  hp,
  scores,
  attacks,
  ...traits,
}));
export type Monster = (typeof MONSTERS)[number];

export const findMonster = nameIndex(MONSTERS);

export const monsterModifier = (monster: Monster, ability: Ability) =>
  modifierOf(monster.scores[ABILITIES.indexOf(ability)]);
