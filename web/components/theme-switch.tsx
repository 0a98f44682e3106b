import { useLayoutEffect, useState } from "react";

const KEY = "lanthorn-theme";

/** The system's theme holds until the reader chooses one. */
export function ThemeSwitch() {
  const [chosen, setChosen] = useState(() => localStorage.getItem(KEY));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? "system";
  }, [chosen]);

  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const other = isDark ? "light" : "dark";
  function choose() {
    localStorage.setItem(KEY, other);
    setChosen(other);
  }
  return (
    <button
      type="button"
      className="icon"
      onClick={choose}
      aria-label={`Use the ${other} theme`}
      title={`Use the ${other} theme`}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="7" />
        <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}
