import { useCallback, useState } from "react";
import { useAttempt } from "./use-attempt.js";

/** An attempt that also tells whether it is under way, at the cost of two more renders. */
export function useAction() {
  const { run: attempt, error } = useAttempt();
  const [running, setRunning] = useState(0);
  const run = useCallback(
    (work: () => Promise<unknown>) => {
      setRunning((count) => count + 1);
      return attempt(work).finally(() => setRunning((count) => count - 1));
    },
    [attempt],
  );
  return { run, error, isBusy: running > 0 };
}
