import { useEffect } from "react";

const REFRESH_MS = 2000;

/** Keeps a page true: it is read again on a return to its tab, and every few seconds while `isChanging`. */
export function useRefresh(reload: () => void, isChanging = false): void {
  useEffect(() => {
    const refresh = () => document.hidden || reload();
    const timer = isChanging ? setInterval(refresh, REFRESH_MS) : undefined;
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, [reload, isChanging]);
}
