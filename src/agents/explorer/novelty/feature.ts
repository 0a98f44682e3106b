import type { Path } from "../archive/graph.js";

/** Something about a state that can make it worth keeping: a fact, or that a thing is carried. */
export class StateFeature {
  /** Whether it also counts anew in every place. */
  isPaired = false;
  /** Whether it is that a thing is carried. */
  isHolding = false;
  /** Whether it is only that something has been said. */
  isScene = false;
  /** The shortest path to a state that has it, which so ends with the move that brings it about. */
  witness: Path | null = null;
  /** For carrying a thing: how often the way to a discovery has used the thing. */
  uses = 0;
  /** For carrying a thing: how often a delivery has set out to offer it. */
  offers = 0;

  constructor(
    readonly id: number,
    readonly weight: number,
    /** The object that it is about, or 0. */
    readonly object: number,
  ) {}
}
