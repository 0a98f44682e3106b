import type { Sheet } from "../../../src/server/api-types.js";
import { Panel } from "../../components/spread.js";
import { joined, number, sentenceCase, signed } from "../../format.js";
import { Attacks, Health, Pips, Rule } from "./sheet-parts.js";

const DEATH_SAVES = 3;

function Vitals({ sheet }: { sheet: Sheet }) {
  const { name, hp, maxHp, tempHp, ac, speed, proficiency, concentration, deathSaves } = sheet;
  const figures = {
    "Hit points": `${hp} of ${maxHp}`,
    Armour: ac,
    Speed: `${speed} ft`,
    Proficiency: signed(proficiency),
  };
  const states = joined(
    tempHp > 0 && `${tempHp} temporary hit points`,
    concentration && `Concentrating on ${concentration}`,
  );
  return (
    <>
      <dl className="vitals">
        {Object.entries(figures).map(([title, figure]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Health name={name} hp={hp} maxHp={maxHp} />
      {states && <p>{states}</p>}
      {deathSaves && (
        <ul className="ledger">
          <li>
            Death saves made <Pips left={deathSaves.successes} max={DEATH_SAVES} />
          </li>
          <li>
            Death saves failed <Pips left={deathSaves.failures} max={DEATH_SAVES} />
          </li>
        </ul>
      )}
    </>
  );
}

export function SheetPanel({ sheet }: { sheet: Sheet }) {
  const { name, level, race, subclass, xp, nextLevelXp, attacksPerAction, tier, domain } = sheet;
  return (
    <Panel title="Character" aside={`${number(xp)}${nextLevelXp ? ` of ${number(nextLevelXp)}` : ""} XP`}>
      <div className="sheet">
        <p>
          <cite>{name}</cite>{" "}
          <span className="quiet">
            {joined(
              `Level ${level} ${race} ${sheet.class}`,
              subclass,
              sheet.background,
              tier !== "mortal" && sentenceCase(tier),
              domain,
            )}
          </span>
        </p>
        <Vitals sheet={sheet} />
        <dl className="abilities">
          {sheet.abilities.map(({ id, name, score, modifier, save }) => (
            <div key={id}>
              <dt>
                <abbr title={name}>{name.slice(0, 3)}</abbr>
              </dt>
              <dd>
                <strong>{signed(modifier)}</strong> {score} <small>save {signed(save)}</small>
              </dd>
            </div>
          ))}
        </dl>
        <h3>Attacks{attacksPerAction > 1 && `, ${attacksPerAction} an action`}</h3>
        <Attacks attacks={sheet.attacks} />
        {sheet.skills.length > 0 && <h3>Skills</h3>}
        <ul className="ledger skills">
          {sheet.skills.map(({ name, bonus }) => (
            <li key={name}>
              {name} <span>{signed(bonus)}</span>
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}

export function FeaturesPanel({ sheet: { features, featureTexts } }: { sheet: Sheet }) {
  if (features.length === 0) return null;
  return (
    <Panel title="Features">
      {features.map((name, index) =>
        featureTexts[name] ? (
          <Rule key={index} name={name}>
            <p>{featureTexts[name]}</p>
          </Rule>
        ) : (
          <p key={index} className="rule-text">
            {name}
          </p>
        ),
      )}
    </Panel>
  );
}
