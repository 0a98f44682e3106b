import { type Fact, type Precondition, type Requirement, requirementsOf } from "../../../world/index.js";
import type { SearchPlace } from "../archive/graph.js";
import type { StateFeature } from "../novelty/feature.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { splice } from "./splice.js";

interface Goal {
  readonly requirement: Requirement;
  /** For each precondition, the facts seen so far that meet it. */
  readonly facts: Fact[][];
  attempts: number;
}

/**
 * Brings about all that one of the story's rules asks for, and expands the result: the wrench in hand, at the bolt,
 * with the power on. Chance would seldom put three such things together.
 */
export class RulePlanner {
  #goals: Goal[] | undefined;
  /** How many of the facts seen have been matched with the goals. */
  #matched = 0;

  constructor(private readonly context: SearchContext) {}

  run(): void {
    const { cursor, dice, expander } = this.context;
    const { reached } = cursor.coverage;
    const goals = this.#update().filter(({ requirement }) => !reached.has(requirement));
    for (let tries = 0; tries < 20; tries++) {
      const goal = dice.weighted(goals, ({ attempts }) => 1 / (1 + attempts) ** 2);
      if (!goal) return;
      goal.attempts++;
      const { work } = cursor;
      if (this.#pursue(goal)) {
        reached.add(goal.requirement);
        expander.expand(undefined, { skips: false });
      }
      if (cursor.work > work) return;
      goal.attempts -= 0.8;
    }
  }

  #update() {
    const { game, features } = this.context.cursor;
    this.#goals ??= requirementsOf(game).map((requirement) => ({
      requirement,
      facts: requirement.preconditions.map(() => []),
      attempts: 0,
    }));
    const { all } = features.meanings;
    if (all.size === this.#matched) return this.#goals;
    const news = [...all.keys()].slice(this.#matched);
    this.#matched = all.size;
    for (const { requirement, facts } of this.#goals)
      for (const [index, precondition] of requirement.preconditions.entries())
        facts[index].push(...precondition.metBy(news));
    return this.#goals;
  }

  #pursue({ requirement, facts }: Goal): boolean {
    const { context } = this;
    const { cursor, dice } = context;
    const { archive, features, places, game } = cursor;
    const { preconditions } = requirement;
    const featuresOf = (index: number) =>
      facts[index].flatMap((fact) => {
        const { loose, carried } = features.meaningOf(fact);
        return [loose, carried].filter((feature): feature is StateFeature => Boolean(feature?.witness));
      });
    const things = requirement.things.map((alternatives) => dice.pick(alternatives));
    const portable = things.filter((thing) => features.portable.has(thing));
    const parts = [
      ...portable.map((thing) => features.holding(thing)),
      ...preconditions.flatMap((_, index) => featuresOf(index)),
    ];
    const start =
      (parts.length > 0 && dice.chance(0.6) && archive.best(dice.pick(parts))) ||
      (dice.chance(0.7) ? archive.leader : archive.choose().state);
    game.restore(start.snapshot);

    const whereIs = (thing: number) => places.inRoom(thing) ?? places.around(thing);
    const rooms = preconditions.find(({ rooms }) => rooms.length > 0)?.rooms;
    const fixture = things.find((thing) => !portable.includes(thing) && whereIs(thing));
    const place: SearchPlace | undefined = rooms
      ? places.inRoom(dice.pick(rooms))
      : fixture
        ? whereIs(fixture)
        : undefined;
    // A thing that is in no room may be part of the scenery of the room that the rule names.
    const isLost = !rooms && things.some((thing) => !portable.includes(thing) && !whereIs(thing));
    const isOpen = (precondition: Precondition) => precondition.rooms.length === 0 && !precondition.holds();
    const isUnknown = preconditions.some(
      (precondition, index) => isOpen(precondition) && featuresOf(index).length === 0,
    );
    if (isLost || isUnknown || (rooms && !place)) return false;

    cursor.jumpTo(start);
    const navigator = new Navigator(context);
    const achieve = (witness: StateFeature["witness"], isDone: () => boolean) => {
      const before = cursor.here;
      for (const span of [{ literal: 1, deeds: 0 }, undefined]) {
        if (isDone()) return true;
        cursor.backTo(before);
        splice(context, navigator, witness, span);
      }
      return isDone();
    };
    const meet = () =>
      preconditions.every((precondition, index) => {
        if (!isOpen(precondition)) return true;
        const feature = dice.pick(featuresOf(index));
        return feature && achieve(feature.witness, () => precondition.holds());
      });
    const fetch = (thing: number) => {
      navigator.spare = portable;
      return achieve(features.holding(thing).witness, () => navigator.fetch(thing));
    };
    const arrive = () => !place || achieve(place.witness, () => navigator.goTo(place));
    // What does not last, such as a lit match, is brought about once more on the spot.
    return (
      portable.every(fetch) &&
      meet() &&
      portable.every(fetch) &&
      arrive() &&
      meet() &&
      arrive() &&
      portable.every((thing) => cursor.here.carried.includes(thing))
    );
  }
}
