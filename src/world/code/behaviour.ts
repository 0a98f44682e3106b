/** What a stretch of a story's code may do, and what it looks at to decide. */
export interface Behaviour {
  /** Whether it can change anything, or only prints. */
  acts: boolean;
  /** Constants that it compares the command's objects with. */
  objects: Set<number>;
  /** The attributes that it tests, 24 to a number. */
  attributes: [low: number, high: number];
  /** Whether it looks at the first, or the second, object in some way other than the two above. */
  inspects: [first: boolean, second: boolean];
  /** Constants on whose account it may act: dictionary words, topics, numbers. */
  cues: Set<number>;
  /** The actions that it hands the command on to. */
  delegates: Set<number>;
}

export const ATTRIBUTES_PER_NUMBER = 24;

export const noBehaviour = (): Behaviour => ({
  acts: false,
  objects: new Set(),
  attributes: [0, 0],
  inspects: [false, false],
  cues: new Set(),
  delegates: new Set(),
});

export function addBehaviour(into: Behaviour, from: Behaviour) {
  into.acts ||= from.acts;
  for (const side of [0, 1]) {
    into.attributes[side] |= from.attributes[side];
    into.inspects[side] ||= from.inspects[side];
  }
  for (const object of from.objects) into.objects.add(object);
  for (const cue of from.cues) into.cues.add(cue);
  for (const action of from.delegates) into.delegates.add(action);
  return into;
}

/** Behaviour for each action that some code singles out. */
export type Reactions = Map<number, Behaviour>;

/** The key of a reaction to every action that is not singled out. */
export const OTHER_ACTIONS = -1;

export function addReactions(into: Reactions, from: Reactions) {
  for (const [action, behaviour] of from) {
    into.set(action, addBehaviour(into.get(action) ?? noBehaviour(), behaviour));
  }
  return into;
}
