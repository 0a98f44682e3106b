import type { Model, ModelRequest } from "../../../models/model.js";
import { estimatePrompt } from "../../../models/model.js";
import { ModelError } from "../../../models/model-error.js";
import { clip } from "../../../text/clip.js";
import { grammarTemplates } from "../../../world/index.js";
import { fill } from "../../llm/prompts.js";
import { isOutOfRoom } from "../../out-of-room.js";
import { commandsOf } from "../archive/state.js";
import type { Adviser, Guide, Stall } from "../search/guide.js";
import { Bookmarks } from "./bookmarks.js";
import { Digest } from "./briefing/digest.js";
import { ShownText } from "./briefing/shown-text.js";
import { Sights } from "./briefing/sights.js";
import { describeSearch } from "./briefing/status.js";
import { type AdviceOptions, type Consultation, DEFAULT_MAX_CALLS } from "./consultation.js";
import { Conversation } from "./conversation.js";
import { MOST_PLANS, MOST_REPEATS, type Plan, parsePlans } from "./plans/parse-plans.js";
import { PlanPlayer } from "./plans/plan-player.js";
import prompts from "./prompts.json" with { type: "json" };
import { Schedule } from "./schedule.js";

/** In tokens. A prompt leaves the rest of the context to the reply. */
const PROMPT = { most: 120_000, least: 1200, ofContext: 0.7 };
/** In characters: the most for each part of a round, and its share of a prompt that is too small for that. */
const PARTS = { news: [45_000, 0.45], results: [22_000, 0.2], status: [8000, 0.1], verbs: [7000, 0.05] };
/** After this many calls in a row that give no plan, the model is asked no more. */
const MOST_FAILURES = 3;
/** Of one reply's states. Each restart takes its time, and more would leave none for the rest of the search. */
const MOST_FAVOURED = 2;

interface Options extends Omit<AdviceOptions, "model"> {
  signal?: AbortSignal;
  /** Told before each call, and after it with what came of it. */
  onCall(consultation?: Consultation): void | Promise<void>;
}

/** Shows a model what the search has read, and plays its plans. */
export class ModelAdviser implements Adviser {
  readonly consultations: Consultation[] = [];
  readonly #schedule: Schedule;
  readonly #shown = new ShownText();
  readonly #bookmarks = new Bookmarks();
  readonly #sights: Sights;
  readonly #digest: Digest;
  /** Every command that the model has given. */
  readonly #advised = new Set<string>();
  readonly #conversation: Conversation;
  readonly #once: NonNullable<AdviceOptions["once"]>;
  #promptTokens = PROMPT.most;
  #rounds = 0;
  #failures = 0;

  constructor(
    private readonly model: Model,
    private readonly guide: Guide,
    private readonly options: Options,
  ) {
    this.#schedule = new Schedule(options.maxCalls ?? DEFAULT_MAX_CALLS);
    // Another model, taking over a resumed search, starts a conversation of its own.
    this.#once = async (name, work) => options.once?.(`${model.name} ${name}`, work) ?? work();
    this.#sights = new Sights(guide.game, this.#shown);
    this.#digest = new Digest(guide, this.#shown, this.#sights, this.#bookmarks);
    const verbs = grammarTemplates(guide.game).map((phrase) => phrase.replaceAll("OBJ", "_"));
    const system = fill(prompts.system.join("\n"), { plans: MOST_PLANS, repeats: MOST_REPEATS });
    const known = fill(prompts.verbs, { verbs: clip(verbs.join(", "), this.#roomFor("verbs")) });
    this.#conversation = new Conversation(verbs.length > 0 ? `${system}\n\n${known}` : system);
  }

  isOverdue(share: number): boolean {
    return this.#mayAsk && this.#schedule.isOverdue(share);
  }

  async onStall(_: Guide, { share }: Stall): Promise<void> {
    let goesOn = this.#schedule.isDue(share);
    for (let rounds = 1; goesOn && this.#mayAsk; rounds++) {
      const hasProgressed = await this.#consult();
      goesOn = this.#schedule.goesOn(share, rounds, hasProgressed);
    }
  }

  get #mayAsk() {
    const { signal } = this.options;
    return (
      this.#failures < MOST_FAILURES && !this.#schedule.isSpent && !signal?.aborted && !this.guide.isOver
    );
  }

  get #budget() {
    return Math.min(this.#promptTokens, PROMPT.ofContext * (this.model.contextTokens ?? Infinity));
  }

  #roomFor(part: keyof typeof PARTS) {
    const [most, share] = PARTS[part];
    return Math.floor(Math.min(most, 4 * share * this.#budget));
  }

  /** One round: a briefing, the model's plans, and their results. Gives whether they made progress. */
  async #consult(): Promise<boolean> {
    const { guide } = this;
    const round = ++this.#rounds;
    // A timed search never repeats itself, so a resumed one takes up its old prompts and the states that they name.
    const { news, status, best, labels } = await this.#once(`briefing ${round}`, () => this.#brief());
    this.#bookmarks.adopt(labels);
    this.#shown.adopt(news);
    const start = guide.replay(best) ?? guide.best;
    this.#conversation.tell(news);
    const reply = await this.#ask(status);
    if (reply === null) return false;

    const scoreBefore = guide.record.score;
    const given = parsePlans(reply);
    const played = await this.#once(`plans ${round}`, () => this.#play(given, start));
    this.#bookmarks.adopt(played.labels);
    this.#shown.adopt(played.results);
    guide.replay(played.best);
    this.#steer(given, played);
    this.#conversation.answer(reply, played.results);
    const { plans } = played;
    this.#failures = plans.length > 0 ? 0 : this.#failures + 1;
    await this.#record({
      plans,
      scoreBefore,
      ...(plans.length === 0 && { failure: "Its answer held no plan." }),
    });
    return played.kept.length > 0;
  }

