import { useCallback, useRef, useState } from "react";
import { useAttempt } from "./use-attempt.js";

/** An attempt that is made once at a time: while one is under way, `run` does nothing and resolves to false. */
export function useAction() {
  const { run: attempt, error } = useAttempt();
  const [isBusy, setIsBusy] = useState(false);
  // Two presses can come before a render.
  const isUnderWay = useRef(false);
  const run = useCallback(
    async (work: () => Promise<unknown>) => {
      if (isUnderWay.current) return false;
      isUnderWay.current = true;
      setIsBusy(true);
      const worked = await attempt(work);
      isUnderWay.current = false;
      setIsBusy(false);
      return worked;
    },
    [attempt],
  );
  return { run, error, isBusy };
}
