import { keyNamed } from "../../../game/index.js";
import { cleanCommand } from "./clean-command.js";

const ARROWS: Record<string, string> = { "↑": "up", "↓": "down", "←": "left", "→": "right" };

/** A key as a model may write it: `<down>`, `A<return>`, `press the down arrow`, `/escape`, `↓` or a lone sign. */
function keyIn(part: string): string | null {
  const bare = part
    .trim()
    .replace(/^([`*"']+)(.+?)\1\.?$/, "$2")
    .replace(/&lt;/g, "<")
    .replace(/&gt;/g, ">");
  const upToKey = /^[^<>]*(?:<[\w -]+>\s*)+/.exec(bare.replace(/^press /i, ""))?.[0].trim();
  const named = [...(upToKey ?? "").matchAll(/<(.*?)>/g)].map(([, name]) => keyNamed(name));
  if (upToKey && named.every(Boolean)) return upToKey;
  const name = bare.replace(/^(?:press (?:the )?|[/[])|(?: key)?[\].]?$/gi, "");
  return keyNamed(ARROWS[name] ?? name) ?? (bare.length === 1 ? bare : null);
}

/** The inputs on a line that answers a prompt for a key, or `null` if it names no key. */
export function keyPresses(line: string): string[] | null {
  const parts = line.split(";");
  if (!parts.some(keyIn)) return null;
  const inputs = parts.map((part) => keyIn(part) ?? cleanCommand(part));
  return inputs.slice(0, [...inputs, null].indexOf(null)) as string[];
}
