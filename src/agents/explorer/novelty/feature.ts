/** Something about a state that can make it worth keeping: a fact, or that a thing is carried. */
export class Feature {
  /** Whether it also counts anew in every place. */
  isPaired = false;
  /** How often it was a rollout's target, and how often the valid actions were sought while it held. */
  chosen = 0;
  expansions = 0;
  /** How often a sweep with it found few places to go. */
  idleSweeps = 0;
  /** For carrying a thing: how often the way to a discovery has used the thing. */
  uses = 0;

  constructor(
    readonly id: number,
    readonly weight: number,
    /** The object that it is about, or 0. */
    readonly object: number,
  ) {}
}
