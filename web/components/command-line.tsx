import {
  type FormEvent,
  type KeyboardEvent,
  type Ref,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from "react";

export interface CommandField {
  typed(): string;
  write(text: string): void;
}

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
  ref?: Ref<CommandField>;
}

/** On a phone, focus would raise the keyboard over the text, so there the page takes it. */
function focusForPlay() {
  const field = matchMedia("(pointer: fine)").matches ? document.querySelector(".command-line input") : null;
  ((field ?? document.querySelector(".spread")) as HTMLElement | null)?.focus({ preventScroll: true });
}

/** Makes a move by a click, after which the player can type at once. */
export const thenType =
  <Move,>(act: (move: Move) => unknown) =>
  (move: Move) => {
    focusForPlay();
    act(move);
  };

export function CommandLine({ draftKey, label, placeholder, history, onSend, maxLength = 500, ref }: Props) {
  const recall = useRef({ back: 0, unsent: "" });
  /** What was not taken can be recalled like what was. */
  const refused = useRef<string[]>([]);
  // The field holds its own text, so that neither a key nor a command waits for a render.
  const input = useRef<HTMLInputElement>(null);
  const keepDraft = (text: string) => sessionStorage.setItem(draftKey, text);
  const typed = () => input.current?.value ?? "";
  function write(text: string) {
    if (input.current) input.current.value = text;
    keepDraft(text);
  }
  const [firstText] = useState(() => sessionStorage.getItem(draftKey) ?? "");
  useImperativeHandle(ref, () => ({ typed, write }));
  useEffect(() => {
    focusForPlay();
    // A letter that is typed after a click elsewhere on the page still belongs to the command.
    function takeTyping({ key, target, ctrlKey, metaKey, altKey }: globalThis.KeyboardEvent) {
      const isElsewhere = (target as Element).closest("input, textarea, select, dialog");
      if (/^\S$/u.test(key) && !isElsewhere && !ctrlKey && !metaKey && !altKey) input.current?.focus();
    }
    addEventListener("keydown", takeTyping);
    return () => removeEventListener("keydown", takeTyping);
  }, []);

  async function submit(event: FormEvent) {
    event.preventDefault();
    const text = typed();
    const sending = onSend(text);
    recall.current.back = 0;
    refused.current = [];
    write("");
    if (await sending) return;
    refused.current.push(text);
    write(typed() || text);
  }

  function browse(event: KeyboardEvent) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const earlier = [...history(), ...refused.current].filter(
      (command, index, all) => command && command !== all[index + 1],
    );
    if (recall.current.back === 0) recall.current.unsent = typed();
    const back = Math.max(0, Math.min(earlier.length, recall.current.back + step));
    recall.current.back = back;
    write(earlier[earlier.length - back] ?? recall.current.unsent);
  }

  return (
    <form className="command-line" onSubmit={submit}>
      <input
        ref={input}
        aria-label={label}
        {...{ placeholder, maxLength }}
        defaultValue={firstText}
        onInput={() => keepDraft(typed())}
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
