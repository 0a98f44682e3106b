import { type GameMap, layoutMap } from "../../src/world/map/index.js";

const AXES = [
  { axis: "x", less: "west", more: "east" },
  { axis: "y", less: "north", more: "south" },
] as const;

/** Whether no chain of "comes before" returns to its start. */
function canBeOrdered(pairs: number[][]): boolean {
  const rest = pairs.filter(([first]) => pairs.some(([, second]) => second === first));
  return rest.length === 0 || (rest.length < pairs.length && canBeOrdered(rest));
}

/** A passage is backwards if, say, it leads north to a room that is not drawn further north. */
export function judgeLayout(map: GameMap) {
  const cells = new Map(layoutMap(map).map((cell) => [cell.id, cell]));
  const passages = map.rooms.flatMap(({ id, exits }) =>
    exits.flatMap(({ direction, to }) => {
      const steps = AXES.map(({ axis, less, more }) => ({
        wanted: Number(!!direction?.includes(more)) - Number(!!direction?.includes(less)),
        drawn: Math.sign((cells.get(to)?.[axis] ?? 0) - (cells.get(id)?.[axis] ?? 0)),
      }));
      return to !== id && steps.some(({ wanted }) => wanted) ? [{ id, to, steps }] : [];
    }),
  );
  const ordersOn = (index: number) =>
    passages.flatMap(({ id, to, steps }) => [[[to, id]], [], [[id, to]]][steps[index].wanted + 1]);
  return {
    bearings: passages.length,
    exact: passages.filter(({ steps }) => steps.every(({ wanted, drawn }) => wanted === drawn)).length,
    backwards: passages.filter(({ steps }) => steps.some(({ wanted, drawn }) => wanted && wanted !== drawn))
      .length,
    isAvoidable: AXES.every((_, index) => canBeOrdered(ordersOn(index))),
  };
}
