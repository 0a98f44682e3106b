import { llmAgent } from "../../src/agents/index.js";
import { createEnvironment } from "../../src/environment/index.js";
import { runTrajectory } from "../../src/evaluation/index.js";
import { scriptedModel } from "./scripted-model.js";

export const TO_THE_FATAL_STEP = ["east", "north", "north", "west"];

/** The llm agent plays these replies, by default on the bundled game and with one step more, to show a last prompt. */
export async function play(
  replies,
  options = {},
  {
    maxSteps = replies.length + 1,
    plan,
    game = "lamplighter",
    seed = 1,
    wrap = (model) => model,
    ...episode
  } = {},
) {
  const model = scriptedModel(replies, plan);
  const environment = await createEnvironment(game, { maxSteps });
  const run = await runTrajectory({
    environment,
    agent: llmAgent(options),
    model: wrap(model),
    seed,
    ...episode,
  });
  const prompts = model.promptsFor("actor");
  return { ...run, model, prompts, last: prompts.at(-1), system: model.requests[0].system };
}

export const section = (prompt, title) =>
  new RegExp(`^## ${title}.*\\n((?:.+\\n)+)`, "m").exec(prompt)?.[1].trimEnd();

export const sizeOf = ({ system, messages }) =>
  messages.reduce((size, { content }) => size + content.length, system.length);
