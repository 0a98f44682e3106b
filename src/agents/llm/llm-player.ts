import type { Model } from "../../models/index.js";
import type { Decision, EpisodeContext, Player, Step, View } from "../agent.js";
import { decide } from "./decide.js";
import { findLoop } from "./find-loop.js";
import { Memory } from "./memory.js";
import type { Settings } from "./options.js";
import { isMove, Planner, readPlan } from "./planner.js";
import { fill } from "./prompts.js";
import { withoutThinking } from "./read-fields.js";
import { type Briefing, describeSituation } from "./situation.js";
import { systemPrompt } from "./system-prompt.js";

/** When this many moves in a row all lose, the game was lost before them. */
const MOST_UNDOS_IN_A_ROW = 5;

export async function llmPlayer(settings: Settings, context: EpisodeContext, first: View): Promise<Player> {
  const { prompts, has } = settings;
  const actorModel = await context.model();
  const plannerModel =
    has("planner") && settings.plannerModel ? await context.model(settings.plannerModel) : actorModel;
  const system = await systemPrompt(settings, first.aids);
  const planner = new Planner(settings, first.step);
  const memory = new Memory(settings);
  await memory.start(first);
  let undos = 0;

  async function ask(model: Model, purpose: string, view: View, briefing: Briefing) {
    const told = { plan: planner.plan, notes: context.notes, ...briefing };
    const content = describeSituation({ memory, settings, maxSteps: context.maxSteps }, view, told);
    const messages = [{ role: "user" as const, content }];
    return (await model.generate({ system: briefing.system, messages, purpose })).text;
  }

  function notices() {
    const loop = has("loops") ? findLoop(memory.moves) : [];
    return [
      memory.unknownWords.length > 0 && fill(prompts.unknownWords, { words: memory.unknownWords.join(", ") }),
      loop.length > 0 && fill(prompts.loop, { commands: `"${loop.join('", "')}"` }),
      undos > 0 && prompts.undone,
      memory.asking && prompts.asking,
    ].filter((notice) => notice !== false);
  }

  async function move(view: View, plan: string | undefined) {
    const validActions = await view.aids.validActions?.();
    const briefing = { system, request: prompts.request, plan, validActions, notices: notices() };
    return { ...decide(await ask(actorModel, "actor", view, briefing), memory, settings), plan };
  }

  async function planAndMove(view: View, notices: string[]) {
    const briefing = { system: prompts.planner, request: prompts.plannerRequest, notices, milestones: true };
    const reply = await ask(plannerModel, "planner", view, briefing);
    // A move from the actor's own model has been paid for, so it is played and the old plan stands.
    const decision =
      plannerModel === actorModel && isMove(reply)
        ? { ...decide(reply, memory, settings), plan: planner.plan }
        : await move(view, readPlan(reply) || planner.plan);
    return { ...decision, memo: { ...decision.memo, planned: true } };
  }

  return {
    act(view): Decision | Promise<Decision> {
      if (memory.nextOnRoute !== null) return { text: memory.nextOnRoute, plan: planner.plan };
      const due = memory.asking ? null : planner.due(view.step, memory.progressedAt);
      return due ? planAndMove(view, due) : move(view, planner.plan);
    },

    async observe(step: Step, view: View) {
      undos = step.undone ? undos + 1 : 0;
      planner.record(step);
      await memory.record(step, view);
    },

    undo: (step) => !step.won && undos < MOST_UNDOS_IN_A_ROW,

    async finish(view) {
      if (!settings.notes) return;
      const briefing = { system: prompts.notes, request: prompts.notesRequest, milestones: true };
      return { notes: withoutThinking(await ask(plannerModel, "notes", view, briefing)) || context.notes };
    },
  };
}
