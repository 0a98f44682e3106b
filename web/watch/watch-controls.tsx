import { useState } from "react";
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

export function WatchControls({ id, watch: { status, steps, isSearching }, control }: Props) {
  const [restMs, setRestMs] = useState(PACES.Brisk);
  const [isTakenOver, setIsTakenOver] = useState(false);
  const isRunning = status === "running" || (isSearching && status === "stepping");
  if (status === "finished")
    return (
      <div className="toolbar">
        <a className="button" href={linkTo("watch")}>
          Watch another
        </a>
      </div>
    );

  function start(pace = restMs) {
    setIsTakenOver(false);
    control({ action: "start", restMs: pace });
  }
  function changePace(pace: number) {
    setRestMs(pace);
    if (isRunning) start(pace);
  }
  function takeOver() {
    setIsTakenOver(true);
    control({ action: "pause" });
  }
  const startLabel = isTakenOver ? "Hand back" : steps.length > 1 ? "Resume" : "Start";
  return (
    <>
      {isTakenOver && (
        <CommandLine
          draftKey={id}
          label="Command"
          placeholder="Your move"
          history={() => steps.map(({ command }) => command)}
          onSend={(command) => control({ action: "play", command })}
        />
      )}
      <div className="toolbar">
        <button
          type="button"
          className="primary"
          onClick={() => (isRunning ? control({ action: "pause" }) : start())}
        >
          {isRunning ? "Pause" : startLabel}
        </button>
        <button type="button" disabled={isRunning} onClick={() => control({ action: "step" })}>
          Step
        </button>
        {!isTakenOver && (
          <button type="button" onClick={takeOver}>
            Take over
          </button>
        )}
        <button type="button" onClick={() => control({ action: "stop" })}>
          Stop
        </button>
        <select aria-label="Pace" value={restMs} onChange={(event) => changePace(Number(event.target.value))}>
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
