import type { Control, WatchUpdate, WatchView } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAttempt } from "../api/use-attempt.js";
import { useLive } from "../api/use-live.js";
import { Waiting } from "../components/leaf.js";
import { MapPanel } from "../components/map-panel.js";
import { Notice } from "../components/notice.js";
import { Spread } from "../components/spread.js";
import { counted, joined, number, sentenceCase } from "../format.js";
import { pathOf } from "../route.js";
import { Colophon, PlanPanel, ScorePanel, SearchPanel, standing, standingStep } from "./episode-panels.js";
import { StepTranscript } from "./step-transcript.js";
import { WatchControls } from "./watch-controls.js";

const merge = (watch: WatchView, { steps, search, ...replaced }: WatchUpdate): WatchView => ({
  ...watch,
  ...replaced,
  steps: steps ? [...watch.steps, ...steps] : watch.steps,
  search: search ? [...watch.search, ...search] : watch.search,
});

function Activity({ watch: { status, ending, agent, search, isSearching } }: { watch: WatchView }) {
  if (ending) return <p className="finis">{ending === "interrupted" ? "Stopped" : sentenceCase(ending)}</p>;
  if (status === "paused") return null;
  const latest = isSearching && search.at(-1);
  const progress =
    latest &&
    joined(
      `best score ${number(latest.score)}`,
      counted(latest.rooms, "room"),
      counted(latest.states, "state"),
    );
  // Its figures change too often to be read aloud.
  return (
    <p className="working" aria-live="off">
      {progress ? `Searching: ${progress}` : `The ${agent} agent is at work`}
    </p>
  );
}

export function WatchPage({ id }: { id: string }) {
  const path = pathOf("watches", id);
  const { value: watch, error: dropped } = useLive(path, merge);
  const { run, error } = useAttempt();
  if (!watch) return <Waiting error={dropped} />;

  const control = (order: Control) => run(() => post(`${path}/control`, order));
  const margin = (
    <>
      <MapPanel map={watch.map} here={standingStep(watch.steps).room?.id} showsAll={watch.isSearching} />
      <SearchPanel search={watch.search} />
      {!watch.isSearching && <ScorePanel steps={watch.steps} />}
      <PlanPanel steps={watch.steps} />
      <Colophon episode={watch} />
    </>
  );
  const foot = (
    <>
      <Notice>
        {dropped ?? error ?? (watch.error && `${watch.error} The episode is paused; resume it to try again.`)}
      </Notice>
      <WatchControls id={id} watch={watch} control={control} />
    </>
  );
  return (
    <Spread
      title={watch.title}
      status={standing(watch, watch.steps)}
      marginName="Map and score"
      margin={margin}
      foot={foot}
    >
      <StepTranscript path={path} steps={watch.steps}>
        <Activity watch={watch} />
      </StepTranscript>
    </Spread>
  );
}
