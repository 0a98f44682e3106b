import type { Game } from "../../game/index.js";
import { tryStep } from "../state/try-step.js";
import { fill, type Template } from "./templates.js";

const FEWEST_VERBS = 5;
const MANY_NOUNS = 20;
const OPENING_WORDS = 5;

/** The first words of a reply, less the verb that it may repeat. */
export const replyTo = ({ parts }: Template, text = "") =>
  text
    .split(/[\s"]+/, OPENING_WORDS)
    .filter((word) => word !== parts[0].trim())
    .join(" ");

/**
 * With no grammar, each word is a guess at a verb. Most are nouns, so a very common reply is the parser's refusal, or
 * its question about what to do with the thing. Returns the guesses that get some other reply when aimed at `name`.
 */
export function dropNonVerbs(game: Game, guesses: Template[], name: string) {
  const start = game.snapshot();
  const byReply = new Map<string, Template[]>();
  const questions = new Set<Template>();
  for (const guess of guesses.filter(({ isCommon }) => !isCommon)) {
    const text = tryStep(game, fill(guess, name))?.text;
    const reply = replyTo(guess, text);
    byReply.set(reply, [...(byReply.get(reply) ?? []), guess]);
    if (text?.includes("?")) questions.add(guess);
    game.restore(start);
  }
  const groups = [...byReply.values()].sort((a, b) => b.length - a.length);
  const asked = groups.filter((group) => group.length >= MANY_NOUNS && questions.has(group[0]));
  // A magic word may pass for nonsense anywhere but in its place, so a word alone is kept.
  const refused =
    groups.find((group) => !asked.includes(group))?.filter(({ slots }) => slots.length > 0) ?? [];
  const dropped = new Set([...asked.flat(), ...refused]);
  const kept = guesses.filter((guess) => !dropped.has(guess));
  const verbs = kept.filter(({ isCommon, slots }) => !isCommon && slots.length > 0);
  return verbs.length < FEWEST_VERBS ? guesses : kept;
}
