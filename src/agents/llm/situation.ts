import type { View } from "../agent.js";
import { clip, newestThatFit } from "./fit.js";
import { describeHistory } from "./history.js";
import { mapText } from "./map-text.js";
import type { Memory } from "./memory.js";
import type { HistorySizes, Settings } from "./options.js";
import { describeAttempt } from "./place-history.js";

/** Of the whole prompt, system part included. */
export const LONGEST_PROMPT = 24_000;
export const LONGEST_PLACE_HISTORY = 2_500;

/** What is left of the history when that part is off. */
export const SHORT_HISTORY: HistorySizes = {
  historyMoves: 3,
  recentMoves: 3,
  recentChars: 80,
  olderMoves: 0,
  olderChars: 0,
};

export interface Briefing {
  readonly system: string;
  readonly request: string;
  readonly plan?: string;
  readonly notes?: string;
  readonly notices?: readonly string[];
  readonly validActions?: readonly string[];
  /** Adds the moves that mattered, from however long ago. */
  readonly milestones?: boolean;
}

export const describeScore = ({ score, maxScore }: Pick<View, "score" | "maxScore">) =>
  score === null ? "Score: unknown" : `Score: ${score}${maxScore ? ` of ${maxScore}` : ""}`;

/** Hands out the characters of a prompt, so that sections asked for later give way to those asked for first. */
function sectionsWithin(characters: number) {
  let left = characters;
  return (
    title: string,
    most: number,
    content: string | null | false | undefined | ((room: number) => string),
  ) => {
    const frame = `## ${title}\n\n\n`.length;
    const room = Math.min(most, left - frame);
    const text = room > 0 && content && (typeof content === "string" ? clip(content, room) : content(room));
    if (!text) return "";
    left -= frame + text.length;
    return `## ${title}\n${text}\n\n`;
  };
}

/** The state of play, as every role is told it. What changes least comes first. */
export function describeSituation(
  { memory, settings, maxSteps }: { memory: Memory; settings: Settings; maxSteps: number },
  view: View,
  briefing: Briefing,
): string {
  const { has } = settings;
  const senses = has("perception") ? memory.perception : null;
  const budget = Number.isFinite(maxSteps) ? ` Moves left: ${maxSteps - view.step}.` : "";
  const closing = `${describeScore(view)}.${budget}\n${briefing.request}`;
  const section = sectionsWithin(LONGEST_PROMPT - briefing.system.length - closing.length - 1);
  const last = memory.moves.at(-1);

  const latest = section(
    last ? `Result of "${last.command}"` : "Opening",
    LONGEST_PROMPT,
    memory.latest || "(no text)",
  );
  const notices = section("Warnings", 1_500, briefing.notices?.join("\n"));
  const look = section("Look", 4_000, senses?.look);
  const inventory = section("Inventory", 2_000, senses?.inventory);
  const listen = section("Listen", 1_000, senses?.listen);
  const plan = section("Plan", 1_500, briefing.plan);
  const notes = section("Notes from earlier attempts", 2_000, briefing.notes);
  const valid = section("Valid actions", 3_000, briefing.validActions?.join("; "));
  const history = section("Recent moves, oldest first", LONGEST_PROMPT / 2, (room) =>
    describeHistory(memory.moves, has("history") ? settings : SHORT_HISTORY, room),
  );
  const tried = section(
    "Already tried here",
    LONGEST_PLACE_HISTORY,
    has("places") && ((room) => memory.places.at(memory.place, room).map(describeAttempt).join("\n")),
  );
  const map = section(
    "Map",
    3_500,
    has("map") && ((room) => mapText(memory.map, [...memory.visited], memory.room?.id ?? null, room)),
  );
  const milestones = section(
    "Moves that mattered",
    2_000,
    briefing.milestones && ((room) => newestThatFit(memory.milestones, room, String).join("\n")),
  );
  const place = [map, inventory, look, listen, tried];
  return [notes, plan, milestones, ...place, history, latest, valid, notices, closing].join("");
}
