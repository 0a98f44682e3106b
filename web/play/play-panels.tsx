import { useState } from "react";
import type { PlaySummary, PlayView } from "../../src/server/api-types.js";
import { useResource } from "../api/use-resource.js";
import { Notice } from "../components/notice.js";
import { Panel } from "../components/spread.js";
import { joined, scoreText } from "../format.js";
import { linkTo, pathOf } from "../route.js";

export function Inventory({ play }: { play: PlayView }) {
  const { inventory } = play.status;
  return (
    <Panel title="Carrying">
      {inventory.length === 0 ? (
        <p className="quiet">Nothing.</p>
      ) : (
        <ul className="run-in">
          {inventory.map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function ValidActions({ play, onPick }: { play: PlayView; onPick(command: string): void }) {
  const [isShown, setIsShown] = useState(false);
  const hasQuit = play.status.prompt === "quit";
  const path = isShown && !hasQuit ? pathOf("plays", play.id, "valid-actions") : null;
  const { value: actions, error, isStale, reload } = useResource<string[]>(path, play.turns.at(-1));
  const toggle = (
    <button type="button" className="link" aria-expanded={isShown} onClick={() => setIsShown(!isShown)}>
      {isShown ? "Hide" : "Show"}
      <span className="unseen"> valid actions</span>
    </button>
  );
  if (hasQuit) return null;
  if (!isShown)
    return (
      <Panel title="Valid actions" aside={toggle}>
        <p className="quiet">Stuck? These may give things away.</p>
      </Panel>
    );
  return (
    <Panel title="Valid actions" aside={toggle}>
      <Notice onRetry={reload}>{error}</Notice>
      <div className="chips" aria-busy={isStale}>
        {actions?.map((action) => (
          <button type="button" key={action} onClick={() => isStale || onPick(action)}>
            {action}
          </button>
        ))}
      </div>
      {!error && !actions?.length && (
        <p className="quiet" role="status">
          {actions ? "None." : "Trying everything…"}
        </p>
      )}
    </Panel>
  );
}

export function Branches({ play, onRewind }: { play: PlayView; onRewind(turn: number): void }) {
  // The opening is a new object whenever the whole game has been read again.
  const { value: branches = [] } = useResource<PlaySummary[]>(
    pathOf("plays", play.id, "branches"),
    play.turns[0],
  );
  const numberOf = ({ id }: PlaySummary) => Number(id.split("-")[1]);
  const turn = play.turns.length - 1;
  const undo = turn > 0 && (
    <button type="button" className="link" onClick={() => onRewind(turn - 1)}>
      Take back a turn
    </button>
  );
  return (
    <Panel title="Branches" aside={undo}>
      {branches.length < 2 ? (
        <p className="quiet">Rewind to any turn to try another way. This one is kept.</p>
      ) : (
        <ul className="branches">
          {branches
            .toSorted((a, b) => numberOf(a) - numberOf(b))
            .map((branch) => {
              const isThis = branch.id === play.id;
              const last = isThis ? play.turns[turn] : branch.last;
              return (
                <li key={branch.id}>
                  <span className="quiet">{numberOf(branch)}.</span>{" "}
                  <a href={linkTo("play", branch.id)} aria-current={isThis ? "true" : undefined}>
                    {branch.branchedAt === null ? "The first telling" : `From turn ${branch.branchedAt}`}
                  </a>{" "}
                  <span className="quiet">
                    {joined(last.room?.name, `Turn ${last.number}`, scoreText(last.score))}
                  </span>
                </li>
              );
            })}
        </ul>
      )}
    </Panel>
  );
}
