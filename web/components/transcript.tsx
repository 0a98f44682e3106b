import { memo, type ReactNode, useLayoutEffect, useRef } from "react";

/** Entries are drawn in gatherings of this many. A finished one is never drawn again, nor laid out off screen. */
const GATHERING = 25;
/** The blank pixels under the last line. */
const END_PADDING = 16;

interface GatheringProps<Entry> {
  entries: readonly Entry[];
  isLast: boolean;
  /** Far enough from the end that it may be skipped while off screen. */
  isSettled: boolean;
  /** It must keep its identity between renders. */
  render(entry: Entry, isLatest: boolean): ReactNode;
}

interface EntryProps<Entry> extends Pick<GatheringProps<Entry>, "render"> {
  entry: Entry;
  isLatest: boolean;
}

function EntryOf<Entry>({ entry, isLatest, render }: EntryProps<Entry>) {
  return render(entry, isLatest);
}

const DrawnEntry = memo(EntryOf) as typeof EntryOf;

function GatheringOf<Entry>({ entries, isLast, isSettled, render }: GatheringProps<Entry>) {
  return (
    <div className={isSettled ? "gathering settled" : "gathering"}>
      {entries.map((entry, index) => (
        <DrawnEntry key={index} {...{ entry, render }} isLatest={isLast && index === entries.length - 1} />
      ))}
    </div>
  );
}

const Gathering = memo(
  GatheringOf,
  (before, now) =>
    before.render === now.render &&
    before.isLast === now.isLast &&
    before.isSettled === now.isSettled &&
    before.entries.length === now.entries.length &&
    before.entries.every((entry, index) => entry === now.entries[index]),
) as typeof GatheringOf;

interface Props<Entry> extends Omit<GatheringProps<Entry>, "isLast" | "isSettled"> {
  /** Whether a new entry brings back a reader who has scrolled away. */
  follows?: boolean;
  before?: ReactNode;
  children?: ReactNode;
}

export function Transcript<Entry>({ entries, render, follows, before, children }: Props<Entry>) {
  const scroller = useRef<HTMLDivElement>(null);
  const latest = entries.at(-1);
  // The scroller is anchored at its end, so it follows by itself until the reader scrolls back.
  useLayoutEffect(() => {
    const pane = scroller.current;
    if (!pane || !follows || !latest) return;
    pane.scrollTop = 0;
    const gathering = [...pane.children[0].children].findLast((child) => child.matches(".gathering"));
    const entry = gathering?.lastElementChild;
    const hidden = (entry?.getBoundingClientRect().top ?? 0) - pane.getBoundingClientRect().top - 24;
    if (hidden < 0) pane.scrollTop = hidden;
  }, [latest, follows]);

  const starts = Array.from(
    { length: Math.ceil(entries.length / GATHERING) },
    (_, index) => index * GATHERING,
  );
  return (
    <div
      className="transcript"
      role="log"
      aria-label="Transcript"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
      ref={scroller}
      onScroll={({ currentTarget: pane }) => pane.toggleAttribute("data-more", pane.scrollTop < -END_PADDING)}
    >
      <div className="column">
        {before}
        {starts.map((start) => (
          <Gathering
            key={start}
            entries={entries.slice(start, start + GATHERING)}
            isLast={start === starts.at(-1)}
            isSettled={start + 2 * GATHERING < entries.length}
            render={render}
          />
        ))}
        {children}
      </div>
    </div>
  );
}
