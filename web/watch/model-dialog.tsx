import type { Setup } from "../../src/server/api-types.js";
import { post } from "../api/request.js";
import { useAction } from "../api/use-action.js";
import { useResource } from "../api/use-resource.js";
import { Dialog } from "../components/forms/dialog.js";
import { valuesOf } from "../components/forms/field.js";
import { Notice } from "../components/notice.js";
import { ModelField } from "./player-fields.js";

export function ModelDialog({ path, model, onClose }: { path: string; model: string; onClose(): void }) {
  const setup = useResource<Setup>("/setup");
  const { run, error, isBusy } = useAction();
  const change = (values: object) =>
    run(() => post(`${path}/control`, { action: "changeModel", ...values }).then(onClose));
  return (
    <Dialog title="Change the model" onClose={onClose}>
      <form className="form" onSubmit={(event) => change(valuesOf(event))}>
        <p className="quiet">The episode now uses {model}. The steps so far stay as they are.</p>
        {setup.value && <ModelField initial={setup.value.model ?? model} />}
        <Notice>{error ?? setup.error}</Notice>
        <button type="submit" className="primary" disabled={isBusy || !setup.value}>
          Use this model
        </button>
      </form>
    </Dialog>
  );
}
