import type { ReactNode } from "react";
import type { Sheet } from "../../../src/server/api-types.js";
import { signed } from "../../format.js";

export const Health = ({ name, hp, maxHp }: { name: string; hp: number; maxHp: number }) => (
  <meter aria-label={`Hit points of ${name}`} value={hp} max={maxHp} />
);

/** The most that can be counted at a glance. */
const MOST_PIPS = 6;

/** What is left of something, as the circles of a paper sheet. */
export function Pips({ left, max }: { left: number; max: number }) {
  return (
    <span className="pips">
      {max <= MOST_PIPS &&
        Array.from({ length: max }, (_, index) => <i key={index} data-full={index < left} />)}
      {left} of {max}
    </span>
  );
}

export function Attacks({ attacks }: Pick<Sheet, "attacks">) {
  return (
    <ul className="attacks">
      {attacks.map(({ name, toHit, damage }, index) => (
        <li key={index}>
          <span>{name}</span> <span>{signed(toHit)} to hit</span> <span>{damage}</span>
        </li>
      ))}
    </ul>
  );
}

/** A name that opens to what it does. */
export function Rule({ name, aside, children }: { name: string; aside?: string; children: ReactNode }) {
  return (
    <details className="rule-text">
      <summary>
        {name} {aside && <small className="quiet">{aside}</small>}
      </summary>
      {children}
    </details>
  );
}
