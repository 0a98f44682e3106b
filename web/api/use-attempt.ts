import { useCallback, useState } from "react";

/** Runs work that may fail, and keeps its message. `run` resolves to whether it worked. */
export function useAttempt() {
  const [error, setError] = useState<string>();
  const run = useCallback(async (work: () => Promise<unknown>) => {
    setError(undefined);
    try {
      await work();
      return true;
    } catch (failure) {
      setError((failure as Error).message);
      return false;
    }
  }, []);
  return { run, error };
}
