import type { PromptSources } from "../../prompts/briefing.js";
import type { TurnOutcome } from "../turn.js";

/** Words that only the game's own dice call for. People in the story may throw dice of their own. */
const D20 =
  /\b(?:roll(?=:)|natural|nat|d20[^.\d]{0,20}?(?:shows|lands on|comes up|(?=[:=]))(?: an?)?)\W{1,3}(\d+)\b(?![ -](?:feet|foot|yard|pace|mile))/gi;
const HEROS_ROLL = /\byou(?:r)? roll(?:ed)?(?: an?| of| is)? (\d+)\b(?![ -](?:feet|foot|yard|pace|barrel))/gi;
const OF_A_TEST = /\b(?:check|save|saving throw|attack|initiative|DC|to hit)\b/i;
const OF_A_GAME = /\b(?:dice|bones|cup|table|wager|bet|pot|stakes?|gambl\w+)\b|\d and an? \d/i;
const MOST_ON_TWO_DICE = 12;
const GAINS = [
  /\byou(?: have|['’]ve)? (?:gain|earn|receive|lose|lost|regain)\w* (\d[\d,]*) (?:XP|experience|gold|gp|hit points|HP)\b/gi,
  /\byou(?: have|['’]ve|['’]re| are)? (?:now|reach\w*|advance\w* to) level (\d+)/gi,
  /\+(\d[\d,]*) ?XP\b/gi,
  /\b(?:takes?|suffers?|for) (\d+) (?:points? of )?(?:\w+ )?damage\b/gi,
];
const HYPOTHETICAL =
  /\b(?:if|when|whenever|once|unless|until|would|will|can|could|may|must|need|each|per|(?<!lands )on an?)\b|['’](?:d|ll)\b/i;
const MOST_SUMS = 4096;

const numbersIn = (texts: string[]) => texts.join(" ").match(/\d+/g)?.map(Number) ?? [];

/** A narrator may add up several blows. */
function sumsOf(amounts: number[]): Set<number> {
  const sums = new Set([0]);
  for (const amount of amounts)
    if (sums.size < MOST_SUMS) for (const sum of [...sums]) sums.add(sum + amount);
  return sums;
}

/**
 * Finds numbers that a narration gives as results, and that the dice and the rules did not produce, lately or now.
 * It takes the sentences in order, since what a character says is no claim of the narrator's.
 */
export function claimChecker(
  outcome: TurnOutcome,
  { state, recent }: Pick<PromptSources, "state" | "recent">,
) {
  const outcomes = [...recent, outcome];
  const rolled = new Set(
    outcomes.flatMap(({ rolls }) => rolls.flatMap(({ faces, total }) => [...faces, total])),
  );
  const blows = outcome.events.join(" ").match(/\d+(?= (?:\w+ )?(?:damage|hit points|HP|gp|XP))/g) ?? [];
  const happened = new Set([
    ...numbersIn(outcomes.flatMap(({ events }) => events)),
    ...sumsOf(blows.map(Number)),
    ...rolled,
    state.hero.level,
  ]);
  let quoting = false;

  return (sentence: string) => {
    const parts = sentence.split(/["“”]/);
    const own = parts.filter((_, index) => (index % 2 === 1) === quoting).join(" ");
    if (parts.length % 2 === 0) quoting = !quoting;
    if (HYPOTHETICAL.test(own)) return undefined;

    const claimed = (claim: RegExp) =>
      [...own.matchAll(claim)].map(([, number]) => Number(number.replaceAll(",", "")));
    const herosRolls = claimed(HEROS_ROLL).filter(
      (face) => OF_A_TEST.test(own) || (face > MOST_ON_TWO_DICE && !OF_A_GAME.test(own)),
    );
    if ([...claimed(D20), ...herosRolls].some((face) => !rolled.has(face)))
      return "a roll that was never made";
    return GAINS.flatMap(claimed).some((amount) => !happened.has(amount))
      ? "a gain or loss that did not happen"
      : undefined;
  };
}
