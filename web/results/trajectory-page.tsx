import { useMemo, useState } from "react";
import type { EpisodeAddress, TrajectoryView } from "../../src/server/api-types.js";
import { useRefresh } from "../api/use-refresh.js";
import { useResource } from "../api/use-resource.js";
import { Waiting } from "../components/leaf.js";
import { MapPanel } from "../components/map/map-panel.js";
import { Notice } from "../components/notice.js";
import { Spread } from "../components/spread.js";
import { linkTo, pathOf } from "../route.js";
import {
  Colophon,
  endingText,
  PlanPanel,
  ScorePanel,
  standing,
  standingStep,
} from "../watch/episode-panels.js";
import { StepTranscript } from "../watch/step-transcript.js";
import { ContinueDialog } from "./continue-dialog.js";

/** What comes after the last step. A failure has a notice of its own. */
function AfterLastStep({ episode: { ending, isRunning, error } }: { episode: TrajectoryView }) {
  if (isRunning) return <p className="working">The episode is still being played</p>;
  return error ? null : <p className="finis">{endingText(ending ?? "unfinished")}</p>;
}

function Trajectory({
  address,
  path,
  episode,
}: {
  address: EpisodeAddress;
  path: string;
  episode: TrajectoryView;
}) {
  const last = episode.steps.length - 1;
  // A reader who is at the end stays there as steps are added.
  const [wanted, setWanted] = useState(() => Number(sessionStorage.getItem(path) ?? Infinity));
  const step = Math.min(wanted, last);
  const [continuedStep, setContinuedStep] = useState<number>();
  const steps = useMemo(() => episode.steps.slice(0, step + 1), [episode, step]);
  const map = useMemo(() => {
    const visited = new Set(steps.map(({ room }) => room?.id));
    return episode.map.filter(({ id }) => visited.has(id));
  }, [episode, steps]);

  function scrub(to: number) {
    const place = to < last ? to : Infinity;
    sessionStorage.setItem(path, String(place));
    setWanted(place);
  }
  const margin = (
    <>
      <MapPanel map={map} here={standingStep(steps).room?.id} />
      <ScorePanel steps={episode.steps} cursor={step} />
      <PlanPanel steps={steps} />
      <Colophon episode={episode} />
      <p className="colophon">
        Trial {address.trial} of <a href={linkTo("results", address.run)}>{address.run}</a>
      </p>
    </>
  );
  const obstacle =
    episode.notContinued ?? (steps[step].endsGame && "The game is over here. Go back a step to continue.");
  const foot = (
    <>
      <Notice>{episode.error && `The episode failed at step ${last + 1}. ${episode.error}`}</Notice>
      <div className="toolbar">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onChange={(event) => scrub(event.target.valueAsNumber)}
        />
        {!episode.notContinued && (
          <button
            type="button"
            className="primary"
            disabled={Boolean(obstacle)}
            onClick={() => setContinuedStep(step)}
          >
            Continue from here
          </button>
        )}
        {continuedStep !== undefined && (
          <ContinueDialog
            {...{ address, episode }}
            step={continuedStep}
            onClose={() => setContinuedStep(undefined)}
          />
        )}
      </div>
    </>
  );
  return (
    <Spread
      title={episode.title}
      status={standing(episode, steps)}
      marginName="Map and score"
      margin={margin}
      foot={foot}
    >
      <StepTranscript path={path} steps={steps} follows>
        {step === last && <AfterLastStep episode={episode} />}
        {obstacle && <p className="caption">{obstacle}</p>}
      </StepTranscript>
    </Spread>
  );
}

export function TrajectoryPage({ address }: { address: EpisodeAddress }) {
  const path = pathOf("runs", address.run, address.game, address.trial);
  const { value: episode, error, reload } = useResource<TrajectoryView>(path);
  useRefresh(reload, episode?.isRunning);
  return episode ? (
    <Trajectory {...{ address, path, episode }} />
  ) : (
    <Waiting error={error} onRetry={reload} />
  );
}
