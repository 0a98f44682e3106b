import type { ReactNode } from "react";
import type { Roll, TurnOutcome } from "../../../src/server/api-types.js";
import { Said } from "../../components/said.js";
import { sentenceCase, signed } from "../../format.js";
import { Narration } from "./narration.js";

function RollLine({ roll: { label, dice, faces, modifier, total, target, success, text } }: { roll: Roll }) {
  return (
    <li title={text}>
      <span>{label}</span>
      <span className="sum">
        <small>{dice}</small>
        {faces.map((face, index) => (
          <span key={index} className="die" data-d20={dice.includes("d20")}>
            {face}
          </span>
        ))}
        {modifier !== 0 && ` ${signed(modifier)}`} = <strong>{total}</strong>
        {target !== undefined && ` against ${target}`}
        {success !== undefined && (
          <span className="tag" data-success={success}>
            {success ? "success" : "failure"}
          </span>
        )}
      </span>
    </li>
  );
}

interface Props {
  number: number;
  said: string;
  outcome: TurnOutcome | null;
  narration: string;
  children?: ReactNode;
}

export function TurnEntry({ number, said, outcome, narration, children }: Props) {
  const { rolls = [], events = [], warnings = [], route } = outcome ?? {};
  return (
    <div className="turn">
      {number === 0 ? (
        <header className="said opening">{children}</header>
      ) : (
        <Said number={number} command={said}>
          {route && (
            <span className="tag" title={route.reason}>
              {sentenceCase(route.agent)}
            </span>
          )}
          {children}
        </Said>
      )}
      {rolls.length > 0 && (
        <ul className="rolls" aria-label="Dice">
          {rolls.map((roll, index) => (
            <RollLine key={index} roll={roll} />
          ))}
        </ul>
      )}
      {narration && <Narration text={narration} />}
      {events.length > 0 && (
        <ul className="events" aria-label="What changed">
          {events.map((event, index) => (
            <li key={index}>{event}</li>
          ))}
        </ul>
      )}
      {warnings.map((warning, index) => (
        <div key={index} className="notice">
          <strong>Warning.</strong> {warning}
        </div>
      ))}
    </div>
  );
}
