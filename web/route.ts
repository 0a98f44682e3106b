import { useSyncExternalStore } from "react";

export const pathOf = (...parts: (string | number)[]) => `/${parts.map(encodeURIComponent).join("/")}`;

export const linkTo = (...parts: (string | number)[]) => `#${pathOf(...parts)}`;

export function goTo(...parts: (string | number)[]): void {
  location.hash = linkTo(...parts);
}

function subscribe(onChange: () => void) {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The parts of the address after "#/". All that a page shows follows from them, so a reload returns to it. */
export function useRoute(): string[] {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  try {
    return hash.slice(1).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [hash];
  }
}
