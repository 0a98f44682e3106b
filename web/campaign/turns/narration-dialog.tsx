import { useState } from "react";
import type { CampaignTurn } from "../../../src/server/api-types.js";
import { post } from "../../api/request.js";
import { useAction } from "../../api/use-action.js";
import { Dialog } from "../../components/forms/dialog.js";
import { Field, valuesOf } from "../../components/forms/field.js";
import { Notice } from "../../components/notice.js";
import { Narrating } from "./narrating.js";

export function NarrationDialog({
  path,
  turn,
  onClose,
}: {
  path: string;
  turn: CampaignTurn;
  onClose(): void;
}) {
  const { run, error, isBusy } = useAction();
  const [isRetelling, setRetelling] = useState(false);
  const send = (kind: string, values: object) =>
    run(() => post(`${path}/${kind}`, { ...values, turn: turn.number }).then(onClose));
  function retell(values: object) {
    setRetelling(true);
    send("retellings", values).then(() => setRetelling(false));
  }
  function close() {
    // Out of sight, the retelling would keep the next turn waiting.
    if (isRetelling) post(`${path}/stop`).catch(() => {});
    onClose();
  }
  return (
    <Dialog title={`Change the telling of turn ${turn.number}`} onClose={close}>
      <div className="form">
        <p>The dice, and all that the turn changed, stay as they are.</p>
        <Notice>{error}</Notice>
        <form className="form" onSubmit={(event) => retell(valuesOf(event))}>
          <Field label="A wish for the new telling">
            <input name="wish" placeholder="Optional" maxLength={240} autoComplete="off" />
          </Field>
          <div className="toolbar">
            <button type="submit" className="primary" disabled={isBusy}>
              Tell it again
            </button>
            {isRetelling && <Narrating path={path} doing="speaking" />}
          </div>
        </form>
        <form className="form" onSubmit={(event) => send("narrations", valuesOf(event))}>
          <Field label="Or in your own words">
            <textarea name="narration" rows={8} defaultValue={turn.narration} required />
          </Field>
          <div className="toolbar">
            <button type="submit" disabled={isBusy}>
              Keep my words
            </button>
          </div>
        </form>
      </div>
    </Dialog>
  );
}
