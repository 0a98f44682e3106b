import type { Action } from "./environment.js";
import type { AnswerExtractor } from "./extractors.js";

export interface InvalidActionOptions {
  /** Finds the command in an action's text. Without one, the text is the command. */
  readonly answerExtractor?: AnswerExtractor;
  /** Played when there is no command; `wait` by default. With `null` the game does not move. */
  readonly advanceOnInvalid?: string | null;
  /** The reminder that then comes before the game's reply. */
  readonly invalidActionObservation?: string;
  /** What the history then shows; `[invalid action]` by default. With `null`, the text as it came. */
  readonly invalidActionText?: string | null;
}

export interface ResolvedAction {
  /** What to play, if anything. */
  readonly command: string | null;
  /** What the history shows. */
  readonly shown: string;
  /** What to put before the reply; `null` for a valid action. */
  readonly reminder: string | null;
}

const REMINDER = "Your reply held no command in the expected format, so the turn was lost.";

/** Decides what an action plays, so that text with no command in it never reaches the game. */
export function resolveAction(action: Action, options: InvalidActionOptions): ResolvedAction {
  if (typeof action?.text !== "string")
    throw new TypeError('An action is an object such as { text: "north" }.');
  const { answerExtractor, advanceOnInvalid = "wait", invalidActionText = "[invalid action]" } = options;
  const command = action.invalid ? null : answerExtractor ? answerExtractor(action.text) : action.text;
  if (typeof command === "string") return { command, shown: command, reminder: null };
  return {
    command: advanceOnInvalid,
    shown: invalidActionText ?? action.text,
    reminder: options.invalidActionObservation ?? REMINDER,
  };
}
