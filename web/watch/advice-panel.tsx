import type { WatchView } from "../../src/server/api-types.js";
import { Panel } from "../components/spread.js";
import { counted, joined } from "../format.js";

/** What a search has asked its model, the latest call first and open. */
export function AdvicePanel({ search }: Pick<WatchView, "search">) {
  const consultations = search.flatMap(({ consultation }) => consultation ?? []).reverse();
  if (consultations.length === 0) return null;
  return (
    <Panel title="Advice" aside={counted(consultations.length, "call")}>
      {consultations.map(({ call, plans, scoreBefore, scoreAfter, failure }, index) => (
        <details key={call} open={index === 0}>
          <summary>
            {joined(
              `Call ${call}`,
              failure ? "no advice" : counted(plans.length, "plan"),
              scoreAfter > scoreBefore && `${scoreBefore} to ${scoreAfter} points`,
            )}
          </summary>
          {failure && <p>{failure}</p>}
          {plans.map(({ plan, outcome }, number) => (
            <p key={number}>
              {plan} <em>→ {outcome}</em>
            </p>
          ))}
        </details>
      ))}
    </Panel>
  );
}
