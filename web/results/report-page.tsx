import { useState } from "react";
import type { RunReport, RunsReport } from "../../src/server/api-types.js";
import { useRefresh } from "../api/use-refresh.js";
import { useResource } from "../api/use-resource.js";
import { Leaf, Waiting } from "../components/leaf.js";
import { CurvePlot } from "../components/plot/curve-plot.js";
import { counted, joined, percent } from "../format.js";
import { pathOf } from "../route.js";
import { DifferenceTable, EpisodeTable, GameTable } from "./report-tables.js";

const describe = ({
  settings: { agent, model, trials, maxSteps, onEnd, aids },
  overall: { failed, pending },
  isRunning,
}: RunReport) =>
  joined(
    ...[
      `Agent ${agent}`,
      model,
      counted(trials, "trial"),
      maxSteps !== null && `up to ${counted(maxSteps, "step")}`,
      onEnd && `on end: ${onEnd}`,
    ],
    ...[
      `aids: ${aids.join(", ") || "none"}`,
      failed > 0 && `${failed} failed`,
      pending > 0 && `${pending} ${isRunning ? "to come" : "unfinished"}`,
    ],
  );

export function ReportPage({ run, compare = run }: { run: string; compare?: string }) {
  const query = compare === run ? "" : `?${new URLSearchParams({ compare })}`;
  const { value: report, error, reload } = useResource<RunsReport>(pathOf("runs", run) + query);
  const [game, setGame] = useState("");
  useRefresh(
    reload,
    report?.runs.some(({ isRunning }) => isRunning),
  );
  if (!report) return <Waiting error={error} onRetry={reload} />;

  const {
    runs,
    comparisons: [comparison],
  } = report;
  const games = new Set(runs.flatMap((each) => each.games.map((row) => row.game)));
  const series = runs.map(({ name, games, overall }) => ({
    name,
    points: (game ? games.find((row) => row.game === game) : overall)?.curve ?? [],
  }));
  return (
    <Leaf
      title={comparison ? `${compare} against ${run}` : run}
      lede={comparison ? undefined : describe(runs[0])}
    >
      {comparison && (
        <section>
          <h2 className="rule">Paired differences</h2>
          <DifferenceTable comparison={comparison} />
        </section>
      )}
      {runs.map((each) => (
        <section key={each.name}>
          <h2 className="rule">{comparison ? each.name : "By game"}</h2>
          {comparison && <p className="caption">{describe(each)}</p>}
          {each.notices.map((notice) => (
            <p key={notice} className="aside-note">
              {notice}
            </p>
          ))}
          <GameTable run={each} />
        </section>
      ))}
      <section hidden={runs.every(({ overall }) => overall.finished === 0)}>
        <h2 className="rule">{game ? "Mean score" : "Mean share of the maximum"}, by step</h2>
        <div className="toolbar">
          <select aria-label="Game to plot and list" onChange={(event) => setGame(event.target.value)}>
            <option value="">All games</option>
            {[...games].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </div>
        <CurvePlot series={series} xName="step" show={game ? undefined : percent} />
      </section>
      {runs.map((each) => (
        <section key={each.name}>
          <h2 className="rule">Episodes{comparison && ` of ${each.name}`}</h2>
          <EpisodeTable run={each} game={game} />
        </section>
      ))}
    </Leaf>
  );
}
