import { number } from "../../format.js";
import { scaleOf } from "./scale.js";

export type Point = readonly [x: number, y: number];

interface Props {
  series: readonly { name: string; points: readonly Point[] }[];
  xName: string;
  /** For a share rather than a count of points. */
  show?: (y: number) => string;
  /** The x to mark. */
  cursor?: number;
}

const percentOf = (share: number) => `${share * 100}%`;

/** Values that hold until they next change. The plot stretches; its labels are text and keep their size. */
export function CurvePlot({ series, xName, show, cursor }: Props) {
  const all = series.flatMap(({ points }) => points);
  const xs = scaleOf(
    all.map(([x]) => x),
    { tickCount: 5, leastStep: 1 },
  );
  const ys = scaleOf(
    all.map(([, y]) => y),
    { leastStep: show ? 0.001 : 1 },
  );
  const showY = show ?? number;
  const trace = (points: readonly Point[]) =>
    points
      .map(([x, y], index) => {
        if (y === points[index - 1]?.[1] && index < points.length - 1) return "";
        return index === 0 ? `M${xs.place(x)} ${1 - ys.place(y)}` : `H${xs.place(x)}V${1 - ys.place(y)}`;
      })
      .join("");
  const summary = series.map(({ name, points }) => {
    const [x = 0, y = 0] = points.at(-1) ?? [];
    return `${name} is ${showY(y)} at ${xName} ${number(x)}.`;
  });

  return (
    <figure className="plot">
      <div className="plot-area" role="img" aria-label={summary.join(" ")}>
        {ys.ticks.map((y) => (
          <div key={y} className="y-tick" style={{ bottom: percentOf(ys.place(y)) }}>
            <span>{showY(y)}</span>
          </div>
        ))}
        {xs.ticks.map((x) => (
          <span key={x} className="x-tick" style={{ left: percentOf(xs.place(x)) }}>
            {number(x)}
          </span>
        ))}
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {series.map(({ name, points }, index) => (
            <g key={name} className={`series-${index}`}>
              {points.length > 1 && (
                <path className="wash" d={`${trace(points)}V${1 - ys.place(0)}H${xs.place(points[0][0])}z`} />
              )}
              <path d={trace(points)} />
            </g>
          ))}
          {cursor !== undefined && <path className="cursor" d={`M${xs.place(cursor)} 0V1`} />}
        </svg>
      </div>
      <figcaption>
        {series.length > 1 &&
          series.map(({ name }, index) => (
            <span key={name} className={`key series-${index}`}>
              {name}
            </span>
          ))}
        <span className="axis-name">{xName}</span>
      </figcaption>
    </figure>
  );
}
