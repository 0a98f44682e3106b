import type { ModelCall } from "../../agents/agent.js";
import type { Message } from "../../environment/index.js";

export type CallPrompt = ModelCall["prompt"];

/** A prompt is a row of items: the texts of its system prompt, then for each message its role and its texts. */
export type Item = string | { readonly role: string };

/** `count` items of an earlier prompt, from the one at `start`. */
export class Copy {
  constructor(
    readonly source: PackedPrompt,
    readonly start: number,
    readonly count: number,
  ) {}
}

/** A prompt as what is new in it, and what it repeats of earlier ones. */
export class PackedPrompt {
  readonly length: number;

  /** `call` counts the calls of the episode, from 0. */
  constructor(
    readonly call: number,
    readonly parts: readonly (Item | Copy)[],
  ) {
    this.length = parts.reduce((total: number, part) => total + (part instanceof Copy ? part.count : 1), 0);
  }

  items(): Item[] {
    const items: Item[] = [];
    // A chain of copies is as long as the episode, which is too deep for recursion.
    const waiting: (Item | Copy)[] = [new Copy(this, 0, this.length)];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      if (!(next instanceof Copy)) {
        items.push(next);
        continue;
      }
      const { source, start, count } = next;
      for (let index = source.parts.length - 1, end = source.length; end > start; index--) {
        const part = source.parts[index];
        const begin = end - (part instanceof Copy ? part.count : 1);
        const [from, to] = [Math.max(begin, start), Math.min(end, start + count)];
        if (from < to)
          waiting.push(
            part instanceof Copy ? new Copy(part.source, part.start + from - begin, to - from) : part,
          );
        end = begin;
      }
    }
    return items;
  }

  unpack(): CallPrompt {
    let system: string | undefined;
    const messages: { role: string; content: string }[] = [];
    for (const item of this.items()) {
      if (typeof item !== "string") messages.push({ content: "", ...item });
      else if (messages.length > 0) messages[messages.length - 1].content += item;
      else system = (system ?? "") + item;
    }
    return { system, messages: messages as Message[] };
  }
}

const packings = new WeakMap<ModelCall, PackedPrompt>();

/** A call whose prompt is rebuilt when it is read, so that steps take memory in proportion to their number. */
export function unpackingCall(call: Omit<ModelCall, "prompt">, packed: PackedPrompt): ModelCall {
  const prompt = { enumerable: true, get: () => packed.unpack() };
  return Object.defineProperty(call, "prompt", prompt) as ModelCall;
}

/** The same, for a prompt that is stored as it is packed, and that later ones may therefore copy from. */
export function packedCall(rest: Omit<ModelCall, "prompt">, packed: PackedPrompt): ModelCall {
  const call = unpackingCall(rest, packed);
  packings.set(call, packed);
  return call;
}

export const packingOf = (call: ModelCall) => packings.get(call);
