import type { Requirement } from "../../../world/index.js";
import type { SearchPlace } from "../archive/graph.js";
import type { ObservedState } from "../archive/state.js";
import { NOVELTY } from "../tuning.js";
import type { StateFeature } from "./feature.js";

/** Something that things can be tried on: a room, a feature of something in a room, or a thing in hand. */
export interface TrialSite {
  readonly place: SearchPlace | null;
  readonly feature: StateFeature | null;
  /** The things that were carried when it was expanded. */
  readonly tried: Set<number>;
  /** How many attempts to bring it things have failed. */
  attempts: number;
}

/** Where, and with which features, states have been expanded. A state is novel as far as it is not covered. */
export class Coverage {
  /** By place, then by feature id: how often a state was expanded there while the feature held. */
  readonly #counts = new Map<SearchPlace, number[]>();
  /** In how many places each feature has been expanded. */
  readonly #places = new Map<StateFeature, number>();
  /** By the place, or by the feature that they are about. */
  readonly sites = new Map<SearchPlace | StateFeature, TrialSite>();
  #total = 0;
  readonly #questions = new Set<string>();
  /** By place, then by a command's number: how often an expansion has tried it. */
  readonly #tries = new Map<SearchPlace, Map<number, number>>();
  /** The best score that a state has been expanded for. */
  score = -Infinity;
  /** The features that a state has been expanded for. */
  readonly chosen = new Set<StateFeature>();
  /** The requirements that have been met and expanded. */
  readonly reached = new Set<Requirement>();
  /** Each room, score and load of prizes that a delivery has expanded. */
  readonly deliveries = new Set<string>();
  /** How often a patrol has set out with a feature. */
  readonly patrols = new Map<StateFeature, number>();
  /** How often a sweep with a feature found few places to go. */
  readonly idleSweeps = new Map<StateFeature, number>();

  has(place: SearchPlace): boolean {
    return this.#counts.has(place);
  }

  count(place: SearchPlace, { id }: StateFeature): number {
    return this.#counts.get(place)?.[id] ?? 0;
  }

  placesWith(feature: StateFeature): number {
    return this.#places.get(feature) ?? 0;
  }

  triesIn(place: SearchPlace): Map<number, number> {
    const tries = this.#tries.get(place) ?? new Map<number, number>();
    this.#tries.set(place, tries);
    return tries;
  }

  noveltyOf({ state, features, nearby, carried }: ObservedState): number {
    const { place, snapshot } = state;
    const counts = this.#counts.get(place);
    if (!counts) return Infinity;
    let novelty = place.isQuestion && !this.#questions.has(snapshot.turn.text) ? NOVELTY.question : 0;
    for (const feature of features) {
      const { id, weight } = feature;
      const count = id < counts.length ? counts[id] : 0;
      if (count === 0 && !this.#places.has(feature)) novelty += NOVELTY.anywhere * weight;
      const square = (1 + count) * (1 + count);
      if (feature.isPaired) novelty += (weight * weight) / (square * square);
    }
    for (const feature of nearby) {
      if (!counts[feature.id]) novelty += NOVELTY.nearby * Math.sqrt(feature.weight);
      const tried = this.sites.get(feature)?.tried;
      if (feature.isPaired && carried.some((thing) => !tried?.has(thing)))
        novelty += NOVELTY.nearbyWithNewThing * feature.weight;
    }
    // A crossroads must not use up the expansions.
    return novelty / Math.max(1, (counts[0] * this.#counts.size) / this.#total);
  }

  /** Notes an expansion, which counts for `credit` of a whole one. */
  add({ state, features, nearby, carried }: ObservedState, credit: number): void {
    const { place, snapshot } = state;
    if (place.isQuestion) this.#questions.add(snapshot.turn.text);
    this.#total += credit;
    const counts = this.#counts.get(place) ?? [];
    this.#counts.set(place, counts);
    for (const feature of features) {
      while (counts.length <= feature.id) counts.push(0);
      if (counts[feature.id] === 0) this.#places.set(feature, this.placesWith(feature) + 1);
      counts[feature.id] += credit;
    }
    if (place.isQuestion) return;
    for (const feature of [null, ...nearby, ...features.filter(({ isHolding }) => isHolding)]) {
      let site = this.sites.get(feature ?? place);
      if (!site) {
        site = { place: feature?.isHolding ? null : place, feature, tried: new Set(), attempts: 0 };
        this.sites.set(feature ?? place, site);
      }
      if (credit === 1 || site.attempts > 2) for (const thing of carried) site.tried.add(thing);
    }
  }
}
