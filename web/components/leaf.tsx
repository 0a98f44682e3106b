import type { ReactNode } from "react";
import { Notice } from "./notice.js";
import { usePageFocus } from "./use-page-focus.js";

/** A page that is read from top to bottom. */
export function Leaf({ title, lede, children }: { title: string; lede?: ReactNode; children: ReactNode }) {
  const page = usePageFocus();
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
      <main className="waiting">
        <p role="status">Lighting the lamp…</p>
      </main>
    );
  return (
    <Leaf title="This page cannot be shown">
      <Notice onRetry={onRetry}>{error}</Notice>
    </Leaf>
  );
}
