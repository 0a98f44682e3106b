import { useCallback, useEffect, useState } from "react";
import { type ApiError, get } from "./request.js";

/** What the API has at `path`. It is read again when `version` changes, and not at all while `path` is null. */
export function useResource<Value>(path: string | null, version?: unknown) {
  const [state, setState] = useState<{ value?: Value; error?: string; version?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (path === null) return;
    let isWanted = true;
    get<Value>(path).then(
      (value) => isWanted && setState({ value, version }),
      // What was read before stays on the page while the server is out of reach.
      (error: ApiError) =>
        isWanted &&
        setState(({ value }) => ({
          value: error.status === 0 ? value : undefined,
          error: error.message,
          version,
        })),
    );
    return () => {
      isWanted = false;
    };
  }, [path, version, attempt]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  return { value: state.value, error: state.error, isStale: state.version !== version, reload };
}
