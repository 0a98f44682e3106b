/** `toFixed` does the rounding, as it does in the terminal: a locale's takes 0.15 the other way. */
export const number = (value: number, digits = 1) =>
  (Number(value.toFixed(digits)) || 0).toLocaleString("en").replace("-", "−");

export function duration(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const parts = [seconds >= 60 && `${Math.floor(seconds / 60)} min`, seconds % 60 > 0 && `${seconds % 60} s`];
  return parts.filter(Boolean).join(" ");
}

export const percent = (share: number) => `${number(share * 100)}%`;

export const signed = (value: number, show: (value: number) => string = number) =>
  show(value).replace(/^(?!−)/, "+");

export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const when = (time: string | number) =>
  new Date(time).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export const scoreText = (score: number | null, maxScore: number | null = null) =>
  score === null ? null : `Score ${number(score)}${maxScore === null ? "" : ` of ${number(maxScore)}`}`;

export const sentenceCase = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
