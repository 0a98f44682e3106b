/** The first `length` characters, less half of a surrogate pair. */
export const head = (text: string, length: number): string =>
  text.slice(0, length).replace(/\p{Surrogate}$/u, "");

/** At most `most` characters, with a mark where the text was cut. */
export const clip = (text: string, most: number): string =>
  text.length <= most ? text : most < 1 ? "" : `${head(text, most - 1)}…`;
