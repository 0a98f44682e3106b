import type { Game } from "../../game/index.js";
import type { Dialect } from "../dialects/dialect.js";
import { readDirections } from "../grammar/read-directions.js";
import { guessedTemplate } from "../grammar/templates.js";
import { CellMap } from "../state/cell-map.js";
import { readWords, Vocabulary } from "../vocabulary/vocabulary.js";
import { Allowance, Asker } from "./asker.js";
import { removeBookkeeping } from "./find-cells.js";
import { findPhrases } from "./find-phrases.js";
import { findThings } from "./find-things.js";
import { findWords, hasDictionary, lookupIn, textsIn } from "./find-words.js";
import type { Inquiry } from "./inquiry.js";

/** The work of learning a story's words, and its cells. */
const FOR_WORDS = 60_000_000;
const FOR_CELLS = 45_000_000;
const HEADER_SIZE = 64;

/** Learns a story's words, forms of command and cells from its replies. The game is at its first prompt. */
export function studyByAsking(game: Game, dialect: Dialect) {
  const { machine } = game;
  const start = game.snapshot();
  const prose = textsIn(machine);
  const asker = new Asker(game, new Allowance(FOR_WORDS));
  const { words, letters } = hasDictionary(machine)
    ? { words: readWords(machine, dialect.wordFlags, "", prose), letters: 0 }
    : findWords(asker, prose);
  const vocabulary = new Vocabulary(
    letters ? lookupIn(words, letters) : machine.dictionary,
    dialect.wordFlags,
    words,
  );
  const directions = readDirections(vocabulary, []);

  game.restore(start);
  const hints = dialect.asking?.readHints(asker, vocabulary);
  const { objectWords = [], partners = [], targets = {} } = hints ?? {};
  const naming = {
    vocabulary,
    objectWords,
    hasDictionary: letters === 0,
    identifier: dialect.asking?.identifier ?? null,
  };
  const thingsOf = (asker: Asker) => findThings(asker, naming, []);
  const phrases =
    hints?.phrases ??
    findPhrases(
      asker,
      vocabulary,
      thingsOf(asker).map(({ name }) => name),
    );
  const templates = phrases.map(guessedTemplate);

  game.restore(start);
  const cells = mapMemory(game, hints?.isWorld ?? (() => true));
  const provenCells = removeBookkeeping(game, cells, {
    templates,
    directions,
    thingsOf,
    allowance: new Allowance(FOR_CELLS),
    isLayoutKnown: hints !== undefined,
  });
  const inquiry: Inquiry = { letters, provenCells, objectWords, partners, targets };
  return { words, directions, templates, cells, inquiry };
}

/** Every part of dynamic memory that `isWorld` allows, less the order of objects in their holders. */
function mapMemory({ machine, story }: Game, isWorld: (address: number) => boolean) {
  const { parent, linkBytes, attributes, size } = story.objectLayout;
  const { objects } = machine;
  const cells = new CellMap(story.staticBase);
  for (let object = 1; object <= objects.count; object++) {
    cells.addAttributes(objects.entryAddress(object), attributes / 8, object);
    cells.add(objects.entryAddress(object) + parent, linkBytes, { kind: "parent", object });
  }
  const entries = story.objectBase + size;
  const isEntry = (address: number) => address >= entries && address < entries + size * objects.count;
  for (let address = HEADER_SIZE; address < story.staticBase; address++) {
    if (isEntry(address) || !isWorld(address)) continue;
    const number = (address - story.globalsAddress) / 2;
    if (Number.isInteger(number) && number >= 0 && number < 240)
      cells.add(address, 2, { kind: "global", number });
    else cells.add(address, 1, { kind: "memory" });
  }
  return cells;
}
