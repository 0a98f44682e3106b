import type { ReactNode } from "react";
import type { Estimate } from "../../src/server/api-types.js";
import type { Scale } from "../components/plot/scale.js";
import { number } from "../format.js";

export function Table({ name, head, children }: { name: string; head: string[]; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section className="table" aria-label={name} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

/** A mean, with its 95% interval beneath. */
export function Mean({ of, show = number }: { of: Estimate; show?: (value: number) => string }) {
  if (!of) return <td className="quiet">—</td>;
  return (
    <td>
      {show(of.mean)}{" "}
      {of.interval && (
        <small>
          {show(of.interval[0])} to {show(of.interval[1])}
        </small>
      )}
    </td>
  );
}

export const reachOf = (estimates: Estimate[]) =>
  estimates.flatMap((each) => (each ? [each.mean, ...(each.interval ?? [])] : []));

/** The same as a dot and a whisker, on a scale that the column shares. */
export function IntervalPlot({ of, scale }: { of: Estimate; scale: Scale }) {
  const at = (value: number) => `${scale.place(value) * 100}%`;
  return (
    <td className="interval">
      <svg aria-hidden="true">
        {scale.ticks.map((tick) => (
          <line
            key={tick}
            className={tick === 0 ? "zero" : "grid"}
            x1={at(tick)}
            x2={at(tick)}
            y1="0"
            y2="100%"
          />
        ))}
        {of?.interval && (
          <line className="whisker" x1={at(of.interval[0])} x2={at(of.interval[1])} y1="50%" y2="50%" />
        )}
        {of && <circle cx={at(of.mean)} cy="50%" r="4" />}
      </svg>
    </td>
  );
}

export const spanOf = ({ ticks }: Scale, show: (value: number) => string) =>
  `${show(ticks[0])} to ${show(ticks[ticks.length - 1])}`;
