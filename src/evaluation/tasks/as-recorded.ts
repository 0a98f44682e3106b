import type { Step } from "../../agents/agent.js";
import { createRewards, type Environment, extendObservation } from "../../environment/index.js";
import { VERSION } from "../../files/version.js";
import type { TrajectoryHeader } from "../files/formats.js";
import { campaigns } from "./campaigns.js";

/**
 * A campaign's rules and prompts are those of one release, so another cannot play its steps again.
 * Nor can the steps of murdac from 0.1.0, which took another number for its score.
 */
export const isOfOtherRules = ({ game, settings, lanthorn }: TrajectoryHeader) =>
  lanthorn !== VERSION &&
  !settings.env &&
  (campaigns.holds(game, settings) || (lanthorn === "0.1.0" && game.name === "murdac"));

/** Opens as the environment does, and then answers with the recorded steps. */
export const asRecorded = (environment: Environment, steps: readonly Step[]): Environment => ({
  ...environment,
  async reset(options) {
    const { state, info } = await environment.reset(options);
    const [first] = steps;
    if (typeof first?.score !== "number") return { state, info };
    const hidden = { ...state.hidden, score: first.score - first.reward };
    return { state: { observation: state.observation, hidden }, info };
  },
  async step({ observation, hidden }) {
    const { decision, command, text, reward, score, moves, won, done, invalid } = steps[hidden.episodeStep];
    return {
      nextState: {
        observation: extendObservation(observation, command ?? decision.text, text),
        hidden: { ...hidden, episodeStep: hidden.episodeStep + 1, lastAction: command, score, moves, won },
      },
      rewards: createRewards([{ name: "recorded", type: "step", reward }]),
      terminated: done,
      truncated: false,
      info: { invalidAction: invalid ?? false },
    };
  },
});
