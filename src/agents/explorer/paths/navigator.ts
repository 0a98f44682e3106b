import { readsDark } from "../actions/lights.js";
import type { KnownAction, PlaceLink, SearchPlace } from "../archive/graph.js";
import type { StateFeature } from "../novelty/feature.js";
import type { SearchContext } from "../search/context.js";
import { makeRoomFor } from "../strategies/make-room-for.js";
import {
  DEEPEST_DETOUR,
  LONGEST_PREPARATION,
  MOST_LIGHTINGS,
  MOST_REPEATS,
  MOST_REROLLS,
  MOST_ROUTES,
} from "../tuning.js";
import { HARMLESS } from "./shortener.js";
import { routeTo, type Ways, waysFrom } from "./ways.js";

/** Goes straight to places by the learned map, with no experiments on the way. */
export class Navigator {
  /** Things that are not put down to make room for others. */
  spare: readonly number[] = [];
  #light: readonly number[] = [];
  #lightings = 0;
  #depth = 0;
  readonly #blocked = new Set<PlaceLink>();

  /** A step that would lose the feature to `keep` is taken back. */
  constructor(
    private readonly context: SearchContext,
    private readonly keep?: StateFeature,
    private readonly options = { trims: true },
  ) {}

  get ways(): Ways {
    return waysFrom(this.context.cursor.here, this.#blocked, this.context.dice);
  }

  nearest(places: ReadonlySet<SearchPlace>): SearchPlace | undefined {
    const ways = waysFrom(this.context.cursor.here, this.#blocked, this.context.dice, {
      isGoal: (place) => places.has(place),
    });
    return [...ways.keys()].find((place) => places.has(place));
  }

  /** A route that fails is taken back whole. */
  goTo(goal: SearchPlace): boolean {
    const { cursor, dice } = this.context;
    const start = cursor.here;
    const isGoal = (place: SearchPlace) => place === goal;
    for (let routes = 0; routes < MOST_ROUTES && !isGoal(cursor.here.state.place); routes++) {
      let ways = waysFrom(start, this.#blocked, dice, { isGoal });
      if (!ways.has(goal)) ways = waysFrom(start, this.#blocked, dice, { isGoal, hope: 1 });
      if (!ways.has(goal)) break;
      for (const link of routeTo(goal, ways).reverse()) {
        const before = cursor.here;
        const isCrossed = this.#crossWithLight(link) || this.#prepareAndCross(link);
        link.crosses.observe(before, isCrossed);
        if (isCrossed) continue;
        this.#blocked.add(link);
        cursor.backTo(start);
        break;
      }
    }
    return isGoal(cursor.here.state.place);
  }

  /** Takes a thing from wherever it lies now. */
  fetch(thing: number): boolean {
    const { cursor, knownActions } = this.context;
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

  /** Plays an action, with a light if it leads into the dark, and with free hands if it needs them. */
  perform(action: KnownAction): boolean {
    const { links } = this.context.cursor.here.state.place;
    const link = links.find(({ exit, to }) => exit === action && to.isDark);
    return (link !== undefined && this.#crossWithLight(link)) || this.#playOrMakeRoom(action);
  }

  #playOrMakeRoom(action: KnownAction) {
    const keep = [this.keep?.object ?? 0, ...this.spare, ...this.#light];
    return this.play(action.command, action) || makeRoomFor(this.context, action, keep) !== null;
  }

  /** Runs an errand on the way, and comes back. Errands within errands go only so deep. */
  #detour(things: readonly number[]) {
    const { cursor } = this.context;
    const { state, carried } = cursor.here;
    if (things.every((thing) => carried.includes(thing))) return true;
    if (this.#depth >= DEEPEST_DETOUR) return false;
    const { spare } = this;
    this.#depth++;
    this.spare = [...spare, ...things];
    const isBack = things.every((thing) => this.fetch(thing)) && this.goTo(state.place);
    this.#depth--;
    this.spare = spare;
    return isBack;
  }

  #crossWithLight(link: PlaceLink) {
    const { cursor, dice } = this.context;
    const { game, lights } = cursor;
    const start = cursor.here;
    if (!this.#cross(link)) return false;
    if (!link.to.isDark || this.#lightings >= MOST_LIGHTINGS || !readsDark(game, game.turn.text)) return true;
    const inTheDark = cursor.here;
    for (; this.#lightings < MOST_LIGHTINGS; this.#lightings++) {
      const light = lights.draw(dice, start);
      if (!light) break;
      cursor.backTo(start);
      if (!this.#detour(light.things)) continue;
      if (light.action) this.play(light.action.command, light.action);
      if (!this.#cross(link) || readsDark(game, game.turn.text)) continue;
      this.#light = light.things;
      return true;
    }
    cursor.backTo(inTheDark);
    return true;
  }

  /** Does first what was done in this room on the link's shortest path, and again if luck may play a part. */
  #prepareAndCross(link: PlaceLink) {
    const { cursor } = this.context;
    const start = cursor.here;
    const { place } = start.state;
    const steps: string[] = [];
    for (
      let step = link.witness.previous;
      step?.from === place && steps.length < LONGEST_PREPARATION;
      step = step.previous
    )
      steps.unshift(step.command);
    const effects = [...steps, link.exit.command].flatMap(
      (command) => place.actions.get(command)?.effect ?? [],
    );
    const taken = effects.flatMap(({ takes }) => takes);
    const needs = effects.flatMap(({ needs }) => needs).filter((thing) => !taken.includes(thing));
    if (steps.length + needs.length === 0) return false;
    if (!this.#detour(needs)) cursor.backTo(start);
    const replies = new Set<string>();
    while (replies.size < MOST_REPEATS) {
      for (const command of steps) if (!this.play(command) && cursor.hasEnded) cursor.send(HARMLESS);
      const { text } = cursor.game.turn;
      if (cursor.here.state.place !== place || replies.has(text)) break;
      replies.add(text);
      if (this.#crossWithLight(link)) return true;
    }
    cursor.backTo(start);
    return false;
  }

  /** A death or a robbery on the way may be bad luck, which a turn later is different. */
  #cross({ exit, to }: PlaceLink) {
    const { cursor } = this.context;
    const start = cursor.here;
    for (let rerolls = 0; rerolls <= MOST_REROLLS; rerolls++) {
      const before = cursor.here;
      const hasMoved = this.play(exit.command, exit);
      if (!hasMoved && exit.needsFreeHands && this.#playOrMakeRoom(exit)) return true;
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

  play(command: string, action?: KnownAction): boolean {
    const { cursor, trimmer } = this.context;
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
