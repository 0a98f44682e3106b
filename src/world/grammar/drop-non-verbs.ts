import type { Game } from "../../game/index.js";
import { tryStep } from "../state/try-step.js";
import { fill, type Template } from "./templates.js";

const FEWEST_VERBS = 5;

/**
 * With no grammar, each word is a guess at a verb. Most are nouns, so the commonest reply is the parser's refusal.
 * Returns the guesses that get some other reply when aimed at `name`.
 */
export function dropNonVerbs(game: Game, guesses: Template[], name: string) {
  const start = game.snapshot();
  const byReply = new Map<string | undefined, Template[]>();
  for (const guess of guesses.filter(({ slots, isCommon }) => slots.length === 1 && !isCommon)) {
    const reply = tryStep(game, fill(guess, name))?.text.replace(guess.parts[0].trim(), "");
    byReply.set(reply, [...(byReply.get(reply) ?? []), guess]);
    game.restore(start);
  }
  const [refused, ...accepted] = [...byReply.values()].sort((a, b) => b.length - a.length);
  return accepted.flat().length < FEWEST_VERBS
    ? guesses
    : guesses.filter((guess) => !refused.includes(guess));
}
