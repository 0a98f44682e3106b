import { nameIndex, titleCase } from "../../text.js";
import type { StatBlock } from "../mechanics.js";
import { xpForChallenge } from "../progression.js";
import { monsterFeatures, monsterMagic } from "./monster-features.js";
import { MONSTER_ROWS } from "./monster-rows.js";

export const MONSTERS = MONSTER_ROWS.map(
  ([name, challenge, size, type, ac, hp, scores, attacks, traits = {}]) => {
    const routine = attacks.flatMap(([attack, count]) => Array<string>(count).fill(titleCase(attack)));
    const { saves, skills, moves } = traits;
    const magic = traits.casts && monsterMagic(traits.casts);
    const block: StatBlock = {
      type,
      size,
      ac,
      hp,
      scores,
      saves,
      skills,
      moves,
      features: [...monsterFeatures(attacks, traits), ...(magic ? [magic.feature] : [])],
      casting: magic?.casting,
      ...(routine.length > 1 && { multiattack: routine }),
    };
    return { name, challenge, xp: xpForChallenge(challenge), ...block };
  },
);
export type Monster = (typeof MONSTERS)[number];

export const findMonster = nameIndex(MONSTERS);
