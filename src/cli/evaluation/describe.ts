import { styleText } from "node:util";
import type { Step } from "../../agents/agent.js";
import type { EpisodeResult } from "../../evaluation/episode/tally.js";
import type { RunStatus } from "../../evaluation/run/run-progress.js";
import { totalTokens } from "../../models/model.js";
import { plural } from "../../text/plural.js";
import { printable } from "../../text/printable.js";

const styled = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, printable(text)) : printable(text);

/** A step as a transcript shows it. The plan is shown when it has changed. */
export function describeStep(step: Step, previous?: Step): string {
  const { candidates, reasoning, plan } = step.decision;
  const thoughts = [
    plan && plan !== previous?.decision.plan && `Plan: ${plan}`,
    candidates?.length && `Candidates: ${candidates.join(" · ")}`,
    reasoning && `Reasoning: ${reasoning}`,
  ];
  const facts = [
    `step ${step.step}`,
    step.score !== null && `score ${step.score}`,
    step.invalid && "invalid reply",
    step.undone && "undone",
    step.playedOn && `the game ended; ${step.playedOn}`,
  ];
  const scored = previous && step.score !== previous.score;
  return [
    ...thoughts.flatMap((thought) => (thought ? [styled("dim", thought)] : [])),
    `${styled("bold", `> ${step.command ?? ""}`)}  ${styled(scored ? "green" : "dim", `[${facts.filter(Boolean).join(", ")}]`)}`,
    `${printable(step.text)}\n`,
  ].join("\n");
}

export function describeResult({
  game,
  seed,
  score,
  maxScore,
  peakScore,
  restarts,
  steps,
  rooms,
  ending,
  invalidActions,
  trimmedSteps,
  usage,
}: EpisodeResult): string {
  const points = score === null ? "no score" : `score ${score}${maxScore === null ? "" : ` of ${maxScore}`}`;
  const tokens = totalTokens(usage);
  const facts = [
    ending,
    peakScore !== score && `peak ${peakScore}`,
    restarts && plural(restarts, "restart"),
    rooms && plural(rooms, "room"),
    invalidActions && `no command in ${plural(invalidActions, "step")}`,
    trimmedSteps && `oldest turns left out in ${plural(trimmedSteps, "step")}`,
    tokens && `${usage.estimated ? "an estimated " : ""}${plural(tokens, "token")}`,
    `seed ${seed}`,
  ];
  return `${styled("bold", `${game}: ${points} in ${plural(steps, "step")}`)} (${facts.filter(Boolean).join(", ")})`;
}

function duration(seconds: number) {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function describeRunStatus({ total, finished, failed, tokens, secondsLeft }: RunStatus): string {
  const bar = "█".repeat(Math.floor((20 * (finished + failed)) / total)).padEnd(20, "░");
  const facts = [
    `${finished}/${total} episodes`,
    failed && `${failed} failed`,
    tokens && plural(tokens, "token"),
    secondsLeft && `${duration(secondsLeft)} left`,
  ];
  return `${bar} ${facts.filter(Boolean).join(" · ")}`;
}
