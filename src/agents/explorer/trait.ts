/** Something about a state that can make it worth keeping: a fact, or that a thing is carried. */
export class Trait {
  /** Whether it also counts anew in every place. */
  isPaired = false;
  /** How often it was an outing's mission, and how often the valid actions were sought while it held. */
  chosen = 0;
  surveys = 0;
  /** How often a tour with it found few places to go. */
  idleTours = 0;
  /** For carrying a thing: how often the way to a discovery has used the thing. */
  uses = 0;

  constructor(
    readonly id: number,
    readonly weight: number,
    /** The object that it is about, or 0. */
    readonly object: number,
  ) {}
}
