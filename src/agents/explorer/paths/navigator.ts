import type { Action } from "../actions/action.js";
import type { Place } from "../archive/place.js";
import type { Feature } from "../novelty/feature.js";
import type { Search } from "../search/search.js";
import { MOST_ROUTES } from "../tuning.js";
import { routeTo, type Ways, waysFrom } from "./ways.js";

/** Goes straight to places by the learned map, with no experiments on the way. */
export class Navigator {
  readonly #blocked = new Set<Action>();

  /** A step that would lose the feature to `keep` is taken back. */
  constructor(
    private readonly search: Search,
    private readonly keep?: Feature,
  ) {}

  get ways(): Ways {
    return waysFrom(this.search.cursor.here, this.#blocked, this.search.dice);
  }

  goTo(goal: Place): boolean {
    const { cursor } = this.search;
    const isThere = () => cursor.here.state.place === goal;
    for (let routes = 0; routes < MOST_ROUTES && !isThere(); routes++) {
      for (const exit of routeTo(goal, this.ways).reverse()) {
        const { to } = exit;
        if (!this.play(exit.command, exit)) this.#blocked.add(exit);
        if (cursor.here.state.place !== to) break;
      }
    }
    return isThere();
  }

  play(command: string, action?: Action): boolean {
    const { cursor, trimmer } = this.search;
    const before = cursor.here;
    if (!(action ? action.fits(before) && cursor.play(action) : cursor.send(command))) return false;
    if (action?.effect.kind === "deed") this.#blocked.clear();
    if (cursor.hasDiscovered) trimmer.trim();
    else if (this.keep && before.has(this.keep) && !cursor.here.has(this.keep)) {
      cursor.backTo(before);
      return false;
    }
    return true;
  }
}
