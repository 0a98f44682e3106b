import { NO_GRAMMAR } from "../../grammar/grammar.js";
import { NO_CONVENTIONS } from "../conventions.js";
import { type Dialect, NO_FIXTURES } from "../dialect.js";

/** For a story whose tables cannot be read: it assumes nothing. */
export const general: Dialect = {
  name: "general",
  conventions: NO_CONVENTIONS,
  wordFlags: {},
  readGrammar: () => NO_GRAMMAR,
  completeLines: (lines) => lines,
  findNameLayout: () => ({
    nounProperty: 1,
    adjectiveProperty: 0,
    adjectivesIn: () => [],
    valuesBehind: () => [],
  }),
  findFixtures: () => NO_FIXTURES,
  findShared: () => [],
};
