import { type GrammarLine, isSlot } from "../../grammar/grammar.js";
import { groupWords } from "../../grammar/verb-table.js";
import type { Vocabulary } from "../../vocabulary/vocabulary.js";
import { NO_CONVENTIONS } from "../conventions.js";
import { type Dialect, NO_FIXTURES, objectCalled } from "../dialect.js";
import { readZilGrammar, wordNumber, ZIL_WORD } from "./zil-grammar.js";
import { findZilNames } from "./zil-names.js";

/** Infocom's stories, and those made with ZILF. */
export const zil: Dialect = {
  name: "zil",
  conventions: {
    ...NO_CONVENTIONS,
    prefersNearby: true,
    leavesStaleObject: true,
    asksBothObjects: true,
    charactersRunActions: true,
    standInName: /^(pseudo|that)?$/,
    looksMarkFirst: true,
  },
  wordFlags: ZIL_WORD,
  readGrammar: readZilGrammar,
  completeLines: withOptionalSlots,
  findNameLayout: findZilNames,

  findFixtures({ game, machine, vocabulary, wordings, profiles }) {
    const { objects, memory } = machine;
    const called = (noun: RegExp) => objectCalled(profiles, noun);
    // "it" is kept with all the other objects that are everywhere.
    const everpresent = [called(/^it$/), called(/^me$/)].find((object) => object && object !== game.player);
    const home = objects.parent(everpresent ?? 0);
    const numberObject = called(/^(intnum|number)$/);
    const directions = groupWords(machine, (data) => wordNumber(memory, data, ZIL_WORD.direction));
    return {
      ...NO_FIXTURES,
      directionWords: [...directions.values()].map((group) => vocabulary.typeable(group)),
      animate: wordings.find(
        ({ phrase, slots }) => /^(ask|tell|talk|attack|kill) /.test(phrase) && slots[0]?.attribute,
      )?.slots[0].attribute,
      everywhere: home ? objects.children(home).filter((object) => object !== numberObject) : [],
      numberObject,
      directionObject: called(/^(intdir|direction)$/),
      throwsAll: wordings.some(
        ({ phrase, slots }) => /^throw _ \w+ _$/.test(phrase) && slots[0].many && !/ (in|on) /.test(phrase),
      ),
    };
  },

  findShared({ machine, room, everywhere, profileOf }) {
    if (!room) return [];
    const { objects, story } = machine;
    // ZILF's library has no such "it", and keeps what rooms share in nameless holders.
    if (everywhere.length === 0) {
      const all = Array.from({ length: objects.count }, (_, index) => index + 1);
      const holders = all.filter((object) => !objects.parent(object) && !objects.name(object));
      return holders.flatMap((holder) => objects.children(holder));
    }
    // The last stories keep a room's doors and scenery in single bytes again, as version 3 does.
    const bytes = (story.version >= 5 ? objects.properties(room) : [])
      .flatMap(({ address, length }) => [...machine.borrowMemory().subarray(address, address + length)])
      .filter((byte) => byte >= 1 && byte <= objects.count);
    return [...profileOf(room).related, ...bytes].filter((other) =>
      everywhere.includes(objects.parent(other)),
    );
  },
};

/** A line cannot end in a preposition, so "stand up" has a slot that asks for an attribute set aside for it. */
function withOptionalSlots(lines: GrammarLine[], vocabulary: Vocabulary) {
  const lastSlot = (line: GrammarLine) => line.tokens.filter(isSlot).at(-1);
  const [stand, up] = ["stand", "up"].map((word) => vocabulary.find(word)?.address ?? 0);
  const standUp = lines.find(
    ({ verbs, tokens: [first] }) => verbs.includes(stand) && Array.isArray(first) && first.includes(up),
  );
  const optional = standUp && lastSlot(standUp)?.attribute;
  return lines.flatMap((line) =>
    optional && lastSlot(line)?.attribute === optional
      ? [{ ...line, tokens: line.tokens.slice(0, -1) }, line]
      : [line],
  );
}
