import type { Hero } from "../state.js";
import type { Outcome } from "./turn.js";

const ROLL =
  /\b(?:roll(?:s|ed)? an?|rolled|roll of|roll(?=:)|natural|nat|d20[^.\d]{0,20}?(?:shows|lands on|comes up|(?=[:=]))(?: an?)?)\W{1,3}(\d+)\b(?![ -](?:feet|foot|yard|pace|barrel))/gi;
const GAINS = [
  /\byou(?: have|['’]ve)? (?:gain|earn|receive|lose|lost|regain)\w* (\d[\d,]*) (?:XP|experience|gold|gp|hit points|HP)\b/gi,
  /\byou(?: have|['’]ve|['’]re| are)? (?:now|reach\w*|advance\w* to) level (\d+)/gi,
];
const AMOUNTS = [/\b(\d[\d,]*) ?(?:XP|experience)\b/gi, /\b(\d+) (?:points? of )?(?:\w+ )?damage\b/gi];
const HYPOTHETICAL = /\b(?:if|when|whenever|once|unless|would|on an?)\b/i;

/** Finds numbers in a sentence of narration that the dice and the rules did not produce. */
export function claimChecker({ rolls, events, route }: Outcome, hero: Hero, explaining: boolean) {
  const rolled = new Set(rolls.flatMap(({ faces, total }) => [...faces, total]));
  const told = events.join(" ").match(/\d+/g)?.map(Number) ?? [];
  const happened = new Set([...told, ...rolled, hero.level]);
  // Rules and prospects can be explained with any numbers, so long as they are not said to have happened.
  const explains = explaining || !["story", "dialogue", "combat"].includes(route.agent);

  return (sentence: string) => {
    const invents = (claim: RegExp, known: Set<number>) =>
      [...sentence.matchAll(claim)].some(([, number]) => !known.has(Number(number.replaceAll(",", ""))));
    if (explains && HYPOTHETICAL.test(sentence)) return undefined;
    if (invents(ROLL, rolled)) return "a roll that was never made";
    const claims = explains ? GAINS : [...GAINS, ...AMOUNTS];
    return claims.some((claim) => invents(claim, happened))
      ? "a gain or loss that did not happen"
      : undefined;
  };
}
