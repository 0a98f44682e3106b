import { useMemo, useState } from "react";
import type { EpisodeAddress, TrajectoryView } from "../../src/server/api-types.js";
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
  const [step, setStep] = useState(() => Math.min(last, Number(sessionStorage.getItem(path) ?? last)));
  const [isContinuing, setIsContinuing] = useState(false);
  const steps = useMemo(() => episode.steps.slice(0, step + 1), [episode, step]);
  const map = useMemo(() => {
    const visited = new Set(steps.map(({ room }) => room?.id));
    return episode.map.filter(({ id }) => visited.has(id));
  }, [episode, steps]);

  function scrub(to: number) {
    sessionStorage.setItem(path, String(to));
    setStep(to);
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
            onClick={() => setIsContinuing(true)}
          >
            Continue from here
          </button>
        )}
        {isContinuing && (
          <ContinueDialog {...{ address, episode, step }} onClose={() => setIsContinuing(false)} />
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
        {step === last && episode.ending && <p className="finis">{endingText(episode.ending)}</p>}
        {obstacle && <p className="caption">{obstacle}</p>}
      </StepTranscript>
    </Spread>
  );
}

export function TrajectoryPage({ address }: { address: EpisodeAddress }) {
  const path = pathOf("runs", address.run, address.game, address.trial);
  const { value: episode, error, reload } = useResource<TrajectoryView>(path);
  return episode ? (
    <Trajectory {...{ address, path, episode }} />
  ) : (
    <Waiting error={error} onRetry={reload} />
  );
}
