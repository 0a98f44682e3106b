export type Span = string | { readonly style: "em" | "strong"; readonly spans: readonly Span[] };

/** Marks that have not been closed, and what has followed them. */
interface Opening {
  marks: string;
  spans: Span[];
}

const IN_WORD = /[\p{L}\p{N}]/u;
/** Deeper marks stay as they are. */
const DEEPEST = 8;

/** A mark opens or closes only at the edge of a word, so `2 * 3 * 4` and `snake_case_name` hold none. */
const isEdge = (inside = " ", outside = " ") => /\S/.test(inside) && !IN_WORD.test(outside);

/** The italics and bold that models write in Markdown. All else, links and HTML too, stays plain text. */
export function spansOf(text: string): Span[] {
  const open: Opening[] = [{ marks: "", spans: [] }];
  const top = () => open[open.length - 1];

  /** Gives the marks that are left over. */
  function close(given: string): string {
    let marks = given;
    while (marks && top().marks[0] === marks[0]) {
      const opening = top();
      const used = Math.min(2, marks.length, opening.marks.length);
      opening.spans = [{ style: used === 2 ? "strong" : "em", spans: opening.spans }];
      opening.marks = opening.marks.slice(used);
      marks = marks.slice(used);
      if (opening.marks) continue;
      open.pop();
      top().spans.push(...opening.spans);
    }
    return marks;
  }

  for (const { 0: piece, 1: isMark, index } of text.matchAll(/(\*+|_+)|[^*_]+/g)) {
    const [before, after] = [text[index - 1], text[index + piece.length]];
    const rest = isMark && isEdge(before, after) ? close(piece) : piece;
    const opens =
      isMark && rest === piece && piece.length <= 3 && isEdge(after, before) && open.length < DEEPEST;
    if (opens) open.push({ marks: piece, spans: [] });
    else top().spans.push(rest);
  }
  return open.flatMap(({ marks, spans }) => [marks, ...spans]);
}
