import type { EpisodeAddress, Setup, TrajectoryView } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { useResource } from "../api/use-resource.js";
import { Dialog } from "../components/forms/dialog.js";
import { valuesOf } from "../components/forms/field.js";
import { Notice } from "../components/notice.js";
import { goTo } from "../route.js";
import { PlayerFields } from "../watch/player-fields.js";

interface Props {
  address: EpisodeAddress;
  episode: TrajectoryView;
  step: number;
  onClose(): void;
}

export function ContinueDialog({ address, episode, step, onClose }: Props) {
  const setup = useResource<Setup>("/setup");
  const { run, error, isBusy } = useAction();
  const open = (choice: object) =>
    run(async () =>
      goTo(
        "watch",
        (await post<{ id: string }>("/watches/continuations", { ...choice, ...address, step })).id,
      ),
    );
  return (
    <Dialog title={`Continue from step ${step}`} onClose={onClose}>
      <form className="form" onSubmit={(event) => open(valuesOf(event))}>
        <p className="quiet">
          It opens paused, for the agent or you to play on. The run itself is not changed.
        </p>
        {episode.model && !episode.continuesWith && (
          <p className="aside-note">
            It was played by {episode.model}, which this server was not started with.
          </p>
        )}
        {setup.value && (
          <PlayerFields setup={setup.value} agent={episode.agent} model={episode.continuesWith} />
        )}
        <Notice>{error ?? setup.error}</Notice>
        <button type="submit" className="primary" disabled={isBusy || !setup.value}>
          {isBusy ? "Opening…" : "Continue"}
        </button>
      </form>
    </Dialog>
  );
}
