import type { Action } from "./action.js";
import type { Place } from "./place.js";
import type { Search } from "./search.js";
import type { Trait } from "./trait.js";
import { routeTo, type Ways, waysFrom } from "./ways.js";

/** How many routes to a place are tried. */
const ROUTES = 3;

/** Goes straight to places by the learned map, with no experiments on the way. */
export class Traveller {
  readonly #blocked = new Set<Action>();

  /** A step that would lose the trait to `keep` is taken back. */
  constructor(
    private readonly search: Search,
    private readonly keep?: Trait,
  ) {}

  get ways(): Ways {
    return waysFrom(this.search.walker.here, this.#blocked, this.search.dice);
  }

  goTo(goal: Place): boolean {
    const { walker } = this.search;
    const isThere = () => walker.here.position.place === goal;
    for (let routes = 0; routes < ROUTES && !isThere(); routes++) {
      for (const exit of routeTo(goal, this.ways).reverse()) {
        const { to } = exit;
        if (!this.play(exit.command, exit)) this.#blocked.add(exit);
        if (walker.here.position.place !== to) break;
      }
    }
    return isThere();
  }

  play(command: string, action?: Action): boolean {
    const { walker, tidier } = this.search;
    const before = walker.here;
    if (!(action ? action.fits(before) && walker.play(action) : walker.send(command))) return false;
    if (action?.lesson.kind === "deed") this.#blocked.clear();
    if (walker.hasDiscovered) tidier.tidy();
    else if (this.keep && before.has(this.keep) && !walker.here.has(this.keep)) {
      walker.backTo(before);
      return false;
    }
    return true;
  }
}
