import { html } from "hono/html";
import type { CurvePoint } from "../mean-curve.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 10, 140];
const DASHES = ["none", "6 3", "2 3", "8 3 2 3"];

/** Runs differ by dash as well as by colour. */
export const strokeOf = (run: number) =>
  html`stroke="hsl(${(215 + run * 137) % 360} 70% 50%)" stroke-dasharray="${DASHES[run % DASHES.length]}"`;

/** One line for each run, in order; a run that lacks the game has an empty curve. */
export function chart(
  title: string,
  curves: readonly (readonly CurvePoint[])[],
  label: (value: number) => string,
) {
  const values = curves.flat().map(([, value]) => value);
  if (values.length === 0) return "";
  const lastStep = Math.max(...curves.flat().map(([step]) => step));
  const low = Math.min(0, ...values);
  const high = Math.max(...values) > low ? Math.max(...values) : low + 1;
  const x = (step: number) => (LEFT + (step / lastStep) * (RIGHT - LEFT)).toFixed(1);
  const y = (value: number) => (BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP)).toFixed(1);
  const path = (curve: readonly CurvePoint[]) =>
    curve
      .map(([step, value], index) => (index ? `H${x(step)}V${y(value)}` : `M${x(step)} ${y(value)}`))
      .join("");

  return html`<figure><figcaption>${title}</figcaption>
<svg viewBox="0 0 320 162" role="img" aria-label="${title}, by step">
${[low, (low + high) / 2, high].map(
  (value) => html`<path class="grid" d="M${LEFT} ${y(value)}H${RIGHT}"/>
<text x="${LEFT - 6}" y="${y(value)}" dy="3" text-anchor="end">${label(value)}</text>`,
)}
<text x="${LEFT}" y="156">0</text><text x="${RIGHT}" y="156" text-anchor="end">step ${lastStep}</text>
${curves.map((curve, run) => html`<path d="${path(curve)}" ${strokeOf(run)}/>`)}
</svg></figure>`;
}
