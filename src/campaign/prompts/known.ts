import { clip } from "../../text/clip.js";
import { LORE_KINDS, type LoreEntry } from "../lore.js";
import { clockText } from "../rules/time/clock.js";
import type { CampaignState } from "../state.js";
import { slug } from "../text.js";

const LORE_OF_A_KIND = 5;
const LONGEST_NAME_IN_WORDS = 4;
const WORDS_SEARCHED = 120;

/** Looks up each run of the input's words, so that the cost does not grow with the lore. */
function mentionedLore({ lore }: CampaignState, text: string): LoreEntry[] {
  const words = slug(text).split("_", WORDS_SEARCHED);
  const runs = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_NAME_IN_WORDS }, (_, extra) =>
      words.slice(start, start + extra + 1).join("_"),
    ),
  );
  const named = [...new Set(runs)].flatMap((run) => LORE_KINDS.flatMap((kind) => lore.find(kind, run) ?? []));
  // Players call people by one of their names.
  const partlyNamed = lore.latest.character.filter(({ name }) =>
    slug(name)
      .split("_")
      .some((part) => part.length > 2 && part !== "the" && words.includes(part)),
  );
  return [...new Set([...named, ...partlyNamed])].slice(0, LORE_OF_A_KIND);
}

/** The latest characters, places and quests, with any that the input names. */
export function loreLines(state: CampaignState, text: string): string[] {
  const { active, quest, character, place } = state.lore.latest;
  const latest = [[...active, ...quest], character, place].flatMap((group) => group.slice(0, LORE_OF_A_KIND));
  const entries = new Set([...mentionedLore(state, text), ...latest]);
  return [...entries].map(({ kind, name, status, description, notes, rewarded }) => {
    const standing = [kind, status, ...rewarded.map((reward) => `${reward} awarded`)].join(", ");
    return `${name} (${standing}): ${clip(description, 200)} ${clip(notes.slice(-2).reverse().join(" "), 240)}`.trim();
  });
}

export function plotLines({ plot, clock }: CampaignState): string[] {
  if (!plot) return [];
  const heading = (at?: number) =>
    at === undefined ? "Clue" : at <= clock ? "Move, NOW DUE" : `Move at ${clockText(at)}`;
  return [
    `0. The truth${plot.solved ? ", now known" : ""}: ${plot.truth}`,
    `Antagonist: ${plot.antagonist}`,
    ...plot.notes.map(({ id, text, at }) => `${id}. ${heading(at)}: ${text}`),
  ];
}
