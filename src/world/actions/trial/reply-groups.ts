import { withoutGuess } from "../../dialects/stock-wording.js";
import { wordsOf } from "../../vocabulary/spell-words.js";
import { isA, type Vocabulary } from "../../vocabulary/vocabulary.js";
import type { Thing } from "../scope/thing.js";

const LONGEST_GIST = 100;
const UNTRIED = "\n";

/** The first line of a reply without its nouns, so that one refusal reads the same whatever it names. */
function gistOf(text: string, vocabulary: Vocabulary) {
  const [line] = withoutGuess(text).slice(0, LONGEST_GIST).split("\n", 1);
  const isNoun = (spelling: string) => {
    const word = vocabulary.find(spelling);
    return word !== undefined && isA(word, "noun");
  };
  return wordsOf(line)
    .filter((spelling) => !isNoun(spelling))
    .join(" ");
}

/**
 * Spares a search through all pairs of things, one second object after another, most of its pairs. An action is a
 * chain of checks, so things that have had the same refusals so far are a group. If one of them gets a refusal that it
 * has had before, the present second object holds nothing new for the group; if two groups get the same refusal, the
 * second object is to blame, and holds nothing for any.
 */
export class ReplyGroups {
  private readonly refusals = new Map<Thing, string>();
  private readonly settled = new Set<string | undefined>();
  /** For the present second object, the group that first got each refusal. */
  private readonly groupOf = new Map<string, string>();
  private isSecondAtFault = false;

  constructor(private readonly vocabulary: Vocabulary) {}

  nextSecond() {
    this.groupOf.clear();
    this.isSecondAtFault = false;
    this.settled.clear();
  }

  /** Notes a reply that brought no new change. */
  record(first: Thing, reply: string) {
    const gist = gistOf(reply, this.vocabulary);
    const earlier = this.refusals.get(first) ?? UNTRIED;
    const other = this.groupOf.get(gist) ?? earlier;
    this.groupOf.set(gist, other);
    this.isSecondAtFault ||= other !== earlier && other !== UNTRIED && earlier !== UNTRIED;
    if (earlier.includes(`\n${gist}\n`)) this.settled.add(earlier);
    else this.refusals.set(first, `${earlier}${gist}\n`);
  }

  isSettled(first: Thing) {
    return this.isSecondAtFault || this.settled.has(this.refusals.get(first));
  }
}
