import { useCallback, useRef, useState } from "react";
import type { CampaignTable, CampaignTurn, TableUpdate } from "../../src/server/api-types.js";
import { useLive } from "../api/use-live.js";
import { type CommandField, CommandLine } from "../components/command-line.js";
import { Waiting } from "../components/leaf.js";
import { Notice } from "../components/notice.js";
import { RewindButton } from "../components/said.js";
import { Spread } from "../components/spread.js";
import { Transcript } from "../components/transcript.js";
import { joined } from "../format.js";
import { pathOf } from "../route.js";
import { branchName } from "./branch-name.js";
import { CampaignMargin } from "./margin/campaign-margin.js";
import { TurnEntry } from "./turns/campaign-turn.js";
import { Narrating } from "./turns/narrating.js";
import { NarrationDialog } from "./turns/narration-dialog.js";
import { RewindDialog } from "./turns/rewind-dialog.js";
import { CHOICE, useTurns } from "./turns/use-turns.js";

const LONGEST_INPUT = 4000;

function merge(table: CampaignTable, { turns, piece, retold, ...replaced }: TableUpdate): CampaignTable {
  const { pending } = table;
  if (piece && pending) return { ...table, pending: { ...pending, narration: pending.narration + piece } };
  if (retold)
    return {
      ...table,
      ...replaced,
      turns: table.turns.map((turn) => (turn.number === retold.number ? retold : turn)),
    };
  return {
    ...table,
    ...replaced,
    turns: turns ? [...table.turns.slice(0, turns[0].number), ...turns] : table.turns,
  };
}

export function CampaignPage({ id }: { id: string }) {
  const path = pathOf("campaigns", id);
  const { value: table, error: dropped } = useLive(path, merge);
  return table ? <OpenCampaign {...{ path, table, dropped }} /> : <Waiting error={dropped} />;
}

function OpenCampaign({ path, table, dropped }: { path: string; table: CampaignTable; dropped?: string }) {
  const field = useRef<CommandField>(null);
  const { send, isWaiting, error, offers, dismiss } = useTurns(path, table, !dropped, field);
  const [rewinding, setRewinding] = useState<number>();
  const [retelling, setRetelling] = useState<CampaignTurn>();
  const render = useCallback(
    (turn: CampaignTurn, isLatest: boolean) => (
      <TurnEntry {...turn} outcome={turn}>
        {turn.route.agent !== "god_mode" && (
          <button
            type="button"
            className="link rewind"
            aria-label={`Retell or edit turn ${turn.number}`}
            onClick={() => setRetelling(turn)}
          >
            Retell or edit
          </button>
        )}
        {!isLatest && <RewindButton turn={turn.number} onRewind={setRewinding} />}
      </TurnEntry>
    ),
    [],
  );

  const { view, turns, pending, branch } = table;
  const labelOf = (input: string) =>
    view.choices.find((choice) => CHOICE + choice.id === input)?.label ?? input;
  const foot = (
    <>
      <Notice>{dropped ?? error ?? table.error}</Notice>
      {offers.map((offer) => (
        <div key={offer} className="offer">
          <p>
            Not played: <q>{offer}</q>
          </p>
          <button type="button" className="link" aria-disabled={isWaiting} onClick={() => send(offer)}>
            Play it again
          </button>
          <button type="button" className="link" onClick={() => dismiss(offer)}>
            Drop it
          </button>
        </div>
      ))}
      {pending && <Narrating path={path} doing={pending.narration ? "speaking" : "thinking"} />}
      <CommandLine
        ref={field}
        draftKey={view.id}
        label="Your action"
        placeholder={view.choices.length > 0 ? "Pick a choice, or say what you do" : "What do you do?"}
        maxLength={LONGEST_INPUT}
        history={() => turns.map(({ input }) => (input.startsWith(CHOICE) ? null : input))}
        onSend={async (input) => send(input)}
      />
    </>
  );
  return (
    <Spread
      title={view.title}
      status={joined(branchName(branch), view.location, view.clock.text)}
      marginName="Character"
      margin={<CampaignMargin view={view} />}
      foot={foot}
    >
      <Transcript entries={turns} render={render} follows>
        {pending && (
          // A screen reader gets the turn once, whole, when it is finished.
          <div aria-live="off">
            <TurnEntry number={view.turn + 1} {...pending} said={labelOf(pending.input)} />
          </div>
        )}
        {/* They stay in the page during a turn, so that the keyboard keeps its place. */}
        <ol className="choices" aria-label="Choices" data-waiting={pending !== null}>
          {view.choices.map((choice, index) => (
            <li key={index}>
              <button
                type="button"
                className={
                  choice.id.startsWith("finish_") && view.undecided.length === 0 ? "primary" : undefined
                }
                aria-disabled={isWaiting}
                onClick={() => send(CHOICE + choice.id)}
              >
                {choice.label}
              </button>
            </li>
          ))}
        </ol>
      </Transcript>
      {rewinding !== undefined && (
        <RewindDialog view={view} turn={rewinding} onClose={() => setRewinding(undefined)} />
      )}
      {retelling && <NarrationDialog path={path} turn={retelling} onClose={() => setRetelling(undefined)} />}
    </Spread>
  );
}
