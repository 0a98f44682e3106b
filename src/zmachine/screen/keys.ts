// The keys that have no character (section 3.8 of the standard). An input writes them as <name>.
import { NEWLINE } from "../text/charset.js";

const numbered = (prefix: string, from: number, count: number, firstCode: number) =>
  Array.from({ length: count }, (_, index): [string, number] => [prefix + (from + index), firstCode + index]);

/** ZSCII codes by name. */
export const KEYS = new Map<string, number>([
  ...Object.entries({ up: 129, down: 130, left: 131, right: 132 }),
  ...Object.entries({ return: NEWLINE, escape: 27, space: 32, delete: 8 }),
  ...numbered("f", 1, 12, 133),
  ...numbered("keypad", 0, 10, 145),
]);

const OTHER_NAMES = new Map(Object.entries({ enter: "return", esc: "escape", backspace: "delete" }));

/** The input for a key as Node.js or a browser names it ("up", "ArrowUp", "Enter", "F1"), or null. */
export function keyNamed(name: string): string | null {
  const plain = name.toLowerCase().replace(/^arrow[ -]?|[ -](arrow|key)$/g, "");
  const own = OTHER_NAMES.get(plain) ?? plain;
  return KEYS.has(own) ? `<${own}>` : null;
}

/** An input as runs of text, and the codes of the keys that it names. Other words in angle brackets are text. */
export function strokesOf(input: string): (string | number)[] {
  const strokes: (string | number)[] = [];
  let from = 0;
  for (const { 0: whole, 1: name, index } of input.matchAll(/<([\w -]{2,12})>/g)) {
    const code = KEYS.get(keyNamed(name)?.slice(1, -1) ?? "");
    if (code === undefined) continue;
    const text = input.slice(from, index);
    if (text.trim()) strokes.push(text);
    strokes.push(code);
    from = index + whole.length;
  }
  const rest = input.slice(from);
  return from === 0 || rest.trim() ? [...strokes, rest] : strokes;
}
