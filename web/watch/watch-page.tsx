import { useState } from "react";
import type { Control, WatchUpdate, WatchView } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useInOrder } from "../api/use-in-order.js";
import { useLive } from "../api/use-live.js";
import { Waiting } from "../components/leaf.js";
import { MapPanel } from "../components/map/map-panel.js";
import { Notice } from "../components/notice.js";
import { Spread } from "../components/spread.js";
import { pathOf } from "../route.js";
import { Activity } from "./activity.js";
import { AdvicePanel } from "./advice-panel.js";
import { Colophon, PlanPanel, ScorePanel, SearchPanel, standing, standingStep } from "./episode-panels.js";
import { ModelDialog } from "./model-dialog.js";
import { StepTranscript } from "./step-transcript.js";
import { WatchControls } from "./watch-controls.js";

function merge(watch: WatchView, { steps, search, clearsSearch, ...replaced }: WatchUpdate): WatchView {
  const searched = clearsSearch ? [] : watch.search;
  return {
    ...watch,
    ...replaced,
    steps: steps ? [...watch.steps, ...steps] : watch.steps,
    search: search ? [...searched, ...search] : searched,
  };
}

export function WatchPage({ id }: { id: string }) {
  const path = pathOf("watches", id);
  const { value: watch, error: dropped, connection } = useLive(path, merge);
  const { enqueue, error: refused } = useInOrder(connection);
  const [isChangingModel, setIsChangingModel] = useState(false);
  if (!watch) return <Waiting error={dropped} />;

  /** Orders arrive as they were given, so that moves are played before the agent is handed the game. */
  const control = (order: Control) =>
    enqueue(() => post(`${path}/control`, order), order.action === "play" ? order.command : undefined);
  const { model, status, error } = watch;
  const isOver = status === "finished";
  const changeModel = model && !isOver && (
    <button type="button" className="link" onClick={() => setIsChangingModel(true)}>
      Change the model
    </button>
  );
  const margin = (
    <>
      <MapPanel map={watch.map} here={standingStep(watch.steps).room?.id} showsAll={watch.isSearching} />
      <SearchPanel search={watch.search} />
      <AdvicePanel search={watch.search} />
      {!watch.isSearching && <ScorePanel steps={watch.steps} />}
      <PlanPanel steps={watch.steps} />
      <Colophon episode={watch}>{!error && changeModel}</Colophon>
    </>
  );
  const foot = (
    <>
      {error && !isOver && (
        <Notice>
          {error.replace(/\.?$/, ".")}
          {status === "paused" && " The episode is paused; resume it to try again."} {changeModel}
        </Notice>
      )}
      <Notice>{dropped ?? refused}</Notice>
      <WatchControls id={id} watch={watch} control={control} />
      {isChangingModel && model && (
        <ModelDialog path={path} model={model} onClose={() => setIsChangingModel(false)} />
      )}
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
        <Activity watch={watch} onRetry={() => control({ action: "retry" })} />
      </StepTranscript>
    </Spread>
  );
}
