import type { Game } from "../../game/index.js";
import { tryStep } from "../../world/state/try-step.js";
import type { Position } from "./position.js";
import type { Trait } from "./trait.js";
import type { Walker } from "./walker.js";

/** Surveys aim at this many probes for each other command played. */
const SHARE = 2;
/** How new a state must be: the bar is usually at `usual`, and rises with the debt of probes up to `highest`. */
const BAR = { usual: 2, highest: 200, surveysPerDoubling: 15 };
/** A trait's weight is multiplied when it has never been surveyed, and when it is about something in the room. */
const NEWS = { anywhere: 8, nearby: 6, nearbyWithNewThing: 10, question: 8 };
/** A key that was brought to its door in the dark has hardly been tried. */
const CREDIT_IN_THE_DARK = 0.3;

function isDark(game: Game) {
  if (!game.atMainPrompt) return false;
  const here = game.snapshot();
  const view = tryStep(game, "look")?.text ?? "";
  game.restore(here);
  return /\bdark|pitch black/i.test(view) && !view.includes(game.location?.name ?? "");
}

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class SurveyLog {
  count = 0;
  #probes = 0;
  /** For a trait of something in the room: the things that were carried when it was surveyed. */
  readonly #triedWith = new Map<Trait, Set<number>>();
  readonly #questions = new Set<string>();

  constructor(private readonly walker: Walker) {}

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

  /** Notes a survey of the present state, which took so many probes. */
  record(cost: number): void {
    const { here, game } = this.walker;
    const { place, snapshot } = here.position;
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
  }
}
