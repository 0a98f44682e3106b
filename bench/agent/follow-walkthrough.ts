import type { Environment } from "lanthorn";
import { type Agent, type Decision, type LlmOptions, llmAgent } from "lanthorn/agents";
import { Episode } from "lanthorn/evaluation";
import type { Model } from "lanthorn/models";
import { NO_USAGE } from "../../src/models/model.js";
import type { Walkthrough } from "../support/reference.js";

const PLAN = `GOALS: ${"Search the rooms to the north for the key. ".repeat(8)}\nPUZZLES: ${"The gate is locked. ".repeat(24)}`;

function sharedPrefix(a: string, b: string) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Has the llm agent follow a walkthrough, with a model that takes no time. */
export async function followWalkthrough(
  environment: Environment,
  { seed, steps }: Walkthrough,
  options: LlmOptions,
) {
  const promptSizes: number[] = [];
  const stepMs: number[] = [];
  let previous = "";
  let repeated = 0;
  const model: Model = {
    name: "walkthrough",
    async generate({ system = "", messages, purpose }) {
      const prompt = [system, ...messages.map(({ content }) => content)].join("\n");
      promptSizes.push(prompt.length);
      repeated += sharedPrefix(previous, prompt);
      previous = prompt;
      const move = `CANDIDATES: north; take all; wait\nREASONING: It is the way on.\nACTION: ${steps[stepMs.length]?.command}`;
      return { text: purpose === "actor" ? move : PLAN, usage: NO_USAGE };
    },
  };

  // A few lines of the walkthroughs hold two commands, which the agent would play as two steps.
  const llm = llmAgent(options);
  const agent: Agent = {
    ...llm,
    async start(context, first) {
      const player = await llm.start(context, first);
      const act: typeof player.act = async (view) => {
        const decision = (await player.act(view)) as Decision;
        return {
          ...decision,
          text: steps[view.step].command,
          invalid: false,
          memo: { ...(decision.memo as object), rest: [] },
        };
      };
      return { ...player, act };
    },
  };

  const episode = await Episode.start({ environment, agent, model, seed, onEnd: "stop" });
  while (!episode.over) {
    const started = performance.now();
    await episode.advance();
    stepMs.push(performance.now() - started);
  }
  const { score, maxScore } = await episode.finish();
  // The recordings have Jericho's number for murdac, which ends one short of the game's own full score.
  const reachedScore = score === steps.at(-1)?.score || score === maxScore;
  return { promptSizes, repeated, lastPrompt: previous, stepMs, reachedScore };
}
