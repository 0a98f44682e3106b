import type { Game } from "../../../game/index.js";
import { tryStep } from "../../../world/index.js";
import type { State } from "../archive/state.js";
import type { Cursor } from "../search/cursor.js";
import { CREDIT_IN_THE_DARK, NOVELTY, NOVELTY_BAR, PROBES_PER_MOVE } from "../tuning.js";
import type { Feature } from "./feature.js";

function isDark(game: Game) {
  if (!game.atMainPrompt) return false;
  const here = game.snapshot();
  const view = tryStep(game, "look")?.text ?? "";
  game.restore(here);
  return /\bdark|pitch black/i.test(view) && !view.includes(game.location?.name ?? "");
}

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class ExpansionLog {
  count = 0;
  #probes = 0;
  /** For a feature of something in the room: the things that were carried when it was expanded. */
  readonly #triedWith = new Map<Feature, Set<number>>();
  readonly #questions = new Set<string>();

  constructor(private readonly cursor: Cursor) {}

  /** A state in a place that has never been expanded. Such places come before all else. */
  get frontier(): State | undefined {
    const { places, archive } = this.cursor;
    for (const place of places.all) {
      const best = place.expansions.length === 0 && archive.bestIn(place);
      if (best) return best;
    }
    return undefined;
  }

  isDue(): boolean {
    const { here, work } = this.cursor;
    const { place, snapshot } = here.state;
    if (place.expansions.length === 0) return true;
    if (this.frontier) return false;
    let news = place.isQuestion && !this.#questions.has(snapshot.turn.text) ? NOVELTY.question : 0;
    for (const feature of here.features) {
      const expansions = place.expansions[feature.id] ?? 0;
      if (feature.expansions === 0) news += NOVELTY.anywhere * feature.weight;
      if (feature.isPaired) news += feature.weight ** 2 / (1 + expansions) ** 4;
    }
    for (const feature of here.nearby) {
      if (!place.expansions[feature.id]) news += NOVELTY.nearby * Math.sqrt(feature.weight);
      const tried = this.#triedWith.get(feature);
      if (feature.isPaired && here.carried.some((thing) => !tried?.has(thing)))
        news += NOVELTY.nearbyWithNewThing * feature.weight;
    }
    const debt = this.#probes - PROBES_PER_MOVE * (work - this.#probes);
    const doublings = (debt * this.count) / (this.#probes * NOVELTY_BAR.expansionsPerDoubling);
    return news > Math.min(NOVELTY_BAR.highest, NOVELTY_BAR.usual * 2 ** doublings);
  }

  /** Notes an expansion of the present state, which took so many probes. */
  record(cost: number): void {
    const { here, game } = this.cursor;
    const { place, snapshot } = here.state;
    this.#probes += cost;
    this.count++;
    if (place.isQuestion) this.#questions.add(snapshot.turn.text);
    const credit = isDark(game) ? CREDIT_IN_THE_DARK : 1;
    for (const feature of here.features) {
      feature.expansions++;
      while (place.expansions.length <= feature.id) place.expansions.push(0);
      place.expansions[feature.id] += credit;
    }
    for (const feature of here.nearby)
      this.#triedWith.set(feature, new Set([...(this.#triedWith.get(feature) ?? []), ...here.carried]));
  }
}
