import { picked } from "../../rules/hero/sheet.js";
import type { Hero } from "../../state.js";
import type { PickKey } from "../../tables/picks.js";
import { slug, titleCase } from "../../text.js";

export const STAGES = ["concept", "mechanics", "personality"] as const;

export interface PlayerDecision {
  key: PickKey;
  /** "mechanics", unless given. */
  stage?: (typeof STAGES)[number];
  /** What is asked for, as a noun: "a race". */
  asks: string;
  /** How many picks the hero is entitled to in all. */
  count: number;
  /** All that the hero could hold, the recommended one first. */
  values(): readonly string[];
  /** Whether a value can be taken now. By default, when it is not picked yet. */
  allows?(value: string): boolean;
  label?(value: string): string;
  detail?(value: string): string;
  /** A modal can be finished without it. */
  optional?: true;
  /** It is taken when the player names it, and never asked for. */
  unasked?: boolean;
  /** What is kept need not be among the values: the player's own words, or a roll. */
  loose?: true;
}

export const idOf = ({ key }: PlayerDecision, value: string) => `${key}_${slug(value)}`;
export const labelOf = ({ label = titleCase }: PlayerDecision, value: string) => label(value);
export const asWritten = (value: string) => value;

export const placesLeft = (hero: Hero, { key, count }: PlayerDecision) => count - picked(hero, key).length;

export const optionsOf = (hero: Hero, { key, values, allows }: PlayerDecision) =>
  values()
    .filter((value) => !picked(hero, key).includes(value) || key === "increase")
    .filter(allows ?? Boolean);

/** A decision with nothing left to pick is not waiting, so a modal can always be finished. */
export const isWaiting = (hero: Hero, decision: PlayerDecision) =>
  placesLeft(hero, decision) > 0 && optionsOf(hero, decision).length > 0;

const HEADINGS: Partial<Record<PickKey, string>> = {
  method: "Ability scores",
  score: "Next highest score",
  bonus: "Racial bonus",
  talent: "Background skill",
  lore_skill: "College skill",
  style: "Fighting style",
  hit_points: "Hit points",
  increase: "Ability increase",
  ancestry: "Draconic ancestry",
  dragon: "Dragon ancestor",
  enemy: "Favoured enemy",
  boon: "Pact boon",
  elf_cantrip: "Elven cantrip",
  tome_cantrip: "Tome cantrip",
  secret: "Magical secret",
};
export const headingOf = (key: PickKey) => HEADINGS[key] ?? titleCase(key);
