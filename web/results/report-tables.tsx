import { useState } from "react";
import type { Comparison, RunReport } from "../../src/server/api-types.js";
import { scaleOf } from "../components/plot/scale.js";
import { StateTag } from "../components/state-tag.js";
import { counted, number, percent, sentenceCase, signed } from "../format.js";
import { linkTo } from "../route.js";
import { IntervalPlot, Mean, reachOf, spanOf, Table } from "./table.js";

const ALL = "All games";
const EPISODES_AT_ONCE = 100;

export function RunState({ overall, isRunning }: Pick<RunReport, "overall" | "isRunning">) {
  const state = isRunning ? "Running" : overall.failed > 0 ? "Failed" : overall.pending > 0 && "Unfinished";
  return state && <StateTag state={state} />;
}

export function GameTable({ run }: { run: RunReport }) {
  const rows = [
    ...run.games,
    ...(run.games.length > 1 ? [{ ...run.overall, game: ALL, maxScore: null }] : []),
  ];
  const scale = scaleOf(reachOf(rows.map(({ normalized }) => normalized)));
  return (
    <Table
      name={`Games of ${run.name}`}
      head={[
        "Game",
        "Score",
        "Share of maximum",
        spanOf(scale, percent),
        "Peak share",
        "Rooms",
        "Steps",
        "No command",
        "Wins",
      ]}
    >
      {rows.map((row) => (
        <tr key={row.game} className={row.game === ALL ? "total" : undefined}>
          <th scope="row">
            {row.game}
            {row.maxScore !== null && <small>out of {row.maxScore}</small>}
          </th>
          <Mean of={row.score} />
          <Mean of={row.normalized} show={percent} />
          <IntervalPlot of={row.normalized} scale={scale} />
          <Mean of={row.peakNormalized} show={percent} />
          <Mean of={row.rooms} />
          <Mean of={row.steps} />
          <td>{row.noCommand === null ? "—" : percent(row.noCommand)}</td>
          <td>
            {row.wins} of {row.finished}
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function DifferenceTable({
  comparison: { games, overall, unpaired, unequal, run, baseline },
}: {
  comparison: Comparison;
}) {
  if (overall.pairs === 0)
    return (
      <p className="aside-note">
        These runs share no episode with the same game and seed, so there is nothing to pair.
      </p>
    );
  const rows = [...games, { ...overall, game: ALL }];
  const scale = scaleOf(reachOf(rows.map(({ normalized }) => normalized)));
  const signedShare = (value: number) => signed(value, percent);
  return (
    <>
      <p className="caption">
        {run} minus {baseline}, over episodes with the same game and seed.
        {unequal.length > 0 && ` Not on equal terms: ${unequal.join("; ")}.`}
        {unpaired > 0 && ` Left out, with no partner: ${counted(unpaired, "episode")}.`}
      </p>
      <Table
        name="Differences"
        head={["Game", "Score", "Share of maximum", spanOf(scale, signedShare), "Peak share", "Pairs"]}
      >
        {rows.map(({ game, pairs, score, normalized, peakNormalized }) => (
          <tr key={game} className={game === ALL ? "total" : undefined}>
            <th scope="row">{game}</th>
            <Mean of={score} show={(value) => signed(value)} />
            <Mean of={normalized} show={signedShare} />
            <IntervalPlot of={normalized} scale={scale} />
            <Mean of={peakNormalized} show={signedShare} />
            <td>{pairs}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

export function EpisodeTable({ run, game: wanted }: { run: RunReport; game: string }) {
  const [shown, setShown] = useState(EPISODES_AT_ONCE);
  const episodes = run.episodes.filter(({ game }) => !wanted || game === wanted);
  return (
    <>
      <Table name={`Episodes of ${run.name}`} head={["Episode", "Seed", "Score", "Steps", "Ending"]}>
        {episodes.slice(0, shown).map(({ game, trial, seed, score, steps, ending, error }) => (
          <tr key={`${game} ${trial}`}>
            <th scope="row">
              <a href={linkTo("results", run.name, game, trial)}>
                {game}, trial {trial}
              </a>
            </th>
            <td>{seed}</td>
            <td>{score === null ? "—" : number(score)}</td>
            <td>{steps ?? "—"}</td>
            <td className="words">
              <StateTag state={sentenceCase(ending)} /> {error && <small>{error}</small>}
            </td>
          </tr>
        ))}
      </Table>
      {episodes.length > shown && (
        <button type="button" onClick={() => setShown(shown * 5)}>
          Show more of the {number(episodes.length)}
        </button>
      )}
    </>
  );
}
