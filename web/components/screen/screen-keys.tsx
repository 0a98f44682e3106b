import { useEffect } from "react";
import type { Screen } from "../../../src/server/api-types.js";

const BUTTONS = [
  ["<up>", "↑", "Up arrow"],
  ["<down>", "↓", "Down arrow"],
  ["<left>", "←", "Left arrow"],
  ["<right>", "→", "Right arrow"],
  ["<return>", "Return"],
  ["<space>", "Space"],
  ["<delete>", "Delete"],
  ["<escape>", "Escape"],
];

/** F5, F11 and F12 are left to the browser, and the command line sends Return by itself. */
const FUNCTION_KEYS = /^F([1-46-9]|10)$/;
const MENU_KEYS = /^(Arrow\w+|Escape|Backspace)$/;

/** Keys are the story's unless they are needed where they were pressed: in a text being typed, a dialog or the map. */
function isForStory({ target, altKey, ctrlKey, metaKey }: KeyboardEvent) {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return false;
  if (target instanceof HTMLInputElement) return target.value === "" && !!target.closest(".command-line");
  return !target.closest("dialog, select, textarea, .map-pane");
}

/** The keys that have no character: from the keyboard, and as buttons for a phone. */
export function ScreenKeys({ screen, onKey }: { screen: Screen; onKey(input: string): unknown }) {
  const { keys, awaits } = screen;
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const input = `<${event.key.replace("Arrow", "").replace("Backspace", "delete").toLowerCase()}>`;
      // At a command, the arrows bring back earlier ones.
      const isOffered = FUNCTION_KEYS.test(event.key) || (awaits !== "line" && MENU_KEYS.test(event.key));
      if (!isOffered || !keys.includes(input) || !isForStory(event)) return;
      event.preventDefault();
      event.stopPropagation();
      onKey(input);
    }
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [keys, awaits, onKey]);

  return (
    <div className="screen-keys">
      {BUTTONS.filter(([input]) => keys.includes(input)).map(([input, label, name]) => (
        <button
          key={input}
          type="button"
          aria-label={name}
          data-repeats
          // The command line keeps the focus.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onKey(input)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
