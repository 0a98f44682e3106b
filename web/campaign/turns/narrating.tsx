import { useState } from "react";
import { post } from "../../api/request.js";
import { useAction } from "../../api/use-action.js";
import { Notice } from "../../components/notice.js";
import { useNow } from "../../components/use-now.js";
import { duration, joined } from "../../format.js";

/** A wait that is shorter than this is not worth a figure. */
const NOTICED_MS = 5000;

export function Narrating({ path, doing }: { path: string; doing: string }) {
  const { run, error } = useAction();
  const [since] = useState(Date.now);
  const waited = useNow() - since;
  return (
    <div className="narrating">
      <p className="working" aria-live="off">
        {joined(`The game master is ${doing}`, waited >= NOTICED_MS && duration(waited))}
      </p>
      <button type="button" onClick={() => run(() => post(`${path}/stop`))}>
        Stop
      </button>
      <Notice>{error}</Notice>
    </div>
  );
}
