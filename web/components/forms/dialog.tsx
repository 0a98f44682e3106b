import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // The browser starts at Close, which the first space that is typed would press. Some fields arrive late.
  const firstField = useRef<HTMLElement | null | undefined>(null);
  useEffect(() => {
    if (firstField.current) return;
    firstField.current = dialog.current?.querySelector<HTMLElement>("input, textarea, select");
    firstField.current?.focus();
  });
  // The browser's own light dismiss would take the second half of the double click that opened it.
  function closeFromBackdrop({
    target,
    currentTarget,
    detail,
    clientX,
    clientY,
  }: MouseEvent<HTMLDialogElement>) {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === currentTarget && isOutside && detail === 1) currentTarget.close();
  }
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} onMouseDown={closeFromBackdrop}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}
