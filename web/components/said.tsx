import type { ReactNode } from "react";
import { signed } from "../format.js";

interface Props {
  number: number;
  command: string;
  reward?: number;
  children?: ReactNode;
}

/** The line that opens a turn: its number in the gutter, and what was typed. */
export function Said({ number, command, reward, children }: Props) {
  return (
    <header className="said">
      <span className="folio">{number}</span>
      <span className="command">{command || "(Enter)"}</span>
      {reward ? (
        <span className="reward">
          {signed(reward)}
          <span className="unseen"> points</span>
        </span>
      ) : null}
      {children}
    </header>
  );
}

export function RewindButton({ turn, onRewind }: { turn: number; onRewind(turn: number): void }) {
  return (
    <button
      type="button"
      className="link rewind"
      onClick={() => onRewind(turn)}
      aria-label={`Rewind to turn ${turn}`}
    >
      Rewind
    </button>
  );
}
