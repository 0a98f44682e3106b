import {
  actionOutcomes,
  type Fact,
  factValue,
  type Outcome,
  probeCount,
  tryActions,
} from "../../world/index.js";
import { tryStep } from "../../world/state/try-step.js";
import { followUp } from "./follow-up.js";
import { lessonOf } from "./lesson-of.js";
import { makeRoomFor } from "./make-room-for.js";
import { isPlainTake, Retries } from "./retries.js";
import type { Search } from "./search.js";

/** How many surveys may lead one to another. */
const DEEPEST = 3;
/** With fewer things in hand than this, the hands are not full and a refusal of the others shows little. */
const FEWEST_BURDENS = 3;

/** Seeks the valid actions of a state, and tries them. */
export class Surveyor {
  readonly #retries: Retries;

  constructor(private readonly search: Search) {
    this.#retries = new Retries(search.walker, search.dice);
  }

  /** Finds the valid actions here, and plays each one that does more than put something down. It follows up those that change the room. */
  survey(depth = DEEPEST): void {
    const { walker, log, repertoire, tidier } = this.search;
    const { here, game } = walker;
    const before = probeCount();
    const skips = this.#retries.skipsHere();
    const takes: string[] = [];
    const outcomes = actionOutcomes(game, {
      loopholes: false,
      skip(command) {
        if (isPlainTake(command)) takes.push(command);
        return skips(command);
      },
      onHalt: (error) => walker.findings.noteHalt(game, error),
    });
    const listed = new Set(outcomes.map(({ command }) => command));
    const tooHeavy = this.#tryEmptyHanded(takes.filter((command) => !listed.has(command)));
    const cost = Math.max(1, probeCount() - before);
    walker.probes += cost;
    log.record(cost);
    this.#noteSingularFits(outcomes);
    const actions = outcomes.map((outcome) => repertoire.learn(outcome));
    for (const [index, outcome] of outcomes.entries()) {
      const meanings = outcome.changes.map((fact) => walker.traits.meaningOf(fact));
      const isNews = outcome.reward > 0 || outcome.done || meanings.some(({ isCaused }) => !isCaused);
      if (!outcome.done) for (const meaning of meanings) meaning.isCaused = true;
      const action = actions[index];
      if ((action.lesson.kind === "stow" && !isNews) || walker.isOver()) continue;
      followUp(this.search, action, depth);
      walker.backTo(here);
    }
    for (const outcome of tooHeavy) {
      const isMade = makeRoomFor(this.search, repertoire.learn(outcome));
      if (isMade && walker.hasDiscovered) tidier.tidy();
      walker.backTo(here);
    }
  }

  /** Whatever takes only one of the things in hand was made for it. */
  #noteSingularFits(outcomes: Outcome[]) {
    const { here, traits, game } = this.search.walker;
    if (game.inventory.length < FEWEST_BURDENS) return;
    const puts = outcomes
      .flatMap(({ changes }) => changes)
      .filter(
        (fact) => traits.meaningOf(fact).isParent && here.carried.includes(traits.meaningOf(fact).object),
      );
    for (const fact of puts) {
      const holder = factValue(fact);
      const isAlone = puts.every((other) => other === fact || factValue(other) !== holder);
      if (isAlone && !traits.portable.has(holder)) traits.meaningOf(fact).isSingular = holder !== 0;
    }
  }

  /** With full hands no take is valid, and a new thing would go unnoticed. */
  #tryEmptyHanded(takes: string[]): Outcome[] {
    const { game, here } = this.search.walker;
    const unknown = takes.filter((command) => !here.position.place.actions.has(command));
    if (unknown.length === 0 || here.carried.length < FEWEST_BURDENS) return [];
    const outcomes = tryStep(game, "drop all") && !game.done ? tryActions(game, unknown) : [];
    this.search.walker.backTo(here);
    return outcomes.filter((outcome) => lessonOf(this.search.walker, outcome).kind === "take");
  }

  /** Surveys the room with all its fixtures worked, as a thing in hand may go only into a furnace that is open. */
  surveyOpened(): void {
    const { walker, tidier } = this.search;
    const { here, traits } = walker;
    const isOfFixture = (fact: Fact) => {
      const { object, isParent } = traits.meaningOf(fact);
      return !isParent && !traits.portable.has(object) && traits.isIn(object, here.position.place.room);
    };
    for (const action of [...here.position.place.actions.values()]) {
      const { kind, effects } = action.lesson;
      const before = walker.here;
      if (kind !== "deed" || !effects.some(isOfFixture) || action.isDone(before) || !action.fits(before))
        continue;
      if (!walker.play(action)) continue;
      const isUndoing = before.nearby.some((trait) => !walker.here.has(trait));
      if (walker.hasDiscovered) tidier.tidy();
      else if (isUndoing || walker.here.position.place !== here.position.place) walker.backTo(before);
    }
    if (walker.here !== here && !walker.isOver()) this.survey(1);
    walker.backTo(here);
  }
}
