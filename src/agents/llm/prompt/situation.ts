import { otherStatus } from "../../../game/index.js";
import { directionOf } from "../../../world/map/index.js";
import type { View } from "../../agent.js";
import {
  clip,
  describeAttempt,
  describeScore,
  excerpt,
  mapText,
  newestThatFit,
} from "../../notebook/index.js";
import { descriptionLines } from "../history/history.js";
import type { AgentMemory } from "../memory.js";
import { keepsAll, type Settings } from "../options.js";

const TRIED_RESULT_CHARS = 60;

export interface Briefing {
  readonly request: string;
  readonly plan?: string;
  readonly notices?: readonly string[];
  readonly validActions?: readonly string[];
  /** Adds the moves that mattered, from however long ago. */
  readonly milestones?: boolean;
}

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

/** The room, less what the history already shows of it. */
function unreadLook({ now: { look, room }, history }: AgentMemory) {
  const shown = descriptionLines(look).filter((line) => history.shows(line));
  const lines = (look ?? "").split(/\n+/).filter((line) => !shown.includes(line.trim()));
  return lines.some((line) => line !== room?.name && !history.latest.includes(line))
    ? lines.join("\n")
    : null;
}

/** The map already tells what came of the directions. */
function triedHere({ places, place }: AgentMemory, { has }: Settings, room: number) {
  const attempts = places
    .at(place, Number.POSITIVE_INFINITY)
    .filter(({ command }) => !has("map") || !directionOf(command))
    .map((attempt) => ({ ...attempt, result: excerpt(attempt.result, TRIED_RESULT_CHARS) }));
  return newestThatFit(attempts, room, describeAttempt).join("\n");
}

/** How things stand, in at most so many characters. It ends the prompt, since it changes with every turn. */
export function describeSituation(
  { memory, settings, maxSteps }: { memory: AgentMemory; settings: Settings; maxSteps: number },
  view: View,
  briefing: Briefing,
  characters: number,
): string {
  const { has } = settings;
  const { notebook, now } = memory;
  const senses = has("perception") ? now : null;
  const budget = Number.isFinite(maxSteps) ? ` Moves left: ${maxSteps - view.step}.` : "";
  const closing = clip(`${describeScore(view)}.${budget}\n${briefing.request}`, characters);
  const section = sectionsWithin(characters - closing.length);
  const share = (part: number) => Math.floor(characters * part);

  const notices = section("Notices", share(0.6), briefing.notices?.join("\n"));
  const valid = section("Valid actions", share(0.4), briefing.validActions?.join("; "));
  const inventory = section("Inventory", share(0.25), senses?.inventory?.replace(/\n {1,2}(?! )/g, "\n"));
  const look = section("Look", share(0.5), senses && unreadLook(memory));
  const listen = section("Listen", share(0.1), senses?.listen);
  const status = section(
    "Status line",
    share(0.1),
    senses && otherStatus({ ...now, location: now.room }).join("; "),
  );
  const plan = section("Plan", share(0.2), !memory.history.shows(briefing.plan ?? "") && briefing.plan);
  const map = section(
    "Map",
    share(0.4),
    has("map") &&
      ((room) =>
        mapText(notebook.atlas, now.room?.id ?? null, room, { brief: has("goto") && keepsAll(settings) })),
  );
  const tried = section(
    "Already tried here",
    share(0.1),
    has("places") && ((room) => triedHere(memory, settings, room)),
  );
  const milestones = section(
    "Moves that mattered",
    share(0.25),
    briefing.milestones && ((room) => newestThatFit(notebook.milestones, room, String).join("\n")),
  );
  return [plan, milestones, map, inventory, look, listen, status, tried, valid, notices, closing].join("");
}
