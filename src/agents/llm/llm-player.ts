import type { Decision, EpisodeContext, Player, Step, View } from "../agent.js";
import { type Memo, memoOf } from "./memo.js";
import { AgentMemory } from "./memory.js";
import { nextMove } from "./moves/next-move.js";
import type { Settings } from "./options.js";
import { isMove, Planner, readPlan } from "./planner.js";
import { noticesFor } from "./prompt/notices.js";
import { tokenBudget } from "./prompt/prompt-budget.js";
import { Prompter } from "./prompt/prompter.js";
import { systemPrompts } from "./prompt/system-prompt.js";
import { parseReply } from "./reply/parse-reply.js";
import { readTrialNotes, writeTrialNotes } from "./trial-notes.js";

/** When this many moves in a row all lose, the game was lost before them. */
const MOST_UNDOS_IN_A_ROW = 5;
/** After this many replies that ask for no move, a turn passes, so that every episode ends. */
const MOST_FREE_REPLIES = 3;

type Move = Omit<Decision, "memo"> & { readonly memo?: Memo };

export async function llmPlayer(settings: Settings, context: EpisodeContext, first: View): Promise<Player> {
  const { prompts, has } = settings;
  const actorModel = await context.model();
  const plannerModel =
    has("planner") && settings.plannerModel ? await context.model(settings.plannerModel) : actorModel;
  const inherited = readTrialNotes(context.notes);
  const memory = await AgentMemory.start(settings, first, inherited);
  const planner = new Planner(settings, first.step);
  const instructions = await systemPrompts(settings, first.aids);
  const prompter = new Prompter(
    {
      memory,
      settings,
      instructions,
      maxSteps: context.maxSteps,
      advice: inherited.advice,
      milestones: memory.notebook.milestones,
    },
    tokenBudget(settings, [actorModel, plannerModel]),
  );
  let recordedBudget = prompter.tokens;
  let undos = 0;

  /** `answers` are what the model's own commands have brought so far. `given` is a reply that is already paid for. */
  async function move(
    view: View,
    plan: string | undefined,
    answers: string[],
    given?: string,
  ): Promise<Move> {
    const notices = [
      ...answers.slice(-1),
      ...noticesFor(memory, settings, { wasUndone: undos > 0, room: prompter.situationRoom }),
    ];
    const briefing = {
      request: prompts.request,
      plan,
      validActions: await view.aids.validActions?.(),
      notices,
    };
    const reply = given ?? (await prompter.ask(actorModel, "actor", view, briefing));
    const { commands, candidates, reasoning } = parseReply(reply, memory.now);
    const thoughts = { candidates, reasoning, plan, turnsLeftOut: memory.history.compacted || undefined };
    if (commands.length === 0) return { ...thoughts, text: reply, invalid: true };
    const next = nextMove(has("batches") ? commands : commands.slice(0, 1), memory, settings);
    if (!("answer" in next)) return { ...thoughts, ...next };
    if (answers.length + 1 < MOST_FREE_REPLIES) return move(view, plan, [...answers, next.answer]);
    return { ...thoughts, text: "wait", memo: { problem: next.answer } };
  }

  async function choose(view: View, answers: string[]): Promise<Move> {
    const notices = memory.now.asking ? null : planner.due(view.step, memory.progressedAt);
    if (!notices) return move(view, planner.plan, answers);
    const request = `${prompts.planner}\n${prompts.plannerRequest}`;
    const reply = await prompter.ask(plannerModel, "planner", view, {
      request,
      plan: planner.plan,
      notices,
      milestones: true,
    });
    // A move from the actor's own model has been paid for, so it is played and the old plan stands.
    const decision =
      plannerModel === actorModel && isMove(reply)
        ? await move(view, planner.plan, answers, reply)
        : await move(view, readPlan(reply) || planner.plan, answers);
    return { ...decision, memo: { ...decision.memo, planned: true } };
  }

  return {
    async act(view): Promise<Decision> {
      const { walk, rest } = memory.agenda;
      const onward = walk?.route.next();
      if (typeof onward === "string") return { text: onward };
      const next = rest.length > 0 ? nextMove(rest, memory, settings) : null;
      if (next && !("answer" in next)) return next;
      // Some servers tell the size of their context only with their first reply.
      prompter.limit(tokenBudget(settings, [actorModel, plannerModel]));
      const decision = await choose(view, next ? [`Stopped at ${rest[0]}. ${next.answer}`] : []);
      const { tokens: budget } = prompter;
      return budget === recordedBudget ? decision : { ...decision, memo: { ...decision.memo, budget } };
    },

    async observe(step: Step, view: View) {
      undos = step.undone ? undos + 1 : 0;
      recordedBudget = memoOf(step).budget ?? recordedBudget;
      prompter.limit(recordedBudget);
      planner.observe(step);
      await memory.observe(step, view);
      prompter.fitHistory();
    },

    undo: (step) => !step.won && undos < MOST_UNDOS_IN_A_ROW,

    async finish(view) {
      if (!settings.notes) return;
      const briefing = {
        request: `${prompts.notes}\n${prompts.notesRequest}`,
        plan: planner.plan,
        milestones: true,
      };
      const advice = (await prompter.ask(plannerModel, "notes", view, briefing)).trim() || inherited.advice;
      return {
        notes: writeTrialNotes({ advice, notebook: memory.notebook.toJSON(), bestWay: memory.bestWay }),
      };
    },
  };
}
