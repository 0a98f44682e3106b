export type Role = "score" | "moves" | "maxScore" | "other";

export interface ShownNumber {
  value: number;
  role: Role;
}

const NUMBER = /(?<![\w,.])-?\d+(?:,\d{3})*|(?<=[a-z]{2}[.,])\d+/gi;
const NEAR = 60;

/** Words about a number, with # in its place. The first row that fits names its role. */
const ROLES: [RegExp, Role][] = [
  [/\d:#|#:\d|\b(day|time|year|level|scale of|high(est)? score( is)?|need):? #|# more\b/i, "other"],
  [/\b(score|points): ?#|\b(scored?|earned) a total of #/i, "score"],
  [/\b(moves|turns): ?#|# (turn|move)/i, "moves"],
  [/(\bout of( a| the)?|\d( points?)? ?[(,]? ?of( a)?|\bscale of \d+ to) #/i, "maxScore"],
  [/\b(possible|maximum|max|total of)( score| total)?( of| is)? #(?!( points?)?,? out of)/i, "maxScore"],
  [/\bscored? \d+ ?\/ ?#/i, "maxScore"],
  [/\d ?\/ ?#/, "moves"],
  [/#( points?\b| ?\(?(out of|of an? (possible|maximum|total)))/i, "score"],
  [/\b(scored?|rates|rating)\b[^.\d]*#/i, "score"],
  // Inform's narrow status line has only "score/moves".
  [/(^|[^:\s]) +#\/\d+ ?$/, "score"],
];

/** The numbers in a score report or a status line, each with what the words around it say that it is. */
export function numbersIn(screen: string): ShownNumber[] {
  const text = screen.replace(/\s+/g, " ").replaceAll("#", "");
  return [...text.matchAll(NUMBER)].map(({ 0: digits, index }) => {
    const end = index + digits.length;
    const context = `${text.slice(Math.max(0, index - NEAR), index)}#${text.slice(end, end + NEAR)}`;
    return {
      value: Number(digits.replaceAll(",", "")),
      role: ROLES.find(([words]) => words.test(context))?.[1] ?? "other",
    };
  });
}

const SPEAKS_OF_SCORE = /\b(scored?|points?|rates)\b/i;
const DENIAL = /(\b(no|not|never)|n't)\b[^.\d]{0,40}\bscor(e|ing)\b/i;
/** The parser does not know the word, or play has not got that far. */
const NO_DENIAL = /["'“]score\b|\b(yet|now|so far)\b/i;

/** The score that a text reports. Without a memory cell to vouch for it, the text must call it one. */
export function statedScore(text: string): number | null {
  if (!SPEAKS_OF_SCORE.test(text)) return null;
  return numbersIn(text).find(({ role }) => role === "score")?.value ?? null;
}

export const statedMaxScore = (text: string): number | null =>
  (statedScore(text) !== null && numbersIn(text).find(({ role }) => role === "maxScore")?.value) || null;

/** The score in the report that closes a game, which follows whatever else the last turn printed. */
export function closingScore(text: string): number | null {
  const report = [...text.matchAll(/\b(you|your|final|that)\b[^.!?\n]*\b(scored?|rates)\b/gi)].at(-1);
  return report ? statedScore(text.slice(report.index)) : null;
}

/** Whether the reply to "score" says that the game keeps none. */
export const deniesScore = (reply: string): boolean => DENIAL.test(reply) && !NO_DENIAL.test(reply);

export function reportsFullScore(text: string): boolean {
  const numbers = numbersIn(text);
  const last = numbers.findLastIndex(({ role }) => role === "maxScore");
  return last > 0 && numbers[last].value > 0 && numbers[last - 1].value === numbers[last].value;
}
