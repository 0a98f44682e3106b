import type { Game } from "../../game/index.js";
import { tryStep } from "../state/try-step.js";
import { fill, type Template } from "./templates.js";

const FEWEST_VERBS = 5;
const OPENING = 20;

/**
 * With no grammar, each word is a guess at a verb. Most are nouns, so the commonest reply is the parser's refusal,
 * and a common question asks for the missing word. Returns the guesses that get some other reply, aimed at `name`.
 */
export function dropNonVerbs(game: Game, guesses: Template[], name: string) {
  const start = game.snapshot();
  const byReply = new Map<string, { guesses: Template[]; isQuestion: boolean }>();
  for (const guess of guesses.filter(({ isCommon }) => !isCommon)) {
    const reply = tryStep(game, fill(guess, name))?.text.replace(guess.parts[0].trim(), "") ?? "";
    const group = byReply.get(reply.slice(0, OPENING)) ?? { guesses: [], isQuestion: reply.includes("?") };
    group.guesses.push(guess);
    byReply.set(reply.slice(0, OPENING), group);
    game.restore(start);
  }
  const groups = [...byReply.values()].sort((a, b) => b.guesses.length - a.guesses.length);
  const refused = new Set(
    groups.flatMap(({ guesses, isQuestion }, rank) =>
      isQuestion && guesses.length >= 4 * FEWEST_VERBS
        ? guesses
        : // A magic word may pass for nonsense anywhere but in its place.
          guesses.filter(({ slots }) => rank === 0 && slots.length > 0),
    ),
  );
  const kept = guesses.filter((guess) => !refused.has(guess));
  return kept.filter(({ isCommon, slots }) => !isCommon && slots.length > 0).length < FEWEST_VERBS
    ? guesses
    : kept;
}
