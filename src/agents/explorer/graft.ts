import type { Action } from "./action.js";
import type { Place } from "./place.js";
import { type Position, stepsOf, type Trail } from "./position.js";
import type { Search } from "./search.js";
import type { Trait } from "./traits.js";
import { routeTo, waysFrom } from "./ways.js";

/** How many routes to a place are tried, and how many places may be out of reach before a graft is given up. */
const ROUTES = 3;
const MOST_MISSED = 4;
/** The chance of following the other branch's every step, for when the walk itself matters. */
const LITERALLY = 0.3;

const keyOf = ({ from, command }: Trail) => `${from.room} ${command}`;

/** Does, from where the walker stands, what another branch has done and this one has not. */
export class Graft {
  readonly #blocked = new Set<Action>();

  /** Steps that would lose the trait to `keep` are left out. */
  constructor(
    private readonly search: Pick<Search, "walker" | "tidier" | "dice">,
    private readonly keep?: Trait,
  ) {}

  follow(donor: Position): void {
    const missed = new Set<Place>();
    for (const { from, command } of this.#errandsOf(donor)) {
      if (missed.size > MOST_MISSED || this.search.walker.isOver()) return;
      if (this.#travelTo(from)) this.#play(command, from.actions.get(command));
      else missed.add(from);
    }
    this.#travelTo(donor.place);
  }

  #errandsOf(donor: Position): Trail[] {
    const { walker, dice } = this.search;
    const done = new Map<string, number>();
    for (const key of stepsOf(walker.here.position.trail).map(keyOf)) done.set(key, (done.get(key) ?? 0) + 1);
    const isLiteral = dice.chance(LITERALLY);
    let hasBegun = false;
    return stepsOf(donor.trail).filter((step) => {
      const action = step.from.actions.get(step.command);
      if (action?.to && action.lesson.kind === "exit" && !action.isUnclaimed(walker.here))
        return isLiteral && hasBegun;
      const times = done.get(keyOf(step)) ?? 0;
      done.set(keyOf(step), times - 1);
      hasBegun ||= times <= 0;
      return times <= 0;
    });
  }

  #travelTo(goal: Place): boolean {
    const { walker, dice } = this.search;
    const isThere = () => walker.here.position.place === goal;
    for (let routes = 0; routes < ROUTES && !isThere(); routes++) {
      for (const exit of routeTo(goal, waysFrom(walker.here, this.#blocked, dice)).reverse()) {
        const { to } = exit;
        if (!this.#play(exit.command, exit)) this.#blocked.add(exit);
        if (walker.here.position.place !== to) break;
      }
    }
    return isThere();
  }

  #play(command: string, action?: Action): boolean {
    const { walker, tidier } = this.search;
    const before = walker.here;
    if (!(action ? action.fits(before) && walker.play(action) : walker.send(command))) return false;
    if (action?.lesson.kind !== "exit") this.#blocked.clear();
    if (walker.hasDiscovered) tidier.tidy();
    else if (this.keep && before.has(this.keep) && !walker.here.has(this.keep)) {
      walker.backTo(before);
      return false;
    }
    return true;
  }
}
