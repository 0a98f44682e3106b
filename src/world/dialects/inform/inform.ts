import type { Machine } from "../../../zmachine/index.js";
import { fill } from "../../grammar/templates.js";
import { directionOf } from "../../map/directions.js";
import { tryStep } from "../../state/try-step.js";
import { isA, type Word } from "../../vocabulary/vocabulary.js";
import { NO_CONVENTIONS } from "../conventions.js";
import { type Dialect, NO_FIXTURES, objectCalled, type Survey } from "../dialect.js";
import { wantsCreature } from "../stock-wording.js";
import { INFORM_WORD, readInformGrammar } from "./inform-grammar.js";

const FIRST_OBJECT = 5;

/** Inform 5, 6 and 7, with the standard library or PunyInform. */
export const inform: Dialect = {
  name: "inform",
  conventions: {
    ...NO_CONVENTIONS,
    hasPlurals: true,
    objectsParseNames: true,
    roomsListIdleWords: true,
    pushingTransfers: true,
    sceneryRefusesAll: true,
    standInName: /^object$/,
  },
  wordFlags: INFORM_WORD,
  readGrammar: readInformGrammar,
  completeLines: (lines) => lines,
  findNameLayout: () => ({
    nounProperty: 1,
    adjectiveProperty: 0,
    adjectivesIn: () => [],
    valuesBehind: () => [],
  }),

  findFixtures(survey) {
    const { machine, profiles } = survey;
    const nounsOf = (object: number) => profiles[object - 1]?.nouns ?? [];
    // PunyInform has one object for all directions, the first after the built-in classes.
    const directionObject = /^\(directions\)$|^direction$/i.test(machine.objects.name(FIRST_OBJECT))
      ? FIRST_OBJECT
      : 0;
    const compass = directionObject ? [] : findCompass(machine, nounsOf);
    return {
      ...NO_FIXTURES,
      directionWords: compass.map(nounsOf),
      compass,
      everywhere: directionObject ? [directionObject] : compass,
      directionObject,
      animate: findAnimate(survey),
      numberObject: objectCalled(profiles, /^(intnum|number)$/),
      spells: findSpells(survey),
    };
  },

  // A number in a property may be naming a door, shared scenery or a part; it is not naming another room's lamp.
  findShared: ({ machine: { objects }, room, present, profileOf }) =>
    [room, ...present]
      .flatMap((holder) => (holder ? [...profileOf(holder).related] : []))
      .filter((object) => objects.parent(object) === 0 && objects.child(object) === 0),
};

/** The directions are the objects that share a parent with "north". */
function findCompass({ objects }: Machine, namesOf: (object: number) => Word[]) {
  const votes = new Map<number, number>();
  for (let object = 1; object <= objects.count; object++) {
    const parent = objects.parent(object);
    const isDirection = namesOf(object).some(({ spelling }) => spelling.length <= 2 && directionOf(spelling));
    if (parent && isDirection) votes.set(parent, (votes.get(parent) ?? 0) + 1);
  }
  const [best] = [...votes].sort((a, b) => b[1] - a[1]);
  return best ? objects.children(best[0]) : [];
}

/** The attribute without which the parser refuses the player as someone to speak to. The standard library's is the first. */
function findAnimate({ game, machine, wordings }: Survey) {
  const { player } = game;
  const own = player ? machine.objects.attributes(player) : [];
  const speaking = wordings.find(({ slots }) => slots.length === 1 && slots[0].kind === "creature");
  if (!player || !speaking) return own[0] ?? 0;
  const start = game.snapshot();
  const isNeeded = (attribute: number) => {
    const address = machine.objects.entryAddress(player) + (attribute >> 3);
    machine.setWord(address, machine.word(address) & ~(0x8000 >> (attribute & 7)));
    const reply = tryStep(game, fill(speaking, "me"))?.text ?? "";
    game.restore(start);
    return wantsCreature(reply);
  };
  return own.find(isNeeded) ?? own[0] ?? 0;
}

/** A story that takes an unknown verb for a spell sends it to a verb that cannot be typed. */
function findSpells({ grammar, vocabulary, profiles }: Survey) {
  if (grammar.lines.every(({ verbs }) => vocabulary.typeable(verbs).length > 0)) return [];
  const isName = (word: Word) => !isA(word, "verb") && !/^(spell|scroll|book)/.test(word.spelling);
  return profiles
    .filter(({ words }) => words.some(({ spelling }) => spelling === "spell"))
    .flatMap(({ words }) => words.find(isName)?.spelling ?? []);
}
