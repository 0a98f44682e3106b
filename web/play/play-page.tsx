import { useCallback, useMemo } from "react";
import type { PlayTurn } from "../../src/server/api-types.js";
import { CommandLine, thenType } from "../components/command-line.js";
import { Waiting } from "../components/leaf.js";
import { MapPanel } from "../components/map/map-panel.js";
import { Notice } from "../components/notice.js";
import { Prose } from "../components/prose.js";
import { RewindButton, Said } from "../components/said.js";
import { ScreenPanel, StatusLine } from "../components/screen/screen.js";
import { Spread } from "../components/spread.js";
import { Transcript } from "../components/transcript.js";
import { counted, joined, scoreText } from "../format.js";
import { Branches, Inventory, ValidActions } from "./play-panels.js";
import { usePlay } from "./use-play.js";

const PLACEHOLDERS = {
  line: "What do you do?",
  key: "Type a key, or just press Enter",
  field: "Type the answer",
};

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** The words take the field's focus. On the button, an Enter that was typed ahead would carry the game on. */
function Stopped({ onCarryOn }: { onCarryOn(): void }) {
  return (
    <p className="stopped" tabIndex={-1} ref={takeFocus}>
      The story has stopped, and your game is kept.
      <button type="button" className="primary" onClick={onCarryOn}>
        Carry on
      </button>
    </p>
  );
}

export function PlayPage({ id }: { id: string }) {
  const { play, error, load, send, walk, rewind, carryOn } = usePlay(id);
  const onWalk = useMemo(() => thenType(walk), [walk]);
  const onRewind = useMemo(() => thenType(rewind), [rewind]);
  const render = useCallback(
    ({ number, command, text, reward, room }: PlayTurn, isLatest: boolean) => {
      const back = !isLatest && <RewindButton turn={number} onRewind={onRewind} />;
      return (
        <div className="turn">
          {command === null ? (
            <header className="said opening">{back}</header>
          ) : (
            <Said {...{ number, command, reward }}>{back}</Said>
          )}
          <Prose text={text} heading={room?.name} />
        </div>
      );
    },
    [onRewind],
  );
  if (!play) return <Waiting error={error} onRetry={load} />;

  const { turns, status } = play;
  const { awaits } = status.screen;
  const { room, score } = turns[turns.length - 1];
  const margin = (
    <>
      <MapPanel map={play.map} here={room?.id} onWalk={onWalk} />
      <Inventory play={play} />
      <ValidActions play={play} onPick={thenType(send)} />
      <Branches play={play} onRewind={onRewind} />
      <p className="colophon">Seed {play.seed} · Every turn is saved</p>
    </>
  );
  const foot = (
    <>
      <Notice>{error}</Notice>
      <StatusLine parts={status.otherStatus} />
      {awaits === "quit" ? (
        <Stopped onCarryOn={carryOn} />
      ) : (
        <CommandLine
          draftKey={id.split("-")[0]}
          label="Command"
          placeholder={PLACEHOLDERS[awaits]}
          history={() => turns.map(({ command }) => command)}
          // A letter alone is one key, which would leave a field unfinished. A sign, such as ^, works the form.
          onSend={(text) => send(awaits === "field" && /^[\p{L}\d]$/u.test(text) ? `${text}<return>` : text)}
        />
      )}
    </>
  );
  const standing = joined(
    room?.name,
    scoreText(score, status.maxScore),
    status.moves !== null && counted(status.moves, "move"),
  );
  return (
    <Spread
      title={play.title}
      status={standing}
      marginName="Map and notes"
      margin={margin}
      foot={foot}
      reply={turns.at(-1)}
    >
      <Transcript entries={turns} render={render} follows>
        <ScreenPanel screen={status.screen} onKey={send} />
        {status.over && <p className="finis">{status.won ? "You have won" : "The end"}</p>}
      </Transcript>
    </Spread>
  );
}
