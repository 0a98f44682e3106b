import { clip } from "../../text/clip.js";
import { fightReport, partyReport, rulesTextFor } from "../rules/report.js";
import { clockText } from "../rules/time/clock.js";
import type { CampaignState } from "../state.js";
import type { CampaignTurn } from "../turn/turn.js";
import { belongingsLine, sheetLines } from "../view/sheet-lines.js";
import { loreLines } from "./known.js";

export const RECENT_TURNS = 6;
/** In characters, from the newest turn back: the next turn continues the last. */
const NARRATION_KEPT = [2400, 1200];
const OLDER_NARRATION_KEPT = 480;

/** What a prompt is made from. */
export interface PromptSources {
  state: CampaignState;
  /** Oldest first. */
  recent: readonly CampaignTurn[];
  recalled: string[];
  /** The player's words. */
  text: string;
}

export const section = (heading: string, lines: readonly string[] = []) =>
  lines.some(Boolean) ? `# ${heading}\n${lines.filter(Boolean).join("\n")}\n\n` : "";

/** A narration's last words are those that the player answered, so the cut is in the middle. */
function shorten(text: string, length: number): string {
  const flat = text.replace(/\s+/g, " ");
  if (flat.length <= length) return flat;
  return `${clip(flat, length / 2)} ${flat.slice(-length / 2).replace(/^\p{Surrogate}/u, "")}`;
}

function turnText({ said, rolls, events, warnings, narration }: CampaignTurn, age: number): string {
  const length = NARRATION_KEPT[age] ?? OLDER_NARRATION_KEPT;
  const line = (label: string, parts: string[]) =>
    parts.length > 0 ? [`${label}: ${shorten(parts.join(" "), length / 2)}`] : [];
  return [
    ...(said ? [`Player: ${JSON.stringify(shorten(said, length / 2))}`] : []),
    ...line(
      "Rolls",
      rolls.map(({ text }) => `${text};`),
    ),
    ...line("Outcome", events),
    ...line("Warnings", warnings),
    `Narrator: ${shorten(narration, length)}`,
  ].join("\n");
}

/** What seldom changes comes first, for a provider's cache. */
export const background = ({ state }: PromptSources) =>
  section("Campaign", [state.premise, `Tone: ${state.tone}`]) +
  section("The hero's past", [state.backstory ?? ""]) +
  section("The story so far", [state.summary]);

/** All that the player knows. Every part has a bound, so the whole has one too. */
export function briefing({ state, recent, recalled, text }: PromptSources, events: string[] = []): string {
  const { hero } = state;
  // Once play has begun, "Now" has the uses, with the rest that brings each back.
  const sheet = sheetLines(hero).filter(
    (line) => !(state.flags.creationCompleted && line.startsWith("Uses left")),
  );
  return [
    section("Discovered so far", state.discoveries),
    section("Known", loreLines(state, text)),
    section("From earlier", recalled),
    section(
      "Recent turns",
      recent.map((turn, index) => turnText(turn, recent.length - 1 - index)),
    ),
    section("The player's corrections, which outrank all above", state.corrections),
    section("The hero", [...sheet, clip(belongingsLine(hero.copper / 100, hero.inventory), 1600)]),
    section("Now", [
      `${state.location}; ${clockText(state.clock)}`,
      ...partyReport(state),
      ...fightReport(state),
    ]),
    section(
      "Rules at hand",
      rulesTextFor(state, [text, ...events.filter((event) => / (?:casts|uses) /.test(event))].join(" ")),
    ),
  ].join("");
}

/** As JSON strings, so that nothing the player types can pass for one of the prompt's own sections. */
export const playerSections = ({ state, text }: PromptSources) =>
  section(
    "The player's standing instructions, which hold for all that you write",
    state.instructions?.map((instruction, index) => `${index + 1}. ${JSON.stringify(instruction)}`),
  ) + section("The player's words", [text && JSON.stringify(text)]);
