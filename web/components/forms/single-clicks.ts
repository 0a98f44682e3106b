const CONTROLS = "button, a, summary, label, [role=button]";
/** Some phones count no taps, so two that are this close in time and place are taken as one. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };

/**
 * Makes a double click, a double tap or a held Enter act once, on every control. The second press is dropped
 * wherever it lands, because the first may have put another control there. A control marked `data-repeats`, such as
 * a zoom button, takes every press.
 */
export function actOnSingleClicks(): void {
  let lastTap: PointerEvent | undefined;
  let isSecondTap = false;

  function drop(event: Event) {
    const control = (event.target as Element).closest?.(CONTROLS);
    if (!control || control.matches("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  function noteTap(tap: PointerEvent) {
    isSecondTap =
      tap.pointerType === "touch" &&
      lastTap !== undefined &&
      tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP.pixels;
    lastTap = tap;
  }
  // A click made by the keyboard, or passed on by a label, counts none.
  const isSecond = ({ detail }: MouseEvent) => detail > 1 || (detail === 1 && isSecondTap);
  const isTyping = ({ target }: Event) => (target as Element).matches("input, textarea, select");

  addEventListener("pointerup", noteTap, true);
  addEventListener("click", (event) => isSecond(event) && drop(event), true);
  // The second press would also take the focus from where the first put it.
  addEventListener("mousedown", (event) => event.detail > 1 && !isTyping(event) && drop(event), true);
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && drop(key), true);
}
