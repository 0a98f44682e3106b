import { type ReactNode, useEffect, useRef } from "react";
import { Notice } from "./notice.js";

/** A page that is read from top to bottom. */
export function Leaf({ title, lede, children }: { title: string; lede?: ReactNode; children: ReactNode }) {
  const page = useRef<HTMLElement>(null);
  // A screen reader learns of a new page when focus moves to it.
  useEffect(() => page.current?.focus({ preventScroll: true }), []);
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <main className="leaf" ref={page} tabIndex={-1}>
      <title>{`${title} · Lanthorn`}</title>
      <header className="title-block">
        <h1>{title}</h1>
        {lede && <p>{lede}</p>}
      </header>
      {children}
    </main>
  );
}

/** Stands in for a page whose content has not come. */
export function Waiting({ error, onRetry }: { error?: string; onRetry?: () => void }) {
  if (!error)
    return (
      <main className="leaf waiting">
        <p role="status">Lighting the lamp…</p>
      </main>
    );
  return (
    <Leaf title="This page cannot be shown">
      <Notice onRetry={onRetry}>{error}</Notice>
    </Leaf>
  );
}
