import type { CSSProperties } from "react";
import type { Book } from "../../src/server/api-types.js";
import { counted } from "../format.js";

const CLOTHS = 7;

/** The same book is always bound in the same cloth. */
const clothOf = (id: string) =>
  [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % CLOTHS;

export function Cover({ book, onOpen }: { book: Book; onOpen(book: Book): void }) {
  const [title, ...subtitle] = book.title.split(": ");
  const points = book.maxScore ? counted(book.maxScore, "point") : "";
  const style = { "--letters": Math.max(...title.split(" ").map((word) => word.length)) } as CSSProperties;
  return (
    <button
      type="button"
      className={`cover cloth-${clothOf(book.id)}`}
      data-missing={!book.installed}
      onClick={() => onOpen(book)}
    >
      <strong style={style}>{title}</strong> <em>{subtitle.join(": ")}</em>{" "}
      <small>{book.installed ? points : "To download"}</small>
    </button>
  );
}
