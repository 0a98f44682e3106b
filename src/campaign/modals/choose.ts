import { clip } from "../../text/clip.js";
import { RuleRefusal, refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { hasSheet, keepingWounds, picked, skillsOf } from "../rules/hero/sheet.js";
import { CLASS_IDS } from "../tables/classes.js";
import type { PickKey } from "../tables/picks.js";
import { slug } from "../text.js";
import { changeablePicks, noteSwap } from "./changeable.js";
import { forgetStage, makeReady } from "./creation.js";
import {
  headingOf,
  idOf,
  labelOf,
  optionsOf,
  type PlayerDecision,
  placesLeft,
  STAGES,
} from "./decisions/decision.js";
import { decisionsFor } from "./decisions/decisions.js";
import { spellsHeld } from "./decisions/spell-decisions.js";
import { fitPicks, pick, takeRecommended, unpick } from "./picks.js";
import { assignScores, isScores } from "./scores.js";

export const RECOMMENDED = "recommended";
const MOST_IDS = 60;

/** Players know some spells by a name that the SRD leaves off. */
const WIZARDS_NAME = /(?<=^|_)(?:tashas|melfs|leomunds|tensers|evards|otilukes|ottos|rarys|mordenkainens)_/;

const SKILL_KEYS: PickKey[] = ["skill", "talent", "lore_skill"];
const SPELL_KEYS: PickKey[] = [
  "cantrip",
  "elf_cantrip",
  "tome_cantrip",
  "spell",
  "ritual",
  "secret",
  "arcanum",
];

const isCreating = (draft: Draft) => !draft.state.flags.creationCompleted;
const decisionsIn = (draft: Draft) => decisionsFor(draft.hero, isCreating(draft));

interface Meaning {
  decision: PlayerDecision;
  value: string;
}

/**
 * What an id may mean, among the values given: first by its own decision, then by a like one, since a player does
 * not say whether a skill comes from the class or the background. A bare value, as `dwarf`, will do too.
 */
function meanings(
  draft: Draft,
  id: string,
  values: (decision: PlayerDecision) => readonly string[],
): Meaning[][] {
  const all = decisionsIn(draft).flatMap((decision) =>
    values(decision).map((value) => ({ decision, value })),
  );
  const alike = (key: PickKey) => [SKILL_KEYS, SPELL_KEYS].find((keys) => keys.includes(key)) ?? [];
  return [
    all.filter(({ decision, value }) => idOf(decision, value) === id),
    all.filter(({ decision, value }) =>
      ["", ...alike(decision.key).map((key) => `${key}_`)].some((prefix) => prefix + slug(value) === id),
    ),
  ];
}

function holds({ hero }: Draft, { decision: { key }, value }: Meaning): boolean {
  if (SKILL_KEYS.includes(key)) return skillsOf(hero).some((skill) => skill === value);
  if (SPELL_KEYS.includes(key) && spellsHeld(hero).includes(value)) return true;
  return key !== "increase" && picked(hero, key).includes(value);
}

function takeBack(draft: Draft, { decision: { key }, value }: Meaning) {
  if (!changeablePicks(draft.state, key).includes(value))
    refuse(`${headingOf(key).toLowerCase()} "${value}" cannot be changed now`);
  noteSwap(draft.state, key, value);
  unpick(draft.hero, key, value);
}

function refit(draft: Draft) {
  const cut = fitPicks(draft.hero).map((key) => headingOf(key).toLowerCase());
  if (cut.length > 0) draft.tell(`Picks that no longer fit are taken back: ${cut.join(", ")}.`);
}

function take(draft: Draft, { decision, value }: Meaning) {
  draft.tell(`${headingOf(decision.key)}: ${labelOf(decision, value)}.`);
  pick(draft, decision.key, value);
}

function takeOption(draft: Draft, id: string) {
  const { hero } = draft;
  const found = meanings(draft, id, ({ values }) => values());
  const offered = ({ decision, value }: Meaning) => optionsOf(hero, decision).includes(value);
  for (const group of found) {
    const open = group.find((meaning) => placesLeft(hero, meaning.decision) > 0 && offered(meaning));
    if (open) {
      take(draft, open);
      return isCreating(draft) && refit(draft);
    }
    const held = group.find((meaning) => holds(draft, meaning));
    if (held) return draft.tell(`Already there: ${labelOf(held.decision, held.value)}.`);
    const single = group.find((meaning) => meaning.decision.count === 1 && offered(meaning));
    if (single) {
      takeBack(draft, { ...single, value: picked(hero, single.decision.key)[0] });
      take(draft, single);
      return refit(draft);
    }
  }
  const full = found.flat().find(({ decision }) => placesLeft(hero, decision) <= 0)?.decision;
  const why = full
    ? `: every ${headingOf(full.key).toLowerCase()} is chosen, so one must be dropped first`
    : "";
  refuse(`"${clip(id, 60)}" is not an open choice${why}`);
}

function drop(draft: Draft, id: string) {
  const [meaning] = meanings(draft, id, ({ key }) => picked(draft.hero, key)).flat();
  if (!meaning) refuse(`"${clip(id, 60)}" is not among the picks`);
  takeBack(draft, meaning);
  draft.tell(
    `Taken back: ${meaning.decision.key === "increase" ? "an increase" : labelOf(meaning.decision, meaning.value)}.`,
  );
  refit(draft);
}

/** Opens one decision again. */
function reopen(draft: Draft, { key }: PlayerDecision) {
  const values = changeablePicks(draft.state, key);
  if (values.length === 0) refuse(`${headingOf(key).toLowerCase()} cannot be changed now`);
  if (!isCreating(draft) && values.length > 1 && ["spell", "invocation"].includes(key))
    refuse(`name the ${key} to drop`);
  for (const value of values) unpick(draft.hero, key, value);
  if (key === "method") draft.hero.picks.score = [];
  if (key === "score") draft.hero.picks.method = [];
}

function chooseOne(draft: Draft, id: string) {
  if (id === RECOMMENDED) return takeRecommended(draft, isCreating(draft));
  if (id.startsWith("drop_")) return drop(draft, id.slice("drop_".length));
  const reopened = decisionsIn(draft).find(({ key }) => id === `change_${key}`);
  if (reopened) return reopen(draft, reopened);
  if (!isCreating(draft)) return takeOption(draft, id);

  const readyMade = CLASS_IDS.find((classId) => id === `ready_made_${classId}`);
  if (readyMade) return makeReady(draft, readyMade);
  const redone = STAGES.find((stage) => id === `redo_${stage}`);
  if (redone) return forgetStage(draft.hero, redone);
  if (!isScores(id)) return takeOption(draft, id);
  assignScores(draft, id);
  refit(draft);
}

/** What others depend on goes first. */
const FIRST = [/^(redo|change|drop)_/, /^race_/, /^(ready_made|class)_/, /^(method|background)_/, /./];
const turnOf = (id: string) => FIRST.findIndex((pattern) => pattern.test(id));

/** Tries each id, and those that were refused again for as long as others have been taken. Returns the reasons. */
function chooseAll(draft: Draft, ids: string[]): string[] {
  const refused = ids.flatMap((id) => {
    try {
      chooseOne(draft, id);
      return [];
    } catch (error) {
      if (error instanceof RuleRefusal) return [{ id, reason: error.message }];
      throw error;
    }
  });
  if (refused.length === ids.length) return refused.map(({ reason }) => reason);
  return chooseAll(
    draft,
    refused.map(({ id }) => id),
  );
}

/** Takes choice ids, separated by commas and in any order. One that is refused does not undo the others. */
export function choose(draft: Draft, list: string) {
  const given = list
    .split(/[,;]/)
    .map((id) => slug(id).replace(WIZARDS_NAME, ""))
    .filter(Boolean);
  if (given.length > MOST_IDS) refuse(`at most ${MOST_IDS} choices can be made at once`);
  if (draft.state.encounter && !draft.state.flags.levelUpInProgress) refuse("not during a fight");
  const scores = given.filter(isScores).join("_");
  const ids = [...given.filter((id) => !isScores(id) && id !== RECOMMENDED), ...(scores ? [scores] : [])];
  const apply = () => {
    const reasons = chooseAll(
      draft,
      ids.toSorted((a, b) => turnOf(a) - turnOf(b)),
    );
    if (given.includes(RECOMMENDED)) chooseOne(draft, RECOMMENDED);
    else if (reasons.length === ids.length) refuse(reasons.join("; ") || "no choice is named");
    for (const reason of reasons) draft.warnings.push(`Refused choose: ${reason}.`);
  };
  if (hasSheet(draft.hero) && !isCreating(draft)) keepingWounds(draft.hero, apply);
  else apply();
}
