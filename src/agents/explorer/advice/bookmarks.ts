import type { Path } from "../archive/graph.js";
import { commandsOf } from "../archive/state.js";

/** Labels for the states that the model may start from. They are kept as commands, so they outlive the search. */
export class Bookmarks {
  readonly #commands = new Map<string, string[]>();
  #fresh: Record<string, string[]> = {};

  get(label: string): string[] | undefined {
    return this.#commands.get(label);
  }

  /** Labels the end of a path: `e3` is the third event, and `p3` the third plan. */
  add(kind: "e" | "p", path: Path | null): string {
    const label = `${kind}${[...this.#commands.keys()].filter((known) => known[0] === kind).length + 1}`;
    this.#fresh[label] = commandsOf(path);
    this.#commands.set(label, this.#fresh[label]);
    return label;
  }

  /** Those added since the last call. */
  takeFresh(): Record<string, string[]> {
    const fresh = this.#fresh;
    this.#fresh = {};
    return fresh;
  }

  adopt(labels: Record<string, string[]>): void {
    for (const [label, commands] of Object.entries(labels)) this.#commands.set(label, commands);
  }
}
