import type { Sheet } from "../../../src/server/api-types.js";
import { Panel } from "../../components/spread.js";
import { joined, sentenceCase, signed } from "../../format.js";
import { Pips, Rule } from "./sheet-parts.js";

const LEVELS = Array.from({ length: 10 }, (_, level) => level);

export const isSlot = ({ id }: Sheet["resources"][number]) => id.startsWith("slot_");

/** The spells by level, each level with its slots. */
export function SpellsPanel({ sheet: { spells, spellcasting, resources } }: { sheet: Sheet }) {
  const levels = LEVELS.map((level) => ({
    level,
    slots: resources.find(({ id }) => id === `slot_${level}`),
    known: spells.filter((spell) => spell.level === level),
  })).filter(({ slots, known }) => slots || known.length > 0);
  if (levels.length === 0) return null;
  return (
    <Panel
      title="Spells"
      aside={spellcasting && `Save DC ${spellcasting.dc} · Attack ${signed(spellcasting.attack)}`}
    >
      {levels.map(({ level, slots, known }) => (
        <div key={level} className="spell-level">
          <header>
            <h3>{level === 0 ? "Cantrips" : `Level ${level}`}</h3>
            {slots && (
              <span>
                <Pips {...slots} /> slots
              </span>
            )}
          </header>
          {known.map(({ name, text, castingTime, range, duration, concentration, ritual }) => (
            <Rule key={name} name={name} aside={joined(concentration && "concentration", ritual && "ritual")}>
              <p className="quiet">
                {joined(sentenceCase(castingTime), `Range: ${range}`, duration && `Lasts ${duration}`)}
              </p>
              <p>{text}</p>
            </Rule>
          ))}
        </div>
      ))}
    </Panel>
  );
}
