import type { Message } from "../../../environment/index.js";
import { estimatePrompt, estimateTokens, type ModelRequest } from "../../../models/model.js";
import { clip } from "../../../text/clip.js";
import prompts from "./prompts.json" with { type: "json" };

interface Round {
  news: string;
  reply?: string;
  results?: string;
}

/** Room is made in large steps, so that the calls between them share a prefix for the provider's cache. */
const AFTER_CUT = 0.75;
/** Old plans give way to the game's text, but for the latest. */
const RECENT_ROUNDS = 2;
const LONGEST_REPLY = 6000;

/** All that the model has been told and has answered, since a call must hold whatever it needs. */
export class Conversation {
  readonly #rounds: Round[] = [];
  #firstWithPlans = 0;
  #isCut = false;

  constructor(private readonly system: string) {}

  tell(news: string): void {
    this.#rounds.push({ news });
  }

  answer(reply: string, results: string): void {
    Object.assign(this.#rounds.at(-1) ?? {}, { reply: clip(reply, LONGEST_REPLY), results });
  }

  /** A prompt of at most `tokens`, if the instructions and `status` allow. Only its last message will not recur. */
  request(status: string, tokens: number): ModelRequest {
    const excess = (share: number) => estimatePrompt(this.#render(status)) - share * tokens;
    if (excess(1) > 0) {
      const shedPlans = (spared: number, share: number) => {
        while (excess(share) > 0 && this.#firstWithPlans < this.#rounds.length - 1 - spared)
          this.#firstWithPlans++;
      };
      shedPlans(RECENT_ROUNDS, AFTER_CUT);
      if (excess(1) > 0) shedPlans(1, AFTER_CUT);
      if (excess(1) > 0) for (const round of this.#rounds.slice(0, -1)) this.#cut(round, excess(AFTER_CUT));
      shedPlans(0, 1);
      for (const round of this.#rounds) this.#cut(round, excess(1));
    }
    return this.#render(status);
  }

  #cut(round: Round, tokens: number) {
    const lines = round.news.split("\n");
    for (let left = tokens; left > 0 && lines.length > 0; this.#isCut = true)
      left -= Math.max(0, estimateTokens(lines.shift() ?? "") - 1);
    round.news = lines.join("\n");
  }

  #render(status: string): ModelRequest {
    const messages: Message[] = [];
    let told = this.#isCut ? [prompts.leftOut] : [];
    const flush = () => messages.push({ role: "user", content: told.join("\n\n") || prompts.leftOut });
    for (const [index, { news, reply, results }] of this.#rounds.entries()) {
      if (news) told.push(`${prompts.news}\n${news}`);
      if (reply === undefined || index < this.#firstWithPlans) continue;
      flush();
      messages.push({ role: "assistant", content: reply });
      told = [`${prompts.results}\n${results}`];
    }
    flush();
    const stableMessages = messages.length;
    return {
      system: this.system,
      messages: [...messages, { role: "user", content: status }],
      stableMessages,
    };
  }
}
