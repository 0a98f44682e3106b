import type { Game } from "../../game/index.js";
import {
  actionOutcomes,
  type Fact,
  factValue,
  type Outcome,
  probeCount,
  tryActions,
} from "../../world/index.js";
import { tryStep } from "../../world/state/try-step.js";
import { Action } from "./action.js";
import type { Dice } from "./dice.js";
import { lessonOf } from "./lesson-of.js";
import { makeRoomFor } from "./make-room-for.js";
import type { Position } from "./position.js";
import { isPlainTake, Retries } from "./retries.js";
import type { Tidier } from "./tidier.js";
import type { Trait } from "./traits.js";
import type { Walker } from "./walker.js";

/** Surveys aim at this many probes for each other command played. */
const SHARE = 2;
/** How new a state must be: the bar is usually at `usual`, and rises with the debt of probes up to `highest`. */
const BAR = { usual: 2, highest: 200, surveysPerDoubling: 15 };
/** A trait's weight is multiplied when it has never been surveyed, and when it is about something in the room. */
const NEWS = { anywhere: 8, nearby: 6, nearbyWithNewThing: 10, question: 8 };

const DEEPEST = 3;
const FEWEST_BURDENS = 3;
/** A key that was brought to its door in the dark has hardly been tried. */
const CREDIT_IN_THE_DARK = 0.3;
/** Digging, chopping and waiting may show their worth only after several turns. */
const MOST_REPEATS = 12;

