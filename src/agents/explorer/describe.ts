import { plural } from "../../text/plural.js";
import type { Exploration, ExploreProgress } from "./exploration.js";

const MOST_LISTED = 12;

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

export function describeExploration(found: Omit<Exploration, "commands">): string {
  const { rooms, endings, halts, states, moves, probes } = found;
  const names = [...new Set(rooms.map(({ name }) => name))].join(", ");
  const winsFirst = endings.toSorted((a, b) => Number(b.won) - Number(a.won));
  return [
    `The search made ${plural(moves, "move")} and ${plural(probes, "probe")}, and kept ${plural(states, "state")}.`,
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
