import { useCallback } from "react";
import type { PlayTurn, PlayView } from "../../src/server/api-types.js";
import { CommandLine } from "../components/command-line.js";
import { Waiting } from "../components/leaf.js";
import { MapPanel } from "../components/map-panel.js";
import { Notice } from "../components/notice.js";
import { Prose } from "../components/prose.js";
import { RewindButton, Said } from "../components/said.js";
import { Spread } from "../components/spread.js";
import { Transcript } from "../components/transcript.js";
import { counted, joined, scoreText } from "../format.js";
import { Branches, Inventory, ValidActions } from "./play-panels.js";
import { usePlay } from "./use-play.js";

const PLACEHOLDERS = {
  line: "What do you do?",
  key: "Type a key, or just press Enter",
  quit: "The story has ended. Rewind to go on.",
};

/** A status line only repeats the running head, but menus and quotations are drawn in the same window. */
function UpperWindow({ status: { upperWindow, prompt } }: Pick<PlayView, "status">) {
  const lines = upperWindow.trim().split("\n");
  // The game spaces its text for a screen that is wider than the page.
  const narrowed = upperWindow.replace(/ {25,}/g, " ".repeat(24));
  return lines[0] && (prompt === "key" || lines.length > 2) ? (
    <pre className="upper-window">{narrowed}</pre>
  ) : null;
}

export function PlayPage({ id }: { id: string }) {
  const { play, error, load, send, walk, rewind } = usePlay(id);
  const render = useCallback(
    ({ number, command, text, reward, room }: PlayTurn, isLatest: boolean) => {
      const back = !isLatest && <RewindButton turn={number} onRewind={rewind} />;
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
    [rewind],
  );
  if (!play) return <Waiting error={error} onRetry={load} />;

  const { turns, status } = play;
  const { room, score } = turns[turns.length - 1];
  const margin = (
    <>
      <MapPanel map={play.map} here={room?.id} onWalk={walk} />
      <Inventory play={play} />
      <ValidActions play={play} onPick={send} />
      <Branches play={play} onRewind={rewind} />
      <p className="colophon">Seed {play.seed} · Every turn is saved</p>
    </>
  );
  const foot = (
    <>
      <Notice>{error}</Notice>
      <CommandLine
        draftKey={id}
        label="Command"
        placeholder={PLACEHOLDERS[status.prompt]}
        history={() => turns.map(({ command }) => command)}
        onSend={send}
      />
    </>
  );
  const standing = joined(
    room?.name,
    scoreText(score, status.maxScore),
    status.moves !== null && counted(status.moves, "move"),
  );
  return (
    <Spread title={play.title} status={standing} marginName="Map and notes" margin={margin} foot={foot}>
      <Transcript entries={turns} render={render} follows>
        <UpperWindow status={status} />
        {status.done && <p className="finis">{status.won ? "You have won" : "The end"}</p>}
      </Transcript>
    </Spread>
  );
}
