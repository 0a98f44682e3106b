export type Role = "score" | "moves" | "maxScore" | "other";

export interface ShownNumber {
  value: number;
  role: Role;
}

const MAXIMUM_LEAD =
  /(\bout of( a| the)?|\d( points?)? of( a)?|\b(possible|maximum|max|total of)( score| total)?( of| is)?)\s*$/i;

function roleOf(before: string, after: string): Role {
  if (MAXIMUM_LEAD.test(before)) return "maxScore";
  if (/\b(score|points):\s*$/i.test(before)) return "score";
  if (/\b(moves|turns):\s*$|\d\s*\/\s*$/i.test(before) || /^ (turn|move)/i.test(after)) return "moves";
  return /\d:$|\b(day|time):?\s*$/i.test(before) || /^:\d/.test(after) ? "other" : "score";
}

/** The numbers in a score report or a status line, each with what the words around it say that it is. */
export const numbersIn = (screen: string): ShownNumber[] =>
  [...screen.matchAll(/-?\d+/g)].map(({ 0: digits, index }) => {
    const end = index + digits.length;
    return {
      value: Number(digits),
      role: roleOf(screen.slice(Math.max(0, index - 30), index), screen.slice(end, end + 6)),
    };
  });

export function reportsFullScore(text: string): boolean {
  const numbers = numbersIn(text);
  const last = numbers.findLastIndex(({ role }) => role === "maxScore");
  return last > 0 && numbers[last].value > 0 && numbers[last - 1].value === numbers[last].value;
}
