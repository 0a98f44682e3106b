/** How a routine's evaluation stack is kept in JavaScript. An empty one yields 0: released stories pop it. */
export interface EvaluationStack {
  /** The depth at the instruction being written; always 0 where it is not known until the code runs. */
  depth: number;
  push(value: string): string;
  pop(operand: number, lines: string[]): string;
  top(): string;
  setTop(value: string): string;
  /** A statement that leaves the depth in `depth`, for a frame. */
  noteDepth(): string;
  /** Declarations, which take the initial content from `values`, after the locals. */
  declare(localCount: number): string[];
  /** Expressions for a frame: its values after the locals, and its depth. */
  save(): { values: string[]; depth: string };
}

/** One variable a word. It needs every path to an instruction to arrive with the same depth. */
export class SlotStack implements EvaluationStack {
  private slots: number;

  constructor(
    public depth: number,
    private readonly initialDepth = depth,
  ) {
    this.slots = depth;
  }

  push(value: string): string {
    this.slots = Math.max(this.slots, this.depth + 1);
    return `s${this.depth++} = ${value};`;
  }

  pop(): string {
    return this.depth === 0 ? "0" : `s${--this.depth}`;
  }

  top(): string {
    return this.depth === 0 ? "0" : `s${this.depth - 1}`;
  }

  setTop(value: string): string {
    return this.depth === 0 ? "" : `s${this.depth - 1} = ${value};`;
  }

  noteDepth(): string {
    return this.depth === 0 ? "" : `depth = ${this.depth}; `;
  }

  declare(localCount: number): string[] {
    const initial = (slot: number) => (slot < this.initialDepth ? `values[${localCount + slot}]` : "0");
    return ["depth = 0", ...this.save().values.map((name, slot) => `${name} = ${initial(slot)}`)];
  }

  save() {
    return { values: Array.from({ length: this.slots }, (_, slot) => `s${slot}`), depth: "depth" };
  }
}

/** An array, for the few routines that push in a loop or leave words behind on some paths. */
export class ArrayStack implements EvaluationStack {
  depth = 0;

  constructor(private readonly resumed: boolean) {}

  push(value: string): string {
    return `push(stack, ${value});`;
  }

  pop(operand: number, lines: string[]): string {
    lines.push(`p${operand} = stack.pop() ?? 0;`);
    return `p${operand}`;
  }

  top(): string {
    return "(stack.at(-1) ?? 0)";
  }

  setTop(value: string): string {
    return `if (stack.length > 0) stack[stack.length - 1] = ${value};`;
  }

  noteDepth(): string {
    return "";
  }

  declare(localCount: number): string[] {
    const initial = this.resumed ? `values.slice(${localCount}, ${localCount} + frame.depth)` : "[]";
    return [`stack = ${initial}`, ...Array.from({ length: 8 }, (_, operand) => `p${operand} = 0`)];
  }

  save() {
    return { values: ["...stack"], depth: "stack.length" };
  }
}
