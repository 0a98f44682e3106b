export const number = (value: number, digits = 1) =>
  value.toLocaleString("en", { maximumFractionDigits: digits }).replace("-", "−");

export const percent = (share: number) => `${number(share * 100)}%`;

export const signed = (value: number, show: (value: number) => string = number) =>
  `${value >= 0 ? "+" : ""}${show(value)}`;

export const counted = (count: number, noun: string) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const when = (time: string | number) =>
  new Date(time).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(" · ");

export const scoreText = (score: number | null, maxScore: number | null = null) =>
  score === null ? null : `Score ${number(score)}${maxScore === null ? "" : ` of ${number(maxScore)}`}`;

export const sentenceCase = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
