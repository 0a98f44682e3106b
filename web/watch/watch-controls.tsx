import type { Control, WatchView } from "../../src/server/api-types.js";
import { CommandLine } from "../components/command-line.js";
import { linkTo } from "../route.js";

/** The least time for each step, in milliseconds. */
const PACES = { Reading: 1500, Brisk: 250, "Flat out": 0 };

interface Props {
  id: string;
  watch: WatchView;
  control(order: Control): Promise<boolean>;
}

/** Every button keeps its place in every state, so that a press never lands on another. */
export function WatchControls({ id, watch, control }: Props) {
  const { status, steps, restMs, call, isSearching, error } = watch;
  if (status === "finished")
    return (
      <div className="toolbar">
        <a className="button" href={linkTo("watch")}>
          Watch another
        </a>
      </div>
    );

  const isManual = status === "manual";
  // A quick step is over before anyone could pause it.
  const isAtWork = status === "running" || (status === "stepping" && (call !== null || isSearching));
  const hasBegun = steps.length > 1 || isSearching || error !== null;
  const button = (label: string, order: Control, isOff = false, className?: string) => {
    const isDisabled = isOff || status === "stopping";
    return (
      <button
        type="button"
        className={className}
        aria-disabled={isDisabled}
        onClick={() => isDisabled || control(order)}
      >
        {label}
      </button>
    );
  };
  return (
    <>
      {isManual && (
        <CommandLine
          draftKey={id}
          label="Command"
          placeholder="Your move"
          history={() => steps.map(({ command }) => command)}
          onSend={(command) => control({ action: "play", command })}
        />
      )}
      <div className="toolbar episode-controls">
        {isAtWork
          ? button("Pause", { action: "pause" }, false, "primary")
          : button(
              isManual ? "Hand back" : hasBegun ? "Resume" : "Start",
              { action: "start", restMs },
              false,
              "primary",
            )}
        {button("Step", { action: "step" }, isAtWork)}
        {button("Take over", { action: "takeOver" }, isManual)}
        {button("Stop", { action: "stop" })}
        <select
          aria-label="Pace"
          value={restMs}
          onChange={(event) => control({ action: "pace", restMs: Number(event.target.value) })}
        >
          {Object.entries(PACES).map(([name, pace]) => (
            <option key={name} value={pace}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}
