import type { ReactNode } from "react";
import type { EpisodeView, StepView, WatchView } from "../../src/server/api-types.js";
import { CurvePlot, type Point } from "../components/plot/curve-plot.js";
import { Panel } from "../components/spread.js";
import { counted, joined, number, scoreText, sentenceCase } from "../format.js";

/** Where play stands after these steps: one that was taken back leaves no mark. */
export const standingStep = (steps: StepView[]) => steps.findLast(({ undone }) => !undone) ?? steps[0];

export const endingText = (ending: string) => (ending === "interrupted" ? "Stopped" : sentenceCase(ending));

export function standing({ maxScore, maxSteps }: EpisodeView, steps: StepView[]): string {
  const last = standingStep(steps);
  const { room, score } = last.playedOn === "restarted" ? steps[0] : last;
  return joined(
    room?.name,
    scoreText(score, maxScore),
    `Step ${steps.length - 1}${maxSteps ? ` of ${maxSteps}` : ""}`,
  );
}

export function ScorePanel({ steps, cursor }: { steps: StepView[]; cursor?: number }) {
  const points = steps.flatMap(({ number, score, undone }): Point[] =>
    score === null || undone ? [] : [[number, score]],
  );
  if (points.length === 0) return null;
  return (
    <Panel title="Score">
      <CurvePlot series={[{ name: "The score", points }]} xName="step" cursor={cursor} />
    </Panel>
  );
}

export function PlanPanel({ steps }: { steps: StepView[] }) {
  const planned = steps.findLast(({ plan, playedOn }) => plan || playedOn === "restarted");
  // A plan from an earlier life, or another agent's, is in force no longer.
  if (!planned || planned.playedOn === "restarted" || planned.external) return null;
  const isOvertaken = steps.slice(planned.number).some(({ external }) => external);
  return (
    <Panel
      title="Plan"
      aside={`Made at step ${planned.number}${isOvertaken ? ", before the take-over" : ""}`}
    >
      <p className="plan">{planned.plan}</p>
    </Panel>
  );
}

export function SearchPanel({ search }: Pick<WatchView, "search">) {
  const latest = search.at(-1);
  if (!latest) return null;
  const points = search.map(({ seconds, score }): Point => [seconds, score]);
  return (
    <Panel title="Best score found" aside={joined(number(latest.score), counted(latest.states, "state"))}>
      <CurvePlot series={[{ name: "The best score", points }]} xName="second" />
    </Panel>
  );
}

export function Colophon({ episode, children }: { episode: EpisodeView; children?: ReactNode }) {
  const { agent, model, seed, steps } = episode;
  const tokens = steps.reduce((total, step) => total + step.tokens, 0);
  return (
    <p className="colophon">
      {joined(`Agent ${agent}`, model, `Seed ${seed}`, tokens > 0 && counted(tokens, "token"))} {children}
    </p>
  );
}
