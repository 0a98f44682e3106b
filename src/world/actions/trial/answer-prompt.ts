import type { Screen } from "../../../game/index.js";
import { siteOf } from "../../../game/prompt-site.js";
import { routineAround, wordsNamedBy } from "../../code/outline.js";
import type { StoryModel } from "../../model/story-model.js";
import { factCell, factValue, keyOf } from "../../state/fact.js";
import { NONSENSE, tryStep } from "../../state/try-step.js";
import { wordsOf } from "../../vocabulary/spell-words.js";
import { isA } from "../../vocabulary/vocabulary.js";
import type { Collector } from "../listing/collector.js";

/** The empty input is the Return key. */
const KEYS = ["", " ", ..."ynq1234567890abcdefghijklmoprstuvwxz"];
const ODD_KEY = "~";
const ENTRIES = [..."a1myn"].map((key) => `${key}<return>`);
const ANSWERS = ["yes", "no", ..."1234567890"];

/** Tries the answers to a key prompt, a menu or a question. What they set is often a local, so a new screen counts too. */
export function answerPrompt(model: StoryModel, collector: Collector) {
  const { game, start } = collector.trial;
  if (game.screen.awaits === "field" && fillField(collector)) return;
  collector.trial.rewind();
  const isKey = game.prompt === "key";
  const mentioned = wordsOf(start.turn.text).filter((word) => {
    const known = model.vocabulary.find(word);
    return known ? !isA(known, "meta") : /^(\d+|.)$/.test(word);
  });
  // A room may read its own input and compare the words itself.
  const askers = isKey
    ? []
    : game.machine.callStack.slice(-2).map((site) => routineAround(model.outline, site));
  const sought = model.vocabulary
    .typeable(wordsNamedBy(model.outline, askers))
    .flatMap((word) => (isA(word, "meta") ? [] : word.spelling));
  const site = siteOf(game.machine);
  const screenOf = (text: string) => `${siteOf(game.machine)} ${game.upperWindow} ${text}`;
  const seen = new Set([`${keyOf([])} ${screenOf("")}`]);

  const refusal = isKey ? null : refusalOf(collector);
  const echoes = isKey ? copiesOfKey(collector) : [];

  for (const answer of isKey
    ? [ODD_KEY, ...KEYS]
    : [NONSENSE, ...new Set([...ANSWERS, ...mentioned, ...sought]), ""]) {
    const result = collector.run(answer);
    if (!result || result.turn.text === refusal) continue;
    result.changes = result.changes.filter((fact) => !echoes.includes(factCell(fact)));
    const isRefusal = siteOf(game.machine) === site && result.changes.length === 0;
    const key = `${keyOf(result.changes)} ${isRefusal || result.changes.length === 1 ? screenOf(result.turn.text) : ""}`;
    if (answer === ODD_KEY || answer === NONSENSE) {
      if (isRefusal) seen.add(key);
    } else if (!seen.has(key) && (isKey || !isRefusal || /^\d/.test(answer))) {
      seen.add(key);
      collector.add(answer, result);
    }
  }
}

/** The cells in which the story keeps the last key, whatever it then does about it. */
const copiesOfKey = (collector: Collector) =>
  (collector.run(ODD_KEY)?.changes ?? [])
    .filter((fact) => factValue(fact) === ODD_KEY.charCodeAt(0))
    .map(factCell);

/** What a question says to nonsense, if it then asks again: "Please answer yes or no." */
function refusalOf(collector: Collector) {
  const { game } = collector.trial;
  const text = collector.run(NONSENSE)?.turn.text;
  return text && !game.atMainPrompt && tryStep(game, NONSENSE)?.text === text ? text : null;
}

/** A form's field takes any text, so one entry that leads on to the next field stands for all. */
function fillField(collector: Collector) {
  const { game } = collector.trial;
  const labelOf = ({ rows, cursor }: Screen) =>
    cursor &&
    rows[cursor.row]
      ?.map(({ text }) => text)
      .join("")
      .slice(0, cursor.column);
  const label = labelOf(game.screen);
  return ENTRIES.some((entry) => {
    const result = collector.run(entry);
    if (!result || labelOf(game.screen) === label) return false;
    collector.add(entry, result);
    return true;
  });
}
