import type { CharacterClass, Spellcasting } from "./classes.js";

export const MAX_LEVEL = 20;

const LEVEL_XP = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
  195_000, 225_000, 265_000, 305_000, 355_000,
];
export const xpForLevel = (level: number) => LEVEL_XP[level - 1];

/** How many of a list of thresholds a value has reached. */
export const reached = (thresholds: readonly number[] | undefined, value: number) =>
  thresholds?.filter((threshold) => value >= threshold).length ?? 0;

export const levelForXp = (xp: number) => reached(LEVEL_XP, xp);
export const proficiencyBonus = (level: number) => 1 + Math.ceil(level / 4);
export const cantripDice = (level: number) => reached([1, 5, 11, 17], level);

export const abilityIncreases = (characterClass: CharacterClass, level: number) =>
  reached([4, 8, 12, 16, 19], level) + reached(characterClass.extraIncreases, level);

export const cantripsKnown = ({ cantrips }: Spellcasting, level: number) =>
  cantrips && cantrips + reached([4, 10], level);

/** For each spell level, the levels at which a full caster gains a slot of it. */
const SLOT_GAINS = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];

/** The slots of spell levels 1 to 9. */
export function spellSlots(casting: Spellcasting | undefined, level: number): number[] {
  return SLOT_GAINS.map((gains, index) => {
    if (casting?.slots === "full") return reached(gains, level);
    if (casting?.slots === "half") return level < 2 ? 0 : reached(gains, Math.ceil(level / 2));
    const isPactLevel = casting?.slots === "pact" && index + 1 === Math.min(5, Math.ceil(level / 2));
    return isPactLevel ? reached([1, 2, 11, 17], level) : 0;
  });
}

export const rageDamage = (level: number) => 2 + reached([9, 16], level);
export const sneakAttackDice = (level: number) => Math.ceil(level / 2);
export const martialArtsDie = (level: number) => 4 + 2 * reached([5, 11, 17], level);
export const ragesPerDay = (level: number) => (level === 20 ? Infinity : 2 + reached([3, 6, 12, 17], level));

// biome-ignore format: a table
const CHALLENGE_XP: Record<number, number> = {
  0: 10, 0.125: 25, 0.25: 50, 0.5: 100, 1: 200, 2: 450, 3: 700, 4: 1100, 5: 1800, 6: 2300, 7: 2900, 8: 3900,
  9: 5000, 10: 5900, 11: 7200, 12: 8400, 13: 10_000, 14: 11_500, 15: 13_000, 16: 15_000, 17: 18_000, 19: 22_000,
  20: 25_000, 21: 33_000, 22: 41_000, 23: 50_000, 24: 62_000, 30: 155_000,
};
export const xpForChallenge = (challenge: number) => CHALLENGE_XP[challenge];
