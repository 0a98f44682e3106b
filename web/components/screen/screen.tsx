import type { CSSProperties } from "react";
import type { Screen, Span } from "../../../src/server/api-types.js";
import { ScreenKeys } from "./screen-keys.js";

/** The story's own status line, with its clock. */
export function StatusLine({ parts }: { parts: string[] }) {
  return parts.length === 0 ? null : (
    <p className="status-line">
      {parts.map((part, index) => (
        <span key={index}>{part} </span>
      ))}
    </p>
  );
}

/** A row's spans, with the cursor's cell as one of its own. */
function cellsOf(row: Span[], cursor = -1) {
  let end = 0;
  return row.flatMap(({ text, ...style }) => {
    const start = end;
    end += text.length;
    const styles = Object.keys(style).join(" ");
    if (cursor < start || cursor >= end) return [{ start, text, styles }];
    const at = cursor - start;
    return [
      { start, text: text.slice(0, at), styles },
      { start: cursor, text: text[at], styles: `${styles} cursor` },
      { start: cursor + 1, text: text.slice(at + 1), styles },
    ].filter((piece) => piece.text !== "");
  });
}

interface Props {
  screen: Screen;
  /** Gets an input such as "<down>". */
  onKey(input: string): unknown;
  disabled?: boolean;
}

/** What a story draws above its text: a menu, a form, a box or a map, with the keys that work it. */
export function ScreenPanel({ screen, onKey, disabled }: Props) {
  const { rows, cursor } = screen;
  const columns = rows[0]?.reduce((sum, { text }) => sum + text.length, 0);
  return (
    <div className="screen">
      {rows.length > 0 && (
        <pre
          className="screen-rows"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
          tabIndex={0}
          aria-live="polite"
          style={{ "--columns": columns } as CSSProperties}
        >
          {rows.map((row, index) => (
            <span key={index}>
              {cellsOf(row, cursor?.row === index ? cursor.column : -1).map(({ start, text, styles }) => (
                <span key={start} className={styles}>
                  {text}
                </span>
              ))}
              {"\n"}
            </span>
          ))}
        </pre>
      )}
      {!disabled && screen.keys.length > 0 && <ScreenKeys screen={screen} onKey={onKey} />}
    </div>
  );
}
