import type { Machine } from "../../../zmachine/index.js";
import type { Grammar } from "../../grammar/grammar.js";
import { findCompass, readDirections } from "../../grammar/read-directions.js";
import type { Template } from "../../grammar/templates.js";
import { isA, type Vocabulary } from "../../vocabulary/vocabulary.js";
import type { Profile } from "./profiles.js";

/** The commands, objects and attributes that have the same role in every story, under numbers of its own. */
export interface Landmarks {
  directions: string[];
  take: Template | undefined;
  examine: Template | undefined;
  walking: number | undefined;
  /** The attribute that marks characters. */
  animate: number | undefined;
  /** Objects that may be in scope anywhere. */
  everywhere: number[];
  /** The object that stands for a number in Infocom's commands. */
  numberObject: number;
  /** And the one that stands for any direction. */
  directionObject: number;
  /** Spells that the story takes as verbs, although its grammar has no lines for them. */
  spells: string[];
  /** Whether everything can be thrown at one thing, which is to drop all but that one. */
  throwsAll: boolean;
}

interface Language {
  grammar: Grammar;
  vocabulary: Vocabulary;
  wordings: Template[];
  templates: Template[];
}

/** `profiles` has object n at index n - 1. */
export function findLandmarks(
  machine: Machine,
  language: Language,
  profiles: Profile[],
  player: number | null,
): Landmarks {
  const { grammar, vocabulary, wordings, templates } = language;
  const isInform = grammar.format === "inform";
  const nounsOf = (object: number) => profiles[object - 1]?.nouns ?? [];
  const called = (noun: RegExp) =>
    1 + profiles.findIndex(({ nouns }) => nouns.some(({ spelling }) => noun.test(spelling)));

  const compass = isInform ? findCompass(machine, nounsOf) : [];
  // Infocom keeps "it" with all the other objects that are everywhere.
  const home = grammar.format === "infocom" ? machine.objects.parent(called(/^it$/) || called(/^me$/)) : 0;
  const talking = wordings.find(
    ({ phrase, slots }) => /^(ask|tell|talk|attack|kill) /.test(phrase) && slots[0]?.attribute,
  );
  const hasHiddenVerb =
    isInform && grammar.lines.some(({ verbs }) => vocabulary.typeable(verbs).length === 0);
  const spells = profiles
    .filter(({ words }) => hasHiddenVerb && words.some(({ spelling }) => spelling === "spell"))
    .flatMap(
      ({ words }) =>
        words.find((word) => !isA(word, "verb") && !/^(spell|scroll|book)/.test(word.spelling))?.spelling ??
        [],
    );
  const numberObject = called(/^(intnum|number)$/);
  return {
    directions: readDirections(machine, grammar, vocabulary, compass.map(nounsOf)),
    take: templates.find(({ phrase }) => phrase === "take _"),
    examine: templates.find(({ phrase }) => /^(examine|x|look at) _$/.test(phrase)),
    walking: wordings.find(({ phrase }) => /^(go|walk) _$/.test(phrase))?.action,
    // Inform's library declares it before its other attributes, and the player has it.
    animate: isInform
      ? ((player && machine.objects.attributes(player)[0]) ?? 0)
      : talking?.slots[0].attribute,
    everywhere: home ? machine.objects.children(home).filter((object) => object !== numberObject) : compass,
    throwsAll:
      !isInform &&
      wordings.some(
        ({ phrase, slots }) => /^throw _ \w+ _$/.test(phrase) && slots[0].many && !/ (in|on) /.test(phrase),
      ),
    numberObject,
    directionObject: isInform ? 0 : called(/^(intdir|direction)$/),
    spells,
  };
}
