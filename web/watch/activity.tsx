import type { WatchView } from "../../src/server/api-types.js";
import { useNow } from "../components/use-now.js";
import { counted, duration, joined, number } from "../format.js";
import { endingText } from "./episode-panels.js";

/** A call that is this slow can be made again. */
const SLOW_MS = 10_000;

function Call({ call, onRetry }: { call: NonNullable<WatchView["call"]>; onRetry(): void }) {
  const waited = useNow() - call.startsAt;
  const isRetryAhead = waited < 0 && call.attempt > 1;
  return (
    <div className="narrating">
      <p className="working">
        {joined(
          isRetryAhead ? `Trying again in ${duration(-waited)}` : "Waiting for the model",
          waited >= 1000 && duration(waited),
          `attempt ${call.attempt} of ${call.mostAttempts}`,
        )}
      </p>
      {(isRetryAhead || waited > SLOW_MS) && (
        <button type="button" className="link" onClick={onRetry}>
          {isRetryAhead ? "Try now" : "Ask again"}
        </button>
      )}
    </div>
  );
}

/** What the episode is doing, or how it ended. */
export function Activity({ watch, onRetry }: { watch: WatchView; onRetry(): void }) {
  const { status, ending, agent, search, isSearching, call } = watch;
  if (ending) return <p className="finis">{endingText(ending)}</p>;
  if (status === "paused" || status === "manual") return null;
  const latest = isSearching && search.at(-1);
  const progress =
    latest &&
    joined(
      `best score ${number(latest.score)}`,
      counted(latest.rooms, "room"),
      counted(latest.states, "state"),
    );
  const doing = status === "stopping" ? "Stopping" : `The ${agent} agent is at work`;
  // Its figures change too often to be read aloud.
  return (
    <div aria-live="off">
      {(progress || !call) && <p className="working">{progress ? `Searching: ${progress}` : doing}</p>}
      {call && <Call call={call} onRetry={onRetry} />}
    </div>
  );
}
