import type { ModelCall, Step } from "../../agents/agent.js";
import { Copy, PackedPrompt, packedCall, packingOf, unpackingCall } from "../episode/packed-prompt.js";
import { PromptPacker } from "../episode/prompt-packer.js";
import type { StoredCall, TrajectoryLine } from "./formats.js";

function storedCall(call: ModelCall) {
  const packed = packingOf(call);
  if (!packed) return call;
  const promptParts = packed.parts.map((part) =>
    part instanceof Copy ? [part.source.call, part.start, part.count] : part,
  );
  // Spreading the call would rebuild its prompt.
  const names = Object.keys(call).filter((name) => name !== "prompt") as (keyof ModelCall)[];
  return { ...Object.fromEntries(names.map((name) => [name, call[name]])), promptParts };
}

/** A line of a trajectory as it is stored. A step refers to the prompts before it, so all those must be stored too. */
export const lineText = (line: TrajectoryLine): string =>
  JSON.stringify(line.type === "step" ? { ...line, calls: line.calls.map(storedCall) } : line);

/** Copies of copies could otherwise describe a prompt larger than any memory. */
const MOST_ITEMS = 10_000_000;

/** Gives the function that reads the calls of one trajectory's steps, in order. */
export function callReader(): (calls: readonly StoredCall[], where: string) => Step["calls"] {
  const earlier: (PackedPrompt | undefined)[] = [];
  const wholePrompts = new PromptPacker();

  function read({ prompt, promptParts, ...call }: StoredCall, where: string) {
    if (!promptParts) {
      earlier.push(undefined);
      if (!Array.isArray(prompt?.messages)) throw new Error(`${where} cannot be read: a call has no prompt.`);
      return unpackingCall(call, wholePrompts.pack(prompt, call.purpose));
    }
    const parts = promptParts.map((part) => {
      if (!Array.isArray(part)) return part;
      const [number, start, count] = part;
      const source = earlier[number];
      if (source && start + count <= source.length) return new Copy(source, start, count);
      throw new Error(
        `${where} cannot be read: its prompt repeats part of call ${number}, which is missing.`,
      );
    });
    const packed = new PackedPrompt(earlier.length, parts);
    if (packed.length > MOST_ITEMS)
      throw new Error(`${where} cannot be read: its prompt has over ${MOST_ITEMS} lines.`);
    earlier.push(packed);
    return packedCall(call, packed);
  }
  return (calls, where) => calls.map((call) => read(call, where));
}
