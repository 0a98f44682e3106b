import { useState } from "react";
import { remove } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { when } from "../format.js";
import { Notice } from "./notice.js";
import { StateTag } from "./state-tag.js";

const AT_FIRST = 5;

interface Item {
  link: string;
  /** Its place in the API. */
  path: string;
  title: string;
  detail: string;
  /** How it stands, in a word or two. */
  state?: string;
  updatedAt: string | number;
}

/** Things to go back to, set as a table of contents. */
export function Contents({
  title,
  items = [],
  onDeleted,
}: {
  title: string;
  items?: Item[];
  onDeleted(): void;
}) {
  const { run, error } = useAction();
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return null;
  const discard = (item: Item) =>
    confirm(`Delete ${item.title} (${item.detail})? This cannot be undone.`) &&
    run(() => remove(item.path).then(onDeleted));
  return (
    <section>
      <h2 className="rule">{title}</h2>
      <Notice>{error}</Notice>
      <ul className="contents">
        {items.slice(0, showsAll ? undefined : AT_FIRST).map((item) => (
          <li key={item.path}>
            <a href={item.link}>
              <cite>{item.title}</cite>
              <span className="quiet">{item.detail}</span>
              {item.state && <StateTag state={item.state} />}
              <span className="leader" />
              <span className="quiet">{when(item.updatedAt)}</span>
            </a>
            <button
              type="button"
              className="icon"
              aria-label={`Delete ${item.title}`}
              title="Delete"
              onClick={() => discard(item)}
            >
              <svg viewBox="0 0 20 20" aria-hidden="true">
                <path d="M6 6l8 8m0-8l-8 8" />
              </svg>
            </button>
          </li>
        ))}
      </ul>
      {items.length > AT_FIRST && (
        <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${items.length}`}
        </button>
      )}
    </section>
  );
}
