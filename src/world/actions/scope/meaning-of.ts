import { failsToParse, parserSeesNoThing } from "../../dialects/stock-wording.js";
import { fill } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import type { Word } from "../../vocabulary/vocabulary.js";
import type { Collector } from "../listing/collector.js";

/** The parser accepts the phrase, but does not show which object it took it for. */
export const SOMETHING = 0;

/** Asks the parser what a phrase means, by examining it: an object, SOMETHING, or null for nothing in sight. */
export function meaningOf(
  phrase: string,
  model: StoryModel,
  collector: Collector,
  wordsOf: (object: number) => Word[],
) {
  const { machine } = collector.trial.game;
  if (!model.examine) return SOMETHING;
  const command = fill(model.examine, phrase);
  const result = collector.run(command);
  if (!result) return null;
  const { object, turn } = result;
  // A scene may stop the clock, and then only the reply shows a refusal.
  const isClockStopped = collector.trial.idle.get("wait")?.tookTime === false;
  const tookTime = result.tookTime || (isClockStopped && !failsToParse(turn.text));
  if (parserSeesNoThing(turn.text)) return null;
  if (!tookTime && model.examiningTakesTime) return null;
  collector.keep(command, result);

  // The rest of the turn may clear the global, or use it for something else.
  const isLeftOver = object === collector.trial.idle.get("wait")?.object;
  const words = !isLeftOver && object >= 1 && object <= machine.objects.count ? wordsOf(object) : null;
  const fits =
    words &&
    (!model.conventions.leavesStaleObject ||
      words.length === 0 ||
      words.some(({ spelling }) => phrase.includes(spelling)));
  if (!fits) return tookTime ? SOMETHING : null;
  return tookTime || !model.conventions.leavesStaleObject ? object : null;
}
