import { COMMON_PHRASES, COMMON_VERBS, TRANSITIVE_META_WORDS } from "../vocabulary/common-words.js";
import { isA, type Vocabulary, type Word } from "../vocabulary/vocabulary.js";
import { type GrammarLine, isSlot, type Slot } from "./grammar.js";

/** One wording of an action. */
export interface Template {
  /** The words, with `_` for each slot. */
  phrase: string;
  /** The text before, between and after the slots. */
  parts: string[];
  slots: Slot[];
  /** UNKNOWN_ACTION where the story has no grammar to say. */
  action: number;
  reversed: boolean;
  /** Whether every slot takes an object at hand. */
  hasPlainSlots: boolean;
  /** The object of the action that may be a topic, a number or a far thing. */
  openSide: number;
  isAboutTopic: boolean;
  takesDirection: boolean;
  isTakingFrom: boolean;
  isPutting: boolean;
  isSpeaking: boolean;
  isCommon: boolean;
  /** Of two objects, the one that the player has to be able to carry: the tool, or what is put or thrown. */
  carriedSide: number;
  /** The object that is spoken to or handed something; -1 for neither. */
  personSide: number;
  /** Wordings of the same action whose first object may be `all`. */
  withAll: Template[];
}

const UNKNOWN_ACTION = -2;
const CARRYING = /^(put|drop|throw|give|show|feed|sell|offer|empty|pour|wave|swing) _ \w+ _$|^push _ to _$/;
const TO_PERSON = /^(give|show|sell|offer|pay|feed) _ to _$|^buy _ from _$/;
const PERSON_FIRST = /^(ask|tell) _ (about|for) _$|^(give|show|sell|offer|pay|feed) _ _$/;
const OUT_OF_WORLD = /^[^_]* (option|mode)$|^(hints?|clue) |^(about|info|instructions|licen[cs]e)$/;
const MOST_WORDINGS = 64;

function makeTemplate(phrase: string, slots: Slot[], action: number, reversed = false): Template {
  const open = slots.findIndex(({ kind }) => kind !== "object" && kind !== "creature");
  const creature = slots.findIndex(({ kind }) => kind === "creature");
  const person = PERSON_FIRST.test(phrase) ? 0 : TO_PERSON.test(phrase) ? 1 : creature;
  return {
    personSide: person >= 0 && reversed ? 1 - person : person,
    withAll: [],
    phrase,
    parts: phrase.split("_"),
    slots,
    action,
    reversed,
    hasPlainSlots: open < 0,
    openSide: open < 0 ? Math.max(slots.length - 1, 0) : reversed ? 1 - open : open,
    isAboutTopic: /(about|for) _$|^(say|answer|tell|look up) /.test(phrase),
    isCommon: PHRASE_RANKS.has(phrase),
    carriedSide:
      slots.length < 2 || open >= 0 ? -1 : / with _$/.test(phrase) ? 1 : CARRYING.test(phrase) ? 0 : -1,
    isSpeaking: /^(say|answer|reply|incant|chant)$/.test(phrase),
    isPutting: /^(put|push) _ (in|on|to) _$/.test(phrase),
    isTakingFrom: /^(take|get|remove|pour) _ (from|off|out of) _$/.test(phrase),
    takesDirection: /^push _ (to )?_$/.test(phrase),
  };
}

export const fill = ({ parts }: Pick<Template, "parts">, first = "", second = "") =>
  parts.length === 1
    ? parts[0]
    : parts.length === 2
      ? parts[0] + first + parts[1]
      : parts[0] + first + parts[1] + second + parts[2];

/** As `fill`, with the objects in the action's order and not the wording's. */
export const fillObjects = (wording: Template, first?: string, second?: string) =>
  wording.reversed ? fill(wording, second, first) : fill(wording, first, second);

const PHRASE_RANKS = new Map(COMMON_PHRASES.map((phrase, rank) => [phrase, rank]));

/** Lower is more natural: a common phrase, then few words, then a common verb, then not an abbreviation. */
function rank(phrase: string) {
  const words = phrase.split(" ");
  const verb = COMMON_VERBS.indexOf(words[0]);
  const verbRank = verb >= 0 ? verb : 100 + (words[0].length < 3 ? 50 : words[0].length);
  return PHRASE_RANKS.get(phrase) ?? 1000 * words.length + verbRank;
}

