import { type Condition, isSelective, picksCommand } from "./condition.js";

/** What must hold for control to reach some point. Equal conditions are the same object. */
export interface Path {
  conditions: Condition[];
  /** Bit n is set if the way there depends on object n of the command in some way that no condition records. */
  inspects: number;
}

export const START: Path = { conditions: [], inspects: 0 };

const includesAll = (
  conditions: Condition[],
  others: Condition[],
  matters: (condition: Condition) => boolean,
) => others.every((condition) => !matters(condition) || conditions.includes(condition));
const agree = (a: Path, b: Path, matters: (condition: Condition) => boolean) =>
  includesAll(a.conditions, b.conditions, matters) && includesAll(b.conditions, a.conditions, matters);
export const isAction = ({ kind }: Condition) => kind === "action";

/**
 * Adds a path to a set of alternatives. To keep the set small, paths that are much alike are merged into what they
 * have in common, which loses precision but never a way in.
 */
export function addPath(paths: Path[], path: Path, limit: number) {
  let at = paths.findIndex((other) => agree(other, path, isSelective));
  if (at < 0 && paths.length >= limit) at = paths.findIndex((other) => agree(other, path, picksCommand));
  if (at < 0 && paths.length >= 8 * limit) at = paths.findIndex((other) => agree(other, path, isAction));
  if (at < 0) {
    paths.push(path);
    return;
  }
  const other = paths[at];
  if (other === path) return;
  paths[at] = {
    conditions: other.conditions.filter((condition) => path.conditions.includes(condition)),
    inspects: other.inspects | path.inspects,
  };
}

/** A path that goes on along another; null if the two exclude each other. */
export function extend(path: Path, { conditions, inspects }: Path): Path | null {
  const added = conditions.filter((condition) => !path.conditions.includes(condition));
  const excludes = (a: Condition, b: Condition) =>
    (a.kind === "action" &&
      b.kind === "action" &&
      a.isPseudo === b.isPseudo &&
      !a.actions.some((action) => b.actions.includes(action))) ||
    (a.kind === "is" &&
      b.kind === "is" &&
      a.side === b.side &&
      !a.values.some((value) => b.values.includes(value)));
  if (added.some((a) => path.conditions.some((b) => excludes(a, b)))) return null;
  return { conditions: [...path.conditions, ...added], inspects: path.inspects | inspects };
}
