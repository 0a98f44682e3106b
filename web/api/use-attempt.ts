import { useCallback, useState } from "react";

/**
 * Runs work that may fail, and keeps its message. `run` resolves to whether it worked. The message is stale, and is
 * dropped, once `about` changes.
 */
export function useAttempt(about?: unknown) {
  const [error, setError] = useState<string>();
  const [subject, setSubject] = useState(about);
  if (subject !== about) {
    setSubject(about);
    setError(undefined);
  }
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