/** The most natural wording of each line of the grammar that is about the world, most natural first. */
export function readTemplates(lines: GrammarLine[], vocabulary: Vocabulary): Template[] {
  const verbsOf = (line: GrammarLine) => vocabulary.typeable(line.verbs);
  const isMeta = (word: Word) => isA(word, "meta");
  // "save the princess" and "help the monk" are not the "save" and "help" that we mean.
  const isAboutWorld = ({ spelling }: Word, slots: Slot[]) =>
    slots.length > 0 && TRANSITIVE_META_WORDS.includes(spelling);
  const isMetaLine = (line: GrammarLine) =>
    line.tokens.length === 0 && !vocabulary.flagsMeta
      ? verbsOf(line).some(isMeta)
      : verbsOf(line).length > 0 &&
        verbsOf(line).every((verb) => isMeta(verb) && !isAboutWorld(verb, line.tokens.filter(isSlot)));
  const metaActions = new Set(
    lines.filter((line) => line.tokens.length === 0 && isMetaLine(line)).map((line) => line.action),
  );

  const templates = lines.flatMap((line) => {
    const slots = line.tokens.filter(isSlot);
    if (isMetaLine(line) || (metaActions.has(line.action) && slots.length === 0) || slots.length > 2)
      return [];
    let phrases = verbsOf(line)
      .filter((verb) => !isMeta(verb) || slots.length > 0)
      .map(({ spelling }) => spelling);
    for (const token of line.tokens) {
      const words = isSlot(token) ? ["_"] : vocabulary.typeable(token).map(({ spelling }) => spelling);
      phrases = phrases.flatMap((phrase) => words.map((word) => `${phrase} ${word}`)).slice(0, MOST_WORDINGS);
    }
    const [phrase] = phrases.sort((a, b) => rank(a) - rank(b));
    return phrase && !OUT_OF_WORLD.test(phrase)
      ? [makeTemplate(phrase, slots, line.action, line.reversed)]
      : [];
  });
  return templates.sort((a, b) => Number(a.reversed) - Number(b.reversed) || rank(a.phrase) - rank(b.phrase));
}

/** One template for each action and kinds of slots. */
export function distinctTemplates(templates: Template[]) {
  // Inform has one routine that lets only directions into a slot, and directions are tried by themselves.
  const onlyDirections = templates.find(
    ({ phrase, slots }) => phrase === "go _" && slots[0].kind === "object",
  )?.slots[0].routine;
  const worthwhile = templates.filter(
    ({ slots }) => !onlyDirections || slots.length !== 1 || slots[0].routine !== onlyDirections,
  );
  const groups = new Map<string, Template[]>();
  for (const template of worthwhile) {
    const { action, slots, reversed } = template;
    const kinds = slots.map(
      ({ kind, routine }) => `${kind === "creature" ? "object" : kind}${routine ?? ""}`,
    );
    const key = `${action} ${reversed ? kinds.reverse() : kinds}`;
    groups.set(key, [...(groups.get(key) ?? []), template]);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    withAll: [
      ...group.filter((wording) => firstSlot(wording)?.many).slice(0, 1),
      ...swappedWithAll(group[0], templates),
    ],
  }));
}

export const firstSlot = ({ slots, reversed }: Template) => slots.at(reversed ? 1 : 0);

/** Infocom's "throw troll all" is an action of its own, which swaps its objects. */
function swappedWithAll({ phrase }: Template, templates: Template[]) {
  const swapped = phrase.replace(/ _ (at|to) _$/, " _ _");
  const wording = templates.find((other) => other.phrase === swapped && other.slots[1]?.many);
  return wording && swapped !== phrase ? [{ ...wording, reversed: true }] : [];
}

/** A wording of a story that has no grammar to say what its slots take. */
export const guessedTemplate = (phrase: string) =>
  makeTemplate(
    phrase,
    Array.from(phrase.matchAll(/_/g), () => ({ kind: "object" })),
    UNKNOWN_ACTION,
  );