  #steer(plans: Plan[], found: { kept: string[][]; changed: string[][] }) {
    const { guide } = this;
    for (const step of plans.flatMap(({ steps }) => steps))
      if (step.kind === "play") for (const command of step.choices) this.#advised.add(command);
    const [kept, changed] = [found.kept, found.changed].map((paths) =>
      paths.flatMap((commands) => guide.replay(commands) ?? []),
    );
    for (const state of [...changed, ...kept]) guide.spread(state, this.#advised);
    guide.favour(...kept.sort((a, b) => a.score - b.score).slice(-MOST_FAVOURED));
  }

  #brief() {
    const { guide } = this;
    const { calls, maxCalls } = this.#schedule;
    const ask = fill(prompts.ask, { call: calls + 1, calls: maxCalls });
    return {
      news: this.#digest.next(this.#roomFor("news")),
      status: `${describeSearch(guide, this.#bookmarks, this.#roomFor("status"))}\n\n${ask}`,
      best: commandsOf(guide.best.path),
      labels: this.#bookmarks.takeFresh(),
    };
  }

  /** Null once the model has been given up on. */
  async #ask(status: string): Promise<string | null> {
    const { signal, onCall } = this.options;
    while (this.#mayAsk) {
      await onCall();
      const request = this.#conversation.request(status, this.#budget);
      try {
        const { text } = await this.model.generate({
          ...request,
          purpose: "adviser",
          optional: true,
          signal,
        });
        this.#schedule.calls++;
        return text;
      } catch (error) {
        if (signal?.aborted) break;
        await this.#handle(error, request);
      }
    }
    return null;
  }

  async #handle(error: unknown, request: ModelRequest) {
    if (!(error instanceof ModelError)) throw error;
    const shorter = PROMPT.ofContext * Math.min(estimatePrompt(request), error.contextTokens ?? Infinity);
    const canShorten =
      isOutOfRoom(error, this.model.contextTokens) && shorter >= PROMPT.least && shorter < this.#budget;
    if (canShorten) this.#promptTokens = shorter;
    // A prompt that is refused for its length is not paid for.
    if (canShorten && error.kind === "context") return;
    this.#schedule.calls++;
    this.#failures += error.kind === "incomplete" || error.kind === "request" ? 1 : MOST_FAILURES;
    await this.#record({ plans: [], scoreBefore: this.guide.record.score, failure: error.message });
  }

  #play(plans: Plan[], best: Guide["best"]) {
    const player = new PlanPlayer(this.guide, this.#shown, this.#sights, this.#bookmarks, best);
    const played = plans.map((plan) => ({ plan: plan.text, ...player.play(plan) }));
    const transcripts = played.map(({ transcript }) => transcript);
    return {
      results: shareOut(transcripts, this.#roomFor("results")).join("\n") || prompts.noPlans,
      plans: played.map(({ plan, outcome }) => ({ plan, outcome })),
      kept: played.flatMap(({ kept }) => (kept ? [commandsOf(kept.path)] : [])),
      changed: played.flatMap(({ kept, changed }) => (changed && !kept ? [commandsOf(changed.path)] : [])),
      best: commandsOf(this.guide.record.path),
      labels: this.#bookmarks.takeFresh(),
    };
  }

  async #record(what: Omit<Consultation, "call" | "scoreAfter">) {
    const consultation = { call: this.#schedule.calls, ...what, scoreAfter: this.guide.record.score };
    this.consultations.push(consultation);
    await this.options.onCall(consultation);
  }
}

/** Cuts the middle out of the longest texts until all fit in `most` characters. */
function shareOut(texts: string[], most: number) {
  let longest = most;
  while (texts.reduce((sum, { length }) => sum + Math.min(length, longest), 0) > most)
    longest = Math.floor(0.9 * longest);
  return texts.map((text) =>
    text.length <= longest
      ? text
      : `${clip(text, longest >> 1)}\n  …${text.slice(text.length - (longest >> 1)).replace(/^\p{Surrogate}/u, "")}`,
  );
}
