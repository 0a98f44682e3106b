/** Every way in which a search saves work or keeps its list clean. Each can be switched off, to measure what it buys. */
export const PRUNING_RULES = [
  // Candidates
  "noRule",
  "deadRule",
  "notCarried",
  "notPerson",
  "heldTransfer",
  "notInside",
  "alreadyInside",
  "notListener",
  // Trial
  "sameClass",
  "sameReplies",
  "unknownSpell",
  "workLimit",
  // Loopholes
  "nothingToFetch",
  // Listing
  "tookNoTime",
  "luck",
  "refusal",
  "echo",
  "parserQuestion",
] as const;

export type PruningRule = (typeof PRUNING_RULES)[number];

/** Which rules are on. */
export type Pruning = Readonly<Record<PruningRule, boolean>>;

export const pruningWithout = (...off: PruningRule[]) =>
  Object.fromEntries(PRUNING_RULES.map((rule) => [rule, !off.includes(rule)])) as Pruning;

export const FULL_PRUNING = pruningWithout();
