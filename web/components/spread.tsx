import { type ReactNode, useState } from "react";
import { usePageFocus } from "./use-page-focus.js";

interface Props {
  title: string;
  /** The right of the running head: the room, the score. */
  status: ReactNode;
  marginName: string;
  margin: ReactNode;
  /** Stays in view under the text, and under the margin on a phone. */
  foot: ReactNode;
  /** When it changes, a phone turns to the text. */
  reply?: unknown;
  children: ReactNode;
}

/** An open book: the text on the left and its notes on the right. A phone shows one side at a time. */
export function Spread({ title, status, marginName, margin, foot, reply, children }: Props) {
  const [side, setSide] = useState("text");
  const [seenReply, setSeenReply] = useState(reply);
  if (reply !== seenReply) {
    setSeenReply(reply);
    setSide("text");
  }
  const page = usePageFocus();
  const tab = (name: string, label: string) => (
    <button type="button" aria-pressed={side === name} onClick={() => setSide(name)}>
      {label}
    </button>
  );
  return (
    <main className="spread" data-side={side} ref={page} tabIndex={-1}>
      <title>{`${title} · Lanthorn`}</title>
      <header className="running-head">
        <h1>{title}</h1>
        <p>{status}</p>
      </header>
      <div className="sides">
        {tab("text", "Story")}
        {tab("margin", marginName)}
      </div>
      <div className="text-side">{children}</div>
      <div className="foot" onSubmit={() => setSide("text")}>
        {foot}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section className="margin" aria-label={marginName} tabIndex={0}>
        {margin}
      </section>
    </main>
  );
}

export function Panel({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="panel" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside && <span>{aside}</span>}
      </header>
      {children}
    </section>
  );
}
