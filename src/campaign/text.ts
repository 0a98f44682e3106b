/** The form in which names are compared: "Thieves' Tools" and "thieves_tools" are one name. */
export const slug = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "");

export const titleCase = (id: string) =>
  id.replaceAll("_", " ").replace(/(?<![\w'’])(?!of )\w/g, (first) => first.toUpperCase());

export const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);

/** Finds an entry however its name is spelled, with or without an article or a plural "s". */
export function nameIndex<T extends { name: string }>(entries: readonly T[]) {
  const key = (name: string) =>
    slug(name)
      .replace(/^(the|an?)_/, "")
      .replace(/lves$/, "lf")
      .replace(/(?:(?<=ch)e)?s(?=_|$)/g, "");
  const index = new Map(entries.map((entry) => [key(entry.name), entry]));
  return (name: string) => index.get(key(name));
}

/** Replaces a name where it stands as whole words, in the same letter case. */
export function replaceName(text: string, from: string, to: string): string {
  const literal = from.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "gu"), () => to);
}
