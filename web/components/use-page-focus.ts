import { useEffect, useRef } from "react";

/** A screen reader learns of a new page when focus moves into it. */
export function usePageFocus() {
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (!page.current?.contains(document.activeElement)) page.current?.focus({ preventScroll: true });
  }, []);
  return page;
}
