import type { CampaignView } from "../../../src/server/api-types.js";
import { post } from "../../api/request.js";
import { useAction } from "../../api/use-action.js";
import { Dialog } from "../../components/forms/dialog.js";
import { Notice } from "../../components/notice.js";
import { counted } from "../../format.js";
import { goTo, pathOf } from "../../route.js";

export function RewindDialog({ view, turn, onClose }: { view: CampaignView; turn: number; onClose(): void }) {
  const { run, error, isBusy } = useAction();
  const send = (kind: string) => post<CampaignView>(pathOf("campaigns", view.id, kind), { turn });
  return (
    <Dialog title={`Rewind to turn ${turn}`} onClose={onClose}>
      <div className="form">
        <p>Go on from there in a copy, and keep this campaign as it is? Or discard what came after?</p>
        <Notice>{error}</Notice>
        <div className="toolbar">
          <button
            type="button"
            className="primary"
            disabled={isBusy}
            onClick={() => run(async () => goTo("campaign", (await send("branches")).id))}
          >
            Branch into a copy
          </button>
          <button type="button" disabled={isBusy} onClick={() => run(() => send("rewind").then(onClose))}>
            Discard {counted(view.turn - turn, "turn")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
