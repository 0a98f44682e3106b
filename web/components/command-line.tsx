import { type FormEvent, type KeyboardEvent, useEffect, useRef, useState } from "react";

interface Props {
  /** What has been typed is kept under this name, through a reload. */
  draftKey: string;
  label: string;
  placeholder: string;
  /** Earlier commands, oldest first, for the arrow keys. */
  history(): (string | null)[];
  /** Resolves to whether it was taken. If not, the text comes back. */
  onSend(text: string): Promise<boolean>;
  maxLength?: number;
  initial?: string;
}

export function CommandLine({
  draftKey,
  label,
  placeholder,
  history,
  onSend,
  maxLength = 500,
  initial = "",
}: Props) {
  const [text, setText] = useState(() => sessionStorage.getItem(draftKey) || initial);
  const recall = useRef({ back: 0, unsent: "" });
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => sessionStorage.setItem(draftKey, text), [draftKey, text]);
  useEffect(() => {
    // On a phone, focus would raise the keyboard over the opening text.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);

  async function submit(event: FormEvent) {
    event.preventDefault();
    recall.current.back = 0;
    setText("");
    if (!(await onSend(text))) setText((typedSince) => typedSince || text);
  }

  function browse(event: KeyboardEvent) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const earlier = history().filter((command, index, all) => command && command !== all[index + 1]);
    if (recall.current.back === 0) recall.current.unsent = text;
    const back = Math.max(0, Math.min(earlier.length, recall.current.back + step));
    recall.current.back = back;
    setText(earlier[earlier.length - back] ?? recall.current.unsent);
  }

  return (
    <form className="command-line" onSubmit={submit}>
      <input
        ref={input}
        aria-label={label}
        {...{ placeholder, maxLength }}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={browse}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        enterKeyHint="send"
      />
      <button type="submit" className="link">
        Send
      </button>
    </form>
  );
}
