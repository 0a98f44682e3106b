import { isDeepStrictEqual } from "node:util";
import type { Environment, Progress, State, StepResult } from "./environment.js";

export interface CheckOptions {
  /** A few commands that make sense from the start, in order. */
  readonly actions?: readonly string[];
  readonly taskIndex?: number;
  readonly seed?: number;
}

function demand(holds: boolean, rule: string) {
  if (!holds) throw new Error(`The environment breaks its contract: ${rule}.`);
}

/** A copy of all that the contract says about a state. */
function describeState({ observation: { prompt, messages, text }, hidden }: State) {
  const { taskIndex, seed, episodeStep, lastAction, score, maxScore, moves, won, location } = hidden;
  const progress = { taskIndex, seed, episodeStep, lastAction, score, maxScore, moves, won, location };
  return structuredClone({ prompt, messages, text, progress });
}

const describeStep = ({ nextState, rewards, terminated, truncated }: StepResult) => ({
  ...describeState(nextState),
  rewards: [...rewards],
  terminated,
  truncated,
});

function checkStep(
  before: State,
  { nextState, rewards, terminated, truncated }: StepResult,
  maxSteps: number,
) {
  const { observation, hidden } = nextState;
  const earlier = before.observation.messages;
  demand(hidden.episodeStep === before.hidden.episodeStep + 1, "a step adds one to episodeStep");
  demand(observation.prompt === before.observation.prompt, "the opening prompt never changes");
  demand(isDeepStrictEqual(observation.messages.slice(0, -2), earlier), "a step adds an action and a reply");
  demand(observation.messages.at(-1)?.content === observation.text, "text is the newest reply");
  demand(
    truncated === (!terminated && hidden.episodeStep >= maxSteps),
    "truncated means that maxSteps came first",
  );
  demand(
    rewards.every(({ reward }) => Number.isFinite(reward)),
    "rewards are finite numbers",
  );
}

async function askEveryAid<Hidden extends Progress>({ aids }: Environment<Hidden>, state: State<Hidden>) {
  await aids.validActions?.(state);
  await aids.peek?.(state, "look");
  await aids.statusLine?.(state);
  await aids.room?.(state);
  await aids.asking?.(state);
  await aids.awaitsKey?.(state);
  await aids.examine?.(state, state.observation.text);
  await aids.exits?.(state);
  await aids.unknownWords?.(state, ["look"]);
}

/** Plays a few steps, in and out of order, and rejects with the first rule of the contract that is broken. */
export async function checkEnvironment<Hidden extends Progress>(
  environment: Environment<Hidden>,
  { actions = ["look", "north", "take all", "south"], taskIndex = 0, seed = 1 }: CheckOptions = {},
): Promise<void> {
  const { state: first } = await environment.reset({ taskIndex, seed });
  const opening = describeState(first);
  demand(first.hidden.seed === seed && first.hidden.taskIndex === taskIndex, "reset applies its options");
  demand(first.hidden.episodeStep === 0 && opening.messages.length === 0, "an episode starts with no steps");

  const played = [];
  let state = first;
  for (const text of actions) {
    const before = describeState(state);
    const result = await environment.step(state, { text });
    checkStep(state, result, environment.maxSteps);
    played.push({ state, before, text, after: describeStep(result) });
    state = result.nextState;
    if (result.terminated || result.truncated) break;
  }

  const again = await environment.reset({ taskIndex, seed });
  demand(isDeepStrictEqual(describeState(again.state), opening), "the same seed gives the same start");
  const fresh = await environment.reset({ taskIndex });
  demand(Number.isInteger(fresh.state.hidden.seed), "a reset with no seed shows the one that it drew");

  for (const { state, before, text, after } of played.reverse()) {
    const repeats = async (from: State<Hidden>) =>
      isDeepStrictEqual(describeStep(await environment.step(from, { text })), after);
    demand(isDeepStrictEqual(describeState(state), before), "a step leaves its state unchanged");
    demand(await repeats(state), "an earlier state can be stepped again, with the same result");
    await askEveryAid(environment, state);
    demand(await repeats(state), "aids leave a state unchanged");
    const copy = await environment.deserialize(await environment.serialize(state));
    demand(isDeepStrictEqual(describeState(copy), before), "a state survives serialization");
    demand(await repeats(copy), "a deserialized state plays on as the original does");
  }

  const invalid = await environment.step(first, { text: "I cannot help with that", invalid: true });
  demand(invalid.info.invalidAction, "an invalid action is reported");
  demand(invalid.nextState.hidden.lastAction !== "I cannot help with that", "invalid text is never played");
}
