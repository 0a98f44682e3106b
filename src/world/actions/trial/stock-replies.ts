import type { Thing } from "../scope/thing.js";

/** A change's key, or the opening of a reply that changed nothing. */
export type Response = number | string;

const OPENING = 16;
/** How many things must be refused alike before the second object gets the blame. */
const REFUSALS = 3;
/** What is refused for its size says nothing about the next thing. */
const MISFIT = /\b(room|fit|big|large|small|heavy|full|long|wide|narrow)\b/;

/** Replies that name things differ, but mostly not in their first words. */
export const openingOf = (text: string) => text.slice(0, OPENING);

/**
 * Spares a search through all pairs of things, one second object after another, the pairs whose result is plain
 * from earlier ones. The work then grows with the number of things, not with its square.
 */
export class StockReplies {
  private readonly byFirst = new Map<Thing, { response: Response; isStock: boolean }>();
  /** Whether the present second object makes no difference to a first one; undefined until it has been tried. */
  private isOrdinary: boolean | undefined;
  private refusal: Response | undefined;
  private refusals = 0;

  nextSecond() {
    this.isOrdinary = this.refusal = undefined;
    this.refusals = 0;
  }

  record(first: Thing, response: Response, text: string) {
    const isStock = this.byFirst.get(first)?.response === response;
    this.isOrdinary = isStock && this.isOrdinary !== false;
    if (!this.byFirst.get(first)?.isStock) this.byFirst.set(first, { response, isStock });

    if (typeof response === "number" || MISFIT.test(text)) this.refusals = -Infinity;
    else if (response === this.refusal) this.refusals++;
    else this.refusals = Math.min(this.refusals, 0) + 1;
    this.refusal = response;
  }

  /** Whether this thing fares alike with every ordinary second object, and the present one is ordinary. */
  isForegone(first: Thing) {
    return this.isOrdinary === true && this.byFirst.get(first)?.isStock === true;
  }

  get secondRefusesAll() {
    return this.refusals >= REFUSALS;
  }
}
