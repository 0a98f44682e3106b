import { clip } from "../../../../text/clip.js";
import { hasMet, type State, stepsOf } from "../../archive/state.js";
import type { Guide } from "../../search/guide.js";
import type { Bookmarks } from "../bookmarks.js";

const LATEST_MOVES = 40;

/** Where a state is, and what the player has there. */
export function describeState(guide: Guide, state: State): string {
  guide.game.restore(state.snapshot);
  const things = guide.game.inventory.map(({ name }) => name).join(", ") || "nothing";
  return `${guide.roomName(state.place.room)}, score ${state.score}, carrying ${things}`;
}

/** How the search stands, in about `most` characters. */
export function describeSearch(guide: Guide, bookmarks: Bookmarks, most: number): string {
  const { best, followUp, rooms, things, game } = guide;
  const carried = guide.carriedIn(best);
  const lists = {
    "Its points": best.awards.earned.map(
      ({ command, points, from }) => `${command} (${guide.roomName(from)}) +${points}`,
    ),
    "Its latest moves, but for walking": stepsOf(best.path)
      .filter(({ from, command }) => from.actions.get(command)?.effect.kind !== "exit")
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
    ...(followUp && followUp !== best
      ? [
          `From what you kept, the search came to [${bookmarks.add("p", followUp.path)}]: ${describeState(guide, followUp)}.`,
        ]
      : []),
  ].join("\n");
}
