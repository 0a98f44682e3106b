import type { Model } from "../../../models/index.js";
import type { View } from "../../agent.js";
import { clip, newestThatFit } from "../../notebook/index.js";
import { isOutOfRoom } from "../../out-of-room.js";
import type { AgentMemory } from "../memory.js";
import type { Settings } from "../options.js";
import { characterBudget, SMALLEST_BUDGET, shareOut, tokensIn } from "./prompt-budget.js";
import { type Briefing, describeSituation } from "./situation.js";

/** The shares of a prompt that the instructions, and what earlier trials left, may take. */
const INSTRUCTIONS_SHARE = 0.55;
const NOTES_SHARE = 0.15;
/** After a prompt that was too long, the next is this much of it. */
const RETREAT = 0.6;

export interface Stage {
  readonly memory: AgentMemory;
  readonly settings: Settings;
  readonly maxSteps: number;
  /** The instructions, in full and then ever briefer. */
  readonly instructions: readonly string[];
  /** What earlier trials left. */
  readonly advice: string;
  readonly milestones: readonly string[];
}

/** Builds prompts within a budget. Every role gets the same start, so that one cache serves them all. */
export class Prompter {
  #system = "";
  #room = { history: 0, situation: 0 };
  #tokens = Number.POSITIVE_INFINITY;

  constructor(
    private readonly stage: Stage,
    tokens: number,
  ) {
    this.limit(tokens);
  }

  get tokens(): number {
    return this.#tokens;
  }

  /** The characters for all that follows the history. */
  get situationRoom(): number {
    return this.#room.situation;
  }

  /** Lowers the budget. */
  limit(tokens: number): void {
    if (tokens >= this.#tokens) return;
    const { settings, instructions, advice, milestones } = this.stage;
    const characters = characterBudget(tokens, settings);
    const brief = instructions.find(({ length }) => length <= characters * INSTRUCTIONS_SHARE);
    const room = Math.floor((characters * NOTES_SHARE) / 2);
    const notes = [clip(advice, room), ...newestThatFit(milestones, room, String)].filter(Boolean).join("\n");
    this.#tokens = tokens;
    this.#system = `${brief ?? instructions.at(-1)}${notes && `\n\n## Notes from earlier attempts\n${notes}`}`;
    this.#room = shareOut(Math.max(0, characters - this.#system.length));
    this.fitHistory();
  }

  /** Called after every step, so that a resumed episode compacts where the first did. */
  fitHistory(): void {
    this.stage.memory.history.fit(this.#room.history);
  }

  async ask(model: Model, purpose: string, view: View, briefing: Briefing): Promise<string> {
    const situation = describeSituation(this.stage, view, briefing, this.#room.situation);
    const texts = [...this.stage.memory.history.texts, situation];
    const messages = texts.map((content) => ({ role: "user" as const, content }));
    try {
      return (await model.generate({ system: this.#system, messages, purpose })).text;
    } catch (error) {
      if (!isOutOfRoom(error, model.contextTokens) || this.#tokens <= SMALLEST_BUDGET) throw error;
      const sent = Math.min(tokensIn(this.#system.length + texts.join("").length), this.#tokens);
      this.limit(Math.max(Math.floor(sent * RETREAT), SMALLEST_BUDGET));
      return this.ask(model, purpose, view, briefing);
    }
  }
}
