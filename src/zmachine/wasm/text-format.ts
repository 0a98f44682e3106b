import type { FunctionCode } from "./binary.js";
import { type Callee, ELSE, END, Label, type Node, type Part } from "./code.js";

/** A function that returns two values, in WebAssembly's text format. */
export function printFunction(name: string, parameters: number, { locals, body }: FunctionCode): string {
  const lines = [`(func $${name} (param${" i32".repeat(parameters)}) (result i32 i32)`];
  const labels = new Map<Label, string>();
  let depth = 1;
  const print = (text: string) => lines.push("  ".repeat(depth) + text);

  const immediateOf = ({ op, immediate }: Node): string => {
    if (immediate instanceof Label) {
      if (!labels.has(immediate)) labels.set(immediate, ` $label${labels.size}`);
      return labels.get(immediate) as string;
    }
    if (op.immediate === "function") return ` $${(immediate as Callee).label}`;
    if (op.immediate === "memory") return immediate === 0 ? "" : ` offset=${immediate}`;
    if (op.immediate !== "index") return "";
    return op.name === "call_indirect" ? ` (type ${immediate})` : ` ${immediate}`;
  };
  const visit = (part: Part): void => {
    if (typeof part === "number") print(`i32.const ${part}`);
    else if (!("op" in part)) part.forEach(visit);
    else {
      const { op, operands } = part;
      visit(operands);
      if (op === END || op === ELSE) depth--;
      if (op.byte !== null) print(op.name + immediateOf(part));
      if (op.immediate === "opens" || op === ELSE) depth++;
    }
  };

  if (locals > 0) print(`(local${" i32".repeat(locals)})`);
  visit(body);
  return `${lines.join("\n")})`;
}
