import {
  actionOutcomes,
  type Fact,
  factValue,
  type Outcome,
  probeCount,
  tryActions,
  tryStep,
} from "../../../world/index.js";
import { effectOf, namedBy } from "../actions/effect-of.js";
import { isPlainTake, Retries } from "../actions/retries.js";
import type { KnownAction } from "../archive/graph.js";
import type { SearchContext } from "../search/context.js";
import { DEEPEST_EXPANSION, FEWEST_BURDENS, LIGHT_UP } from "../tuning.js";
import { followUp, retry } from "./follow-up.js";
import { makeRoomFor } from "./make-room-for.js";

/** Seeks the valid actions of a state, and tries them. */
export class Expander {
  readonly #retries: Retries;
  /** The things that answer differently once put down, each with the things that have been in hand meanwhile. */
  readonly #grounded = new Map<number, Set<number>>();

  constructor(private readonly context: SearchContext) {
    this.#retries = new Retries(context.cursor, context.dice);
  }

  /** Finds the valid actions here, and plays each one that does more than put something down. It follows up those that change the room. */
  expand(depth = DEEPEST_EXPANSION, options = { skips: true }): void {
    const { cursor, log, knownActions, trimmer } = this.context;
    this.#lightUp();
    const { here, game } = cursor;
    const before = probeCount();
    const { place } = here.state;
    const skips = this.#retries.skipsHere();
    const takes: string[] = [];
    const outcomes = actionOutcomes(game, {
      loopholes: false,
      skip(command) {
        if (command.startsWith("take ") && isPlainTake(command)) takes.push(command);
        return options.skips && skips(command);
      },
      onRefusal: (command, reply) => {
        // A refusal in new words shows that the command has come closer to working.
        if (!place.isQuestion && (this.#retries.noteIdle(command) || !cursor.obstacles.isRefusal(reply)))
          cursor.obstacles.note(place, command, reply, () => namedBy(cursor, command));
      },
      onHalt: (error) => cursor.findings.noteHalt(game, error),
    });
    const listed = new Set(outcomes.map(({ command }) => command));
    const unknown =
      here.carried.length < FEWEST_BURDENS ? [] : takes.filter((command) => !place.actions.has(command));
    const blocked = cursor.obstacles.in(place).flatMap(({ command, isExit }) => (isExit ? command : []));
    const tooHeavy = this.#tryEmptyHanded([...unknown, ...blocked].filter((command) => !listed.has(command)));
    const cost = Math.max(1, probeCount() - before);
    cursor.probes += cost;
    this.#noteSingularFits(outcomes);
    const actions = outcomes.map((outcome) => knownActions.learn(outcome));
    for (const { command, effect } of actions) if (effect.kind === "stow") this.#retries.noteIdle(command);
    log.record(cost, cursor.lights.learn(here, outcomes, actions));
    for (const [index, outcome] of outcomes.entries()) {
      const meanings = outcome.changes.map((fact) => cursor.features.meaningOf(fact));
      const isNews = outcome.reward > 0 || outcome.done || meanings.some(({ isCaused }) => !isCaused);
      if (!outcome.done) for (const meaning of meanings) meaning.isCaused = true;
      const action = actions[index];
      if ((action.effect.kind === "stow" && !isNews) || cursor.isOver()) continue;
      followUp(this.context, action, depth);
      cursor.backTo(here);
    }
    for (const action of tooHeavy) {
      const isMade = makeRoomFor(this.context, action);
      if (isMade && cursor.hasDiscovered) trimmer.trim();
      cursor.backTo(here);
    }
    this.#tryOnTheGround(depth);
  }

  /** A boat is not inflated, nor a ladder extended, while it is in one's hands. */
  #tryOnTheGround(depth: number) {
    const { cursor, knownActions } = this.context;
    const { here } = cursor;
    const putDown = (thing: number) => {
      const drop = knownActions.dropperOf(thing);
      return drop !== undefined && cursor.play(drop);
    };
    for (const obstacle of cursor.obstacles.in(here.state.place)) {
      const { needs, isTriedOnTheGround } = obstacle;
      if (isTriedOnTheGround || !needs.every((thing) => here.carried.includes(thing))) continue;
      obstacle.isTriedOnTheGround = true;
      for (const thing of needs) {
        if (putDown(thing) && retry(this.context, [obstacle], depth) && !this.#grounded.has(thing))
          this.#grounded.set(thing, new Set());
        cursor.backTo(here);
      }
    }
    for (const [thing, tried] of this.#grounded) {
      if (!here.carried.includes(thing) || here.carried.every((other) => tried.has(other))) continue;
      if (cursor.isOver() || cursor.lights.isDark || !putDown(thing)) continue;
      for (const other of here.carried) tried.add(other);
      this.expand(1);
      cursor.backTo(here);
    }
  }

  /** Little can be done in the dark. */
  #lightUp() {
    const { cursor, dice } = this.context;
    const { here, lights } = cursor;
    const action = lights.switches.size > 0 && dice.chance(LIGHT_UP) && lights.switchAtHand(dice, here);
    if (!action || !lights.isDark) return;
    if (cursor.send(action.command) && cursor.here.state.place !== here.state.place) cursor.backTo(here);
  }

  /** Whatever takes only one of the things in hand was made for it. */
  #noteSingularFits(outcomes: Outcome[]) {
    const { here, features } = this.context.cursor;
    if (here.carried.length < FEWEST_BURDENS) return;
    const puts = outcomes
      .flatMap(({ changes }) => changes)
      .filter(
        (fact) => features.meaningOf(fact).isParent && here.carried.includes(features.meaningOf(fact).object),
      );
    for (const fact of puts) {
      const holder = factValue(fact);
      const isAlone = puts.every((other) => other === fact || factValue(other) !== holder);
      if (isAlone && !features.portable.has(holder)) features.meaningOf(fact).isSingular = holder !== 0;
    }
  }

  /** With full hands a new thing cannot be taken, nor a narrow way passed, and either would go unnoticed. */
  #tryEmptyHanded(commands: string[]): KnownAction[] {
    const { cursor, knownActions } = this.context;
    const { game, here } = cursor;
    if (commands.length === 0 || here.carried.length === 0) return [];
    const outcomes = tryStep(game, "drop all") && !game.done ? tryActions(game, commands) : [];
    cursor.backTo(here);
    return outcomes
      .filter((outcome) => /take|exit/.test(effectOf(cursor, outcome).kind))
      .map((outcome) => Object.assign(knownActions.learn(outcome), { needsFreeHands: true }));
  }

  /** Expands the room with all its fixtures worked, as a thing in hand may go only into a furnace that is open. */
  expandOpened(): void {
    const { cursor, trimmer } = this.context;
    const { here, features } = cursor;
    const isOfFixture = (fact: Fact) => {
      const { object, isParent } = features.meaningOf(fact);
      return !isParent && !features.portable.has(object) && features.isIn(object, here.state.place.room);
    };
    for (const action of [...here.state.place.actions.values()]) {
      const { kind, changes } = action.effect;
      const before = cursor.here;
      if (kind !== "deed" || !changes.some(isOfFixture) || action.isDone(before) || !action.fits(before))
        continue;
      if (!cursor.play(action)) continue;
      const isUndoing = before.nearby.some((feature) => !cursor.here.has(feature));
      if (cursor.hasDiscovered) trimmer.trim();
      else if (isUndoing || cursor.here.state.place !== here.state.place) cursor.backTo(before);
    }
    if (cursor.here !== here && !cursor.isOver()) this.expand(1);
    cursor.backTo(here);
  }
}
