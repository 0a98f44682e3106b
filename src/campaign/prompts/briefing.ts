import type { LoreEntry } from "../lore.js";
import { clockText } from "../rules/clock.js";
import type { CampaignState } from "../state.js";
import { clip, slug } from "../text.js";
import type { Turn } from "../turn/turn.js";
import { combatOf } from "../view/campaign-view.js";
import { belongingsLine, sheetLines } from "../view/sheet-lines.js";
import { combatLines } from "../view/turn-text.js";

export const RECENT_TURNS = 6;
const LORE_OF_A_KIND = 4;
const LONGEST_NAME_IN_WORDS = 4;
const WORDS_SEARCHED = 120;
const KINDS = ["character", "place", "quest"] as const;

export const section = (heading: string, lines: string[]) =>
  lines.some(Boolean) ? `# ${heading}\n${lines.join("\n")}\n\n` : "";

/** Looks up each run of the input's words, so that the cost does not grow with the lore. */
function mentionedLore({ lore }: CampaignState, text: string): LoreEntry[] {
  const words = slug(text).split("_", WORDS_SEARCHED);
  const runs = words.flatMap((_, start) =>
    Array.from({ length: LONGEST_NAME_IN_WORDS }, (_, extra) =>
      words.slice(start, start + extra + 1).join("_"),
    ),
  );
  const entries = [...new Set(runs)].flatMap((run) => KINDS.flatMap((kind) => lore.find(kind, run) ?? []));
  return [...new Set(entries)].slice(0, LORE_OF_A_KIND);
}

function loreLines(state: CampaignState, text: string): string[] {
  const { active, quest, character, place } = state.lore.latest;
  const latest = [[...active, ...quest], character, place].flatMap((shelf) => shelf.slice(0, LORE_OF_A_KIND));
  const entries = new Set([...mentionedLore(state, text), ...latest]);
  return [...entries].map(({ kind, name, status, description, notes }) =>
    clip(`${name} (${kind}, ${status}): ${[description, ...notes.slice(-2)].join(" ")}`, 320),
  );
}

/** The newest turn is given at more length, since the next one continues it. */
const turnLines = (turns: readonly Turn[]) =>
  turns.map(({ said, events, narration }, index) =>
    [
      said && `Player: ${JSON.stringify(clip(said, 240))}`,
      events.length > 0 && `Outcome: ${clip(events.join(" "), 240)}`,
      `Narrator: ${clip(narration, index === turns.length - 1 ? 1600 : 480)}`,
    ]
      .filter(Boolean)
      .join("\n"),
  );

/** What the model is told of the campaign. Every part has a bound, so the whole has one too. */
export function briefing(
  state: CampaignState,
  recent: readonly Turn[],
  recalled: string[],
  text: string,
): string {
  const { hero } = state;
  return [
    section("Campaign", [state.premise, `Tone: ${state.tone}`]),
    section("The story so far", [state.summary]),
    section("From earlier", recalled),
    section("Known", loreLines(state, text)),
    section("Recent turns", turnLines(recent)),
    section("The hero", [...sheetLines(hero), clip(belongingsLine(hero.copper / 100, hero.inventory), 1600)]),
    section("Now", [`${state.location}; ${clockText(state.clock)}`, ...combatLines(combatOf(state))]),
  ].join("");
}
