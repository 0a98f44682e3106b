import type { Sheet } from "../../../src/server/api-types.js";
import { Panel } from "../../components/spread.js";
import { Pips } from "./sheet-parts.js";
import { isSlot } from "./spells-panel.js";

export function UsesPanel({ sheet: { resources } }: { sheet: Sheet }) {
  const uses = resources.filter((resource) => !isSlot(resource));
  if (uses.length === 0) return null;
  return (
    <Panel title="Uses left">
      <ul className="ledger">
        {uses.map(({ id, name, left, max, rest }) => (
          <li key={id} className={left === 0 ? "quiet" : undefined}>
            <span>
              {name} <small className="quiet">{rest} rest</small>
            </span>
            <Pips left={left} max={max} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