function isDark(game: Game) {
  if (!game.atMainPrompt) return false;
  const here = game.snapshot();
  const view = tryStep(game, "look")?.text ?? "";
  game.restore(here);
  return /\bdark|pitch black/i.test(view) && !view.includes(game.location?.name ?? "");
}

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class Surveyor {
  /** The command that picks a thing up, wherever it lies. */
  readonly #takers = new Map<number, Action>();
  count = 0;
  #probes = 0;
  readonly #retries: Retries;
  readonly #uses = new Map<string, { count: number }>();
  /** For a trait of something in the room: the things that were carried when it was surveyed. */
  readonly #triedWith = new Map<Trait, Set<number>>();
  readonly #questions = new Set<string>();

  constructor(
    private readonly walker: Walker,
    private readonly tidier: Tidier,
    private readonly dice: Dice,
  ) {
    this.#retries = new Retries(walker, dice);
  }

  /** The commands that pick up what lies in the room, and that have been valid only elsewhere. */
  takersHere(): Action[] {
    const { here, game } = this.walker;
    const { room, actions } = here.position.place;
    return (room ? game.machine.objects.children(room) : [])
      .flatMap((thing) => this.#takers.get(thing) ?? [])
      .filter(({ command }) => actions.get(command)?.lesson.kind !== "take");
  }

  /** A position in a place that has never been surveyed. Such places come before all else. */
  get frontier(): Position | undefined {
    const { places, archive } = this.walker;
    for (const place of places.all) {
      const best = place.surveys.length === 0 && archive.bestIn(place);
      if (best) return best;
    }
    return undefined;
  }

  isDue(): boolean {
    const { here, work } = this.walker;
    const { place, snapshot } = here.position;
    if (place.surveys.length === 0) return true;
    if (this.frontier) return false;
    let news = place.isQuestion && !this.#questions.has(snapshot.turn.text) ? NEWS.question : 0;
    for (const trait of here.traits) {
      const surveys = place.surveys[trait.id] ?? 0;
      if (trait.surveys === 0) news += NEWS.anywhere * trait.weight;

      if (trait.isPaired) news += trait.weight ** 2 / (1 + surveys) ** 4;
    }
    for (const trait of here.nearby) {
      if (!place.surveys[trait.id]) news += NEWS.nearby * Math.sqrt(trait.weight);
      const tried = this.#triedWith.get(trait);
      if (trait.isPaired && here.carried.some((thing) => !tried?.has(thing)))
        news += NEWS.nearbyWithNewThing * trait.weight;
    }
    const debt = this.#probes - SHARE * (work - this.#probes);
    const doublings = (debt * this.count) / (this.#probes * BAR.surveysPerDoubling);
    return news > Math.min(BAR.highest, BAR.usual * 2 ** doublings);
  }

  /** Finds the valid actions here, and plays each one that does more than put something down. It follows up those that change the room. */
  survey(depth = DEEPEST): void {
    const { walker } = this;
    const { here, game } = walker;
    const { place, snapshot } = here.position;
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
    this.#probes += cost;
    this.count++;
    if (place.isQuestion) this.#questions.add(snapshot.turn.text);
    const credit = isDark(game) ? CREDIT_IN_THE_DARK : 1;
    for (const trait of here.traits) {
      trait.surveys++;
      while (place.surveys.length <= trait.id) place.surveys.push(0);
      place.surveys[trait.id] += credit;
    }
    for (const trait of here.nearby)
      this.#triedWith.set(trait, new Set([...(this.#triedWith.get(trait) ?? []), ...here.carried]));
    this.#noteSingularFits(outcomes);
    const actions = outcomes.map((outcome) => this.#learn(outcome));
    for (const [index, outcome] of outcomes.entries()) {
      const meanings = outcome.changes.map((fact) => walker.traits.meaningOf(fact));
      const isNews = outcome.reward > 0 || outcome.done || meanings.some(({ isCaused }) => !isCaused);
      if (!outcome.done) for (const meaning of meanings) meaning.isCaused = true;
      const action = actions[index];
      if ((action.lesson.kind === "stow" && !isNews) || walker.isOver()) continue;
      this.#followUp(action, depth);
      walker.backTo(here);
    }
    for (const outcome of tooHeavy) {
      const isMade = makeRoomFor({ walker, dice: this.dice }, this.#learn(outcome));
      if (isMade && walker.hasDiscovered) this.tidier.tidy();
      walker.backTo(here);
    }
  }

  /** Whatever takes only one of the things in hand was made for it. */
  #noteSingularFits(outcomes: Outcome[]) {
    const { here, traits, game } = this.walker;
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
    const { game, here } = this.walker;
    const unknown = takes.filter((command) => !here.position.place.actions.has(command));
    if (unknown.length === 0 || here.carried.length < FEWEST_BURDENS) return [];
    const outcomes = tryStep(game, "drop all") && !game.done ? tryActions(game, unknown) : [];
    this.walker.backTo(here);
    return outcomes.filter((outcome) => lessonOf(this.walker, outcome).kind === "take");
  }

  /** Surveys the room with all its fixtures worked, as a thing in hand may go only into a furnace that is open. */
  surveyOpened(): void {
    const { walker } = this;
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
      if (walker.hasDiscovered) this.tidier.tidy();
      else if (isUndoing || walker.here.position.place !== here.position.place) walker.backTo(before);
    }
    if (walker.here !== here && !walker.isOver()) this.survey(1);
    walker.backTo(here);
  }

  /** Plays an action for as long as it brings something new, and surveys what it changes in the room. */
  #followUp(action: Action, depth: number) {
    const { walker } = this;
    const { here } = walker;
    for (let repeats = 0; repeats < MOST_REPEATS && walker.play(action); repeats++) {
      if (walker.hasDiscovered) return this.tidier.tidy();
      if (walker.here.position.place !== here.position.place) return;
      const { isFresh } = walker;
      const changesRoom = walker.here.nearby.some((trait) => !here.has(trait));
      if (repeats === 0 && depth > 0 && changesRoom && this.isDue()) this.survey(depth - 1);
      if (action.lesson.kind === "stow") return this.#operate(action, depth);
      if (!isFresh || action.lesson.kind !== "deed") return;
    }
  }

  /** Something has just been put into another thing: shuts that, turns it on, and whatever else it is known to do. */
  #operate({ lesson }: Action, depth: number) {
    const { walker } = this;
    const { here, traits } = walker;
    const holders = lesson.effects
      .filter((fact) => traits.meaningOf(fact).isParent)
      .map(factValue)
      .filter(Boolean);
    for (const action of [...here.position.place.actions.values()]) {
      const { kind, effects } = action.lesson;
      if (kind !== "deed" || !effects.some((fact) => holders.includes(traits.meaningOf(fact).object)))
        continue;
      if (!action.fits(here) || !walker.play(action)) continue;
      if (walker.hasDiscovered) this.tidier.tidy();
      else if (depth > 0 && walker.isFresh && this.isDue()) this.survey(0);
      walker.backTo(here);
    }
  }

  #learn(outcome: Outcome): Action {
    const { here, traits } = this.walker;
    const { actions, notable } = here.position.place;
    const { command } = outcome;
    const lesson = lessonOf(this.walker, outcome);
    const known = actions.get(command);
    if (known) {
      // "Take key" must stay the way to get the key, though here it only moves it from a bag to the hand.
      const isLesser = known.to !== null || (known.lesson.kind === "take" && lesson.kind !== "take");
      if (outcome.moved || !isLesser) known.lesson = lesson;
      return known;
    }
    const use = this.#uses.get(command) ?? { count: 0 };
    this.#uses.set(command, use);
    const action = new Action(command, lesson, use);
    actions.set(command, action);
    const { kind, takes, effects } = lesson;
    if (kind !== "take") return action;
    if (takes.some((thing) => !traits.portable.has(thing))) notable.add(action);
    if (effects.length === 1 && !this.#takers.has(takes[0]))
      this.#takers.set(takes[0], new Action(command, lesson, use));
    return action;
  }
}
