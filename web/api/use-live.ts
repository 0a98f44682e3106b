import { useEffect, useState } from "react";
import { type ApiError, get } from "./request.js";

const RECONNECT_MS = 1000;
/** Updates that come faster than this are drawn together. */
const BATCH_MS = 30;
const DROPPED = "The connection to the server dropped. Reconnecting; nothing is lost.";

/** Follows the events of the resource at `path`. Each connection starts from its whole state, and `connection` counts them. */
export function useLive<Whole, Update>(path: string, merge: (whole: Whole, update: Update) => Whole) {
  const [value, setValue] = useState<Whole>();
  const [error, setError] = useState<string>();
  const [connection, setConnection] = useState(0);

  useEffect(() => {
    let source: EventSource | undefined;
    let latest: Whole;
    let drawing: number | undefined;
    let retry: number | undefined;
    let isWanted = true;

    const keep = (whole: Whole) => {
      latest = whole;
      drawing ??= window.setTimeout(() => {
        drawing = undefined;
        setValue(latest);
        setError(undefined);
      }, BATCH_MS);
    };
    // A browser has six connections to a server, so hidden tabs that kept theirs would stall every other.
    const connect = () => {
      source?.close();
      clearTimeout(retry);
      if (document.hidden) return;
      source = new EventSource(`/api${path}/events`);
      source.addEventListener("whole", ({ data }) => {
        keep(JSON.parse(data));
        setConnection((count) => count + 1);
      });
      source.addEventListener("update", ({ data }) => keep(merge(latest, JSON.parse(data))));
      source.onerror = async () => {
        source?.close();
        // An event source does not say why it failed; a plain request does.
        const failure = await get(path).then(
          () => undefined,
          (cause: ApiError) => cause,
        );
        if (!isWanted) return;
        setError(failure?.status ? failure.message : DROPPED);
        if (![400, 404, 422].includes(failure?.status ?? 0)) retry = window.setTimeout(connect, RECONNECT_MS);
      };
    };
    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      isWanted = false;
      document.removeEventListener("visibilitychange", connect);
      source?.close();
      clearTimeout(drawing);
      clearTimeout(retry);
    };
  }, [path, merge]);

  return { value, error, connection };
}
