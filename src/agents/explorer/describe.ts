import { clip } from "../../text/clip.js";
import { plural } from "../../text/plural.js";
import type { Consultation, Exploration, ExploreProgress } from "./exploration.js";

const MOST_LISTED = 12;
const LONGEST_PLAN = 160;

export function describeProgress({
  phase,
  score,
  maxScore,
  rooms,
  states,
  seconds,
}: ExploreProgress): string {
  const points = score === null ? "no score" : `score ${score}${maxScore === null ? "" : `/${maxScore}`}`;
  return [phase, points, plural(rooms, "room"), plural(states, "state"), `${Math.floor(seconds)} s`].join(
    " · ",
  );
}

export function describeConsultation({
  call,
  plans,
  scoreBefore,
  scoreAfter,
  failure,
}: Consultation): string {
  if (failure) return `Call ${call} to the model gave no advice. ${failure}`;
  const gain = scoreAfter > scoreBefore ? `, from ${scoreBefore} to ${scoreAfter} points` : "";
  const lines = plans.map(
    ({ plan, outcome }) => `  ${clip(plan, LONGEST_PLAN)} → ${clip(outcome, LONGEST_PLAN)}`,
  );
  return [`Call ${call} to the model: ${plural(plans.length, "plan")}${gain}.`, ...lines].join("\n");
}

function describeAdvice(consultations: Consultation[]) {
  const points = consultations.reduce(
    (sum, { scoreBefore, scoreAfter }) => sum + scoreAfter - scoreBefore,
    0,
  );
  const failure = consultations.at(-1)?.failure;
  const calls = `The model was called ${plural(consultations.length, "time")}, and its plans added ${plural(points, "point")}.`;
  return failure ? `${calls} The last call gave no advice. ${failure}` : calls;
}

export function describeExploration(found: Omit<Exploration, "commands">): string {
  const { rooms, endings, halts, states, moves, probes } = found;
  const names = [...new Set(rooms.map(({ name }) => name))].join(", ");
  const winsFirst = endings.toSorted((a, b) => Number(b.won) - Number(a.won));
  return [
    `The search made ${plural(moves, "move")} and ${plural(probes, "probe")}, and kept ${plural(states, "state")}.`,
    ...(found.consultations ? [describeAdvice(found.consultations)] : []),
    ...(found.isOutOfMemory ? ["It ended early, at its cap on memory; --memory raises that."] : []),
    `${plural(rooms.length, "room")}${names && `: ${names}`}`,
    ...list(
      "ending",
      winsFirst.map(
        ({ text, won, commands }) => `${won ? "won" : "over"} at step ${commands.length}: ${text}`,
      ),
    ),
    ...list(
      "emulator halt",
      halts.map(({ command, room, reason }) => `"${command}"${room ? ` in ${room}` : ""}: ${reason}`),
    ),
  ].join("\n");
}

function list(noun: string, lines: string[]) {
  const more =
    lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more, which --json lists`] : [];
  const shown = [...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${line}`);
  return [plural(lines.length, noun) + (lines.length > 0 ? ":" : ""), ...shown];
}
