import type { ReactNode } from "react";
import { type Span, spansOf } from "./emphasis.js";

const draw = (spans: readonly Span[]): ReactNode[] =>
  spans.map((span, index) =>
    typeof span === "string" ? span : <span.style key={index}>{draw(span.spans)}</span.style>,
  );

/** A narrator's text with its emphasis. The elements are ours; the words are only ever set as text. */
export function Narration({ text }: { text: string }) {
  return text.split(/\n\s*\n/).map((paragraph, index) => {
    if (/^\s*([-*_] ?){3,}\s*$/.test(paragraph)) return <hr key={index} />;
    const plain = paragraph.replace(/^#{1,6} +\**(.*?)\**$/gm, "**$1**").replace(/^[*-] +/gm, "• ");
    return <p key={index}>{draw(spansOf(plain))}</p>;
  });
}
