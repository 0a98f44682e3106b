import type { Sheet } from "../../src/server/api-types.js";
import { Panel } from "../components/spread.js";
import { joined, number, signed } from "../format.js";

export const Health = ({ name, hp, maxHp }: { name: string; hp: number; maxHp: number }) => (
  <meter aria-label={`Hit points of ${name}`} value={hp} max={maxHp} />
);

function particulars(sheet: Sheet): Record<string, string[]> {
  const { deathSaves, spellcasting, concentration } = sheet;
  return {
    Conditions: [...sheet.conditions, ...(concentration ? [`Concentrating on ${concentration}`] : [])],
    "Death saves": Object.entries(deathSaves ?? {}).map(([name, value]) => `${name} ${value}`),
    Attacks: sheet.attacks.map(({ name, toHit, damage }) => `${name} ${signed(toHit)} (${damage})`),
    Spellcasting: spellcasting ? [`save DC ${spellcasting.dc}`, `attack ${signed(spellcasting.attack)}`] : [],
    Spells: sheet.spells.map(({ name }) => name),
    Resources: sheet.resources.map(({ name, left, max }) => `${name} ${left} of ${max}`),
    Saves: sheet.abilities.map(({ name, save }) => `${name.slice(0, 3)} ${signed(save)}`),
    Skills: sheet.skills.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
    Features: sheet.features,
    Ascension: sheet.tier === "mortal" ? [] : [joined(sheet.tier, sheet.domain)],
  };
}

export function SheetPanel({ sheet }: { sheet: Sheet }) {
  const { name, level, race, subclass, hp, maxHp, tempHp, ac, speed, xp, nextLevelXp } = sheet;
  return (
    <Panel title="Character" aside={`${number(xp)}${nextLevelXp ? ` of ${number(nextLevelXp)}` : ""} XP`}>
      <div className="sheet">
        <p>
          <cite>{name}</cite>{" "}
          <span className="quiet">{joined(`Level ${level} ${race} ${sheet.class}`, subclass)}</span>
        </p>
        <Health name={name} hp={hp} maxHp={maxHp} />
        <p>
          {joined(
            `${hp} of ${maxHp} hit points`,
            tempHp > 0 && `${tempHp} temporary`,
            `Armour ${ac}`,
            `Speed ${speed}`,
          )}
        </p>
        <dl className="abilities">
          {sheet.abilities.map(({ id, name, score, modifier }) => (
            <div key={id}>
              <dt>
                <abbr title={name}>{name.slice(0, 3)}</abbr>
              </dt>
              <dd>
                <strong>{signed(modifier)}</strong> {score}
              </dd>
            </div>
          ))}
        </dl>
        <dl className="particulars">
          {Object.entries(particulars(sheet)).map(
            ([title, items]) =>
              items.length > 0 && (
                <div key={title}>
                  <dt>{title}</dt> <dd>{items.join(", ")}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </Panel>
  );
}
