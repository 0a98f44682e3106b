import type { FinishedRecord } from "../files/formats.js";

export type CurvePoint = readonly [step: number, value: number];

const MOST_POINTS = 200;

/** The mean over games of each game's mean value, by step. An episode that has ended keeps its last score. */
export function meanCurve(
  games: readonly (readonly FinishedRecord[])[],
  value: (score: number, maxScore: number | null) => number | null,
): CurvePoint[] {
  const hasValue = ({ score, maxScore }: FinishedRecord) => score !== null && value(score, maxScore) !== null;
  const groups = games.map((group) => group.filter(hasValue)).filter((group) => group.length > 0);
  if (groups.length === 0) return [];
  const last = groups.flat().reduce((most, { steps }) => Math.max(most, steps), 1);
  const stride = Math.ceil(last / MOST_POINTS);

  const changes = new Float64Array(Math.ceil(last / stride) + 1);
  for (const group of groups) {
    for (const { curve, maxScore } of group) {
      let before = 0;
      for (const [step, score] of curve) {
        const now = value(score, maxScore) ?? 0;
        changes[Math.ceil(step / stride)] += (now - before) / group.length / groups.length;
        before = now;
      }
    }
  }
  let level = 0;
  return Array.from(changes, (change, index) => {
    level += change;
    return [Math.min(index * stride, last), Number(level.toFixed(9))];
  });
}
