import { clip } from "../../../../text/clip.js";
import { directionOf } from "../../../../world/index.js";
import { hasMet, type State, stepsOf } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";

const LATEST_MOVES = 40;

/** Names each once, with its number if there are several. */
export function listOf(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** Where a state is, and what the player has there. */
export function describeState(guide: Guide, state: State): string {
  guide.game.restore(state.snapshot);
  const things = listOf(guide.game.inventory.map(({ name }) => name)) || "nothing";
  return `${guide.roomName(state.place.room)}, score ${state.score}, carrying ${things}`;
}

/** How the search stands, in about `most` characters. */
export function describeSearch(guide: Guide, bookmarks: Bookmarks, most: number): string {
  const { best, followUp, rooms, things, game } = guide;
  const carried = guide.carriedIn(best);
  const { earned } = best.awards;
  const arrivals = earned.filter(({ command }) => directionOf(command));
  const lists = {
    "Its points": [
      ...earned
        .filter((award) => !arrivals.includes(award))
        .map(({ command, points, from }) => `${command} (${guide.roomName(from)}) +${points}`),
      ...(arrivals.length > 0
        ? [`+${arrivals.reduce((sum, { points }) => sum + points, 0)} for entering rooms`]
        : []),
    ],
    "Its latest moves, but for walking": stepsOf(best.path)
      .filter(({ from, command }) => !from.isQuestion && from.actions.get(command)?.effect.kind !== "exit")
      .slice(-LATEST_MOVES)
      .map(({ command }) => command),
    "Rooms that only other branches have reached": rooms
      .filter(({ id }) => !hasMet(best, id))
      .map(({ id }) => guide.roomName(id)),
    "Things that only other branches have held": things
      .filter(({ id }) => !hasMet(best, id))
      .map(({ name }) => name),
    "Things that it has left behind": things.flatMap(({ id, name }) => {
      const room = hasMet(best, id) && !carried.includes(id) && guide.roomOf(best, id);
      return room ? `${name} (${guide.roomName(room)})` : [];
    }),
    "Things that can be fetched and have had no use yet": things
      .filter(({ isUsed }) => !isUsed)
      .map(({ name }) => name),
    "Ways that no branch has passed": rooms.flatMap(({ id, blocked }) => {
      const ways = blocked.filter(({ isExit }) => isExit).map(({ command }) => command);
      return ways.length > 0 ? `${guide.roomName(id)} ${ways.join("/")}` : [];
    }),
  };
  const lines = Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([title, items], _, all) => clip(`${title}: ${[...new Set(items)].join(", ")}`, most / all.length));
  const maximum = game.maxScore === null ? "" : ` The most is ${game.maxScore} points.`;
  return [
    `# The best state\nAfter ${best.length} moves: ${describeState(guide, best)}.${maximum}`,
    ...lines,
    ...(followUp && describeState(guide, followUp) !== describeState(guide, best)
      ? [
          `From what you kept, the search came to [${bookmarks.add("p", followUp.path)}]: ${describeState(guide, followUp)}.`,
        ]
      : []),
  ].join("\n");
}
