import { actionOutcomes, type Outcome, probeCount } from "../../world/index.js";
import { Action } from "./action.js";
import { lessonOf } from "./lesson-of.js";
import type { Tidier } from "./tidier.js";
import { P } from "./tune.js";
import type { Walker } from "./walker.js";

/** Surveys aim at this many probes for each other command played. */
const SHARE = P.share ?? 1.5;
/** How new a state must be: the bar is usually at `usual`, and rises with the debt of probes up to `highest`. */
const BAR = { usual: 2, highest: P.hi ?? 200, surveysPerDoubling: 15 };
/** A trait's weight is multiplied when it has never been surveyed, and when it is about something in the room. */
const NEWS = { anywhere: 8, nearby: P.near ?? 6, question: 8 };

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class Surveyor {
  /** The command that picks a thing up, wherever it lies. */
  readonly takers = new Map<number, Action>();
  count = 0;
  #probes = 0;
  readonly #uses = new Map<string, { count: number }>();
  readonly #questions = new Set<string>();

  constructor(
    private readonly walker: Walker,
    private readonly tidier: Tidier,
  ) {}

  isDue(): boolean {
    const { here, traits, moves, probes } = this.walker;
    const { place, snapshot } = here.position;
    if (place.surveys.length === 0) return true;
    let news = place.isQuestion && !this.#questions.has(snapshot.turn.text) ? NEWS.question : 0;
    for (const trait of here.traits) {
      const surveys = place.surveys[trait.id] ?? 0;
      if (trait.surveys === 0) news += NEWS.anywhere * trait.weight;
      if (surveys === 0 && traits.isIn(trait.object, place.room) && !here.carried.includes(trait.object))
        news += NEWS.nearby * Math.sqrt(trait.weight);
      if (trait.isPaired) news += trait.weight / (1 + surveys) ** 3;
    }
    const debt = this.#probes - SHARE * (moves + probes - this.#probes);
    const doublings = (debt * this.count) / (this.#probes * BAR.surveysPerDoubling);
    return news > Math.min(BAR.highest, BAR.usual * 2 ** doublings);
  }

  /** Finds the valid actions here, and plays each one that does more than put something down. */
  survey(): void {
    const { walker } = this;
    const { here, game } = walker;
    const { place, snapshot } = here.position;
    const before = probeCount();
    const outcomes = actionOutcomes(game, { onHalt: (error) => walker.findings.noteHalt(game, error) });
    const cost = Math.max(1, probeCount() - before);
    walker.probes += cost;
    this.#probes += cost;
    this.count++;
    if (place.isQuestion) this.#questions.add(snapshot.turn.text);
    for (const trait of here.traits) {
      trait.surveys++;
      while (place.surveys.length <= trait.id) place.surveys.push(0);
      place.surveys[trait.id]++;
    }
    for (const outcome of outcomes) {
      const meanings = outcome.changes.map((fact) => walker.traits.meaningOf(fact));
      const isNews = outcome.reward > 0 || outcome.done || meanings.some(({ isCaused }) => !isCaused);
      if (!outcome.done) for (const meaning of meanings) meaning.isCaused = true;
      const action = this.#learn(outcome);
      if ((action.lesson.kind === "stow" && !isNews) || walker.isOver()) continue;
      if (walker.play(action) && walker.hasDiscovered) this.tidier.tidy();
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
      if (outcome.moved || known.to === null) known.lesson = lesson;
      return known;
    }
    const use = this.#uses.get(command) ?? { count: 0 };
    this.#uses.set(command, use);
    const action = new Action(command, lesson, use);
    actions.set(command, action);
    const { kind, takes, effects } = lesson;
    if (kind !== "take") return action;
    if (takes.some((thing) => !traits.portable.has(thing))) notable.add(action);
    if (effects.length === 1 && !this.takers.has(takes[0]))
      this.takers.set(takes[0], new Action(command, lesson, use));
    return action;
  }
}
