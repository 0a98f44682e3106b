import { useCallback, useState } from "react";

/** Runs work that may fail, and keeps its message. `run` resolves to whether it worked. */
export function useAction() {
  const [error, setError] = useState<string>();
  const [running, setRunning] = useState(0);
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setError(undefined);
    setRunning((count) => count + 1);
    try {
      await work();
      return true;
    } catch (failure) {
      setError((failure as Error).message);
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }, []);
  return { run, error, isBusy: running > 0 };
}
