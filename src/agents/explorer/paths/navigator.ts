import type { Action } from "../actions/action.js";
import type { Link, Place } from "../archive/place.js";
import type { Feature } from "../novelty/feature.js";
import type { Search } from "../search/search.js";
import { makeRoomFor } from "../strategies/make-room-for.js";
import { LONGEST_PREPARATION, MOST_REROLLS, MOST_ROUTES } from "../tuning.js";
import { HARMLESS } from "./shortener.js";
import { routeTo, type Ways, waysFrom } from "./ways.js";

/** Goes straight to places by the learned map, with no experiments on the way. */
export class Navigator {
  /** Things that are not put down to make room for others. */
  spare: readonly number[] = [];
  readonly #blocked = new Set<Link>();

  /** A step that would lose the feature to `keep` is taken back. */
  constructor(
    private readonly search: Search,
    private readonly keep?: Feature,
    private readonly options = { trims: true },
  ) {}

  get ways(): Ways {
    return waysFrom(this.search.cursor.here, this.#blocked, this.search.dice);
  }

  goTo(goal: Place): boolean {
    const { cursor } = this.search;
    const isThere = () => cursor.here.state.place === goal;
    for (let routes = 0; routes < MOST_ROUTES && !isThere(); routes++) {
      for (const link of routeTo(goal, this.ways).reverse()) {
        const before = cursor.here;
        const isCrossed = this.#cross(link) || this.#prepareAndCross(link);
        link.crosses.observe(before, isCrossed);
        if (isCrossed) continue;
        this.#blocked.add(link);
        break;
      }
    }
    return isThere();
  }

  /** Takes a thing from wherever it lies now. */
  fetch(thing: number): boolean {
    const { cursor, knownActions } = this.search;
    if (cursor.here.carried.includes(thing)) return true;
    const where = cursor.places.around(thing);
    const take = knownActions.takerOf(thing);
    if (!where || !take || !this.goTo(where)) return false;
    if (this.perform(take)) return true;
    const holder = cursor.world.holderOf(thing);
    const opener = [...where.actions.values()].find(
      ({ command, effect }) =>
        command.startsWith("open ") &&
        effect.changes.some((fact) => cursor.features.meaningOf(fact).object === holder),
    );
    return opener !== undefined && this.perform(opener) && this.perform(take);
  }

  /** Plays an action, and frees the hands for it if that is needed. */
  perform(action: Action): boolean {
    const keep = this.keep ? [this.keep.object, ...this.spare] : this.spare;
    return this.play(action.command, action) || makeRoomFor(this.search, action, keep) !== null;
  }

  /** Does first what was done in this room on the link's shortest path. */
  #prepareAndCross(link: Link) {
    const { cursor } = this.search;
    const start = cursor.here;
    const steps: string[] = [];
    for (let step = link.witness.previous; step?.from === start.state.place; step = step.previous)
      steps.unshift(step.command);
    if (steps.length === 0) return false;
    for (const command of steps.slice(-LONGEST_PREPARATION)) this.play(command);
    if (cursor.here.state.place === start.state.place && this.#cross(link)) return true;
    cursor.backTo(start);
    return false;
  }

  /** A death or a robbery on the way may be bad luck, which a turn later is different. */
  #cross({ exit, to }: Link) {
    const { cursor } = this.search;
    const start = cursor.here;
    for (let rerolls = 0; rerolls <= MOST_REROLLS; rerolls++) {
      const before = cursor.here;
      const hasMoved = this.play(exit.command, exit);
      if (!hasMoved && exit.needsFreeHands && this.perform(exit)) return true;
      const { state, carried } = cursor.here;
      const isRobbed = carried.length < before.carried.length && state.score <= before.state.score;
      const isLoss = state.score < before.state.score || (isRobbed && rerolls < MOST_REROLLS);
      if (hasMoved && !isLoss && state.place === to) return true;
      if (hasMoved && !isLoss && rerolls > 0) break;
      if (hasMoved) cursor.backTo(before);
      else if (!cursor.hasEnded) break;
      if (!cursor.send(HARMLESS)) break;
    }
    cursor.backTo(start);
    return false;
  }

  play(command: string, action?: Action): boolean {
    const { cursor, trimmer } = this.search;
    const before = cursor.here;
    if (!(action ? action.fits(before) && cursor.play(action) : cursor.send(command))) return false;
    if (action?.effect.kind === "deed") this.#blocked.clear();
    if (cursor.hasDiscovered && this.options.trims) trimmer.trim();
    else if (this.keep && before.has(this.keep) && !cursor.here.has(this.keep)) {
      cursor.backTo(before);
      return false;
    }
    return true;
  }
}
