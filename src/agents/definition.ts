import type { Agent, Json } from "./agent.js";

/** An agent's options by camel-case name. They are recorded with results and sent to workers. */
export type AgentOptions = Readonly<Record<string, Json | undefined>>;

export interface AgentOption {
  /** As commander writes them: `--search-moves <n>` gives the option `searchMoves`. */
  readonly flags: string;
  readonly description: string;
  /** Turns the argument into the recorded value, or throws. Read a file here: workers share no disk. */
  parse?(text: string): Json;
  readonly default?: Json;
}

/** How the commands know a built-in agent. Every command loads it, so it imports its agent only in `create`. */
export interface AgentDefinition {
  readonly description: string;
  readonly options?: readonly AgentOption[];
  /** Its episodes wait on a model, and so run concurrently on one thread rather than on several. */
  readonly usesModel?: boolean;
  /** It plays without a model, and consults one if it is given one. */
  readonly mayUseModel?: boolean;
  /** The default for `--max-steps`, where it is not 100. It may be `Infinity`. */
  readonly maxSteps?: number;
  /** What its option `without`, a list, can switch off. `eval --ablate` tries each. */
  readonly parts?: readonly string[];
  create(options: AgentOptions): Promise<Agent>;
  /** Lines for the terminal. By default a status is shown as its names and values, and a report not at all. */
  readonly display?: {
    progress?(status: Record<string, Json>): string;
    /** What a status has to say that should stay on the screen. */
    note?(status: Record<string, Json>): string | undefined;
    report?(report: Json): string;
  };
}
