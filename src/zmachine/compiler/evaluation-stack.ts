/** Released stories pop an empty stack, and count on finding what interpreters keep under it: the last local. */
const underneath = (localCount: number) => (localCount > 0 ? `l${localCount}` : "0");

/** How a routine's evaluation stack is kept in JavaScript. */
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
  declare(): string[];
  /** Expressions for a frame: its values after the locals, and its depth. */
  save(): { values: string[]; depth: string };
}

/** One variable a word. It needs every path to an instruction to arrive with the same depth. */
export class SlotStack implements EvaluationStack {
  /** The least depth that any instruction has reached down to. */
  lowest: number;
  private slots: number;

  constructor(
    private readonly localCount: number,
    public depth: number,
    private readonly initialDepth = depth,
  ) {
    this.slots = this.lowest = depth;
  }

  push(value: string): string {
    this.slots = Math.max(this.slots, this.depth + 1);
    return `s${this.depth++} = ${value};`;
  }

  pop(): string {
    const top = this.top();
    if (this.depth > 0) this.depth--;
    return top;
  }

  top(): string {
    this.lowest = Math.min(this.lowest, this.depth - 1);
    return this.depth === 0 ? underneath(this.localCount) : `s${this.depth - 1}`;
  }

  setTop(value: string): string {
    return this.depth === 0 ? "" : `${this.top()} = ${value};`;
  }

  noteDepth(): string {
    return this.depth === 0 ? "" : `depth = ${this.depth}; `;
  }

  declare(): string[] {
    const initial = (slot: number) => (slot < this.initialDepth ? `values[${this.localCount + slot}]` : "0");
    return ["depth = 0", ...this.save().values.map((name, slot) => `${name} = ${initial(slot)}`)];
  }

  save() {
    return { values: Array.from({ length: this.slots }, (_, slot) => `s${slot}`), depth: "depth" };
  }
}

/** An array, for the few routines whose stack depth depends on the path taken. */
export class ArrayStack implements EvaluationStack {
  depth = 0;

  constructor(
    private readonly localCount: number,
    private readonly resumed: boolean,
  ) {}

  push(value: string): string {
    return `push(stack, ${value});`;
  }

  pop(operand: number, lines: string[]): string {
    lines.push(`p${operand} = stack.pop() ?? ${underneath(this.localCount)};`);
    return `p${operand}`;
  }

  top(): string {
    return `(stack.at(-1) ?? ${underneath(this.localCount)})`;
  }

  setTop(value: string): string {
    return `if (stack.length > 0) stack[stack.length - 1] = ${value};`;
  }

  noteDepth(): string {
    return "";
  }

  declare(): string[] {
    const initial = this.resumed
      ? `values.slice(${this.localCount}, ${this.localCount} + frame.depth)`
      : "[]";
    return [`stack = ${initial}`, ...Array.from({ length: 8 }, (_, operand) => `p${operand} = 0`)];
  }

  save() {
    return { values: ["...stack"], depth: "stack.length" };
  }
}
