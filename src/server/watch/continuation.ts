import { AGENTS, type Step } from "../../agents/index.js";
import type { Recording } from "../../evaluation/index.js";
import { searches } from "./choose-player.js";

/** Why Watch cannot take up an episode at all, if so. */
export function whyNotContinued({ header: { game, settings } }: Recording, hasStory: boolean): string | null {
  if (settings.env) return "An episode in your own environment goes on only with lanthorn eval.";
  if (game.sha256 === null) return "A campaign’s episode can be read here, but not continued.";
  return hasStory ? null : "Its story file is missing or has changed, so it cannot be continued.";
}

export const endsGame = ({ done, undone, playedOn }: Step) => done && !undone && !playedOn;

/** The first `count` steps, as the past of `agent`. */
export function historyFor(agent: string, { header, steps }: Recording, count: number): readonly Step[] {
  const history = steps.slice(0, count);
  const isSame = agent === header.settings.agent;
  if (isSame && !searches(AGENTS[agent])) return history;
  // Another agent's notes to itself would mislead this one, and a path that was found before would replace a search.
  return history.map(({ decision: { memo: _, ...decision }, ...step }) => ({
    ...step,
    decision,
    ...(!isSame && { external: true }),
  }));
}
