import type { CampaignView } from "../../../src/server/api-types.js";
import { Panel } from "../../components/spread.js";
import { joined, sentenceCase } from "../../format.js";
import { Attacks, Health } from "./sheet-parts.js";

function Effects({ effects }: Pick<CampaignView, "effects">) {
  return (
    <ul className="ledger">
      {effects.map(({ name, conditions, left }, index) => (
        <li key={index}>
          {joined(sentenceCase(name), ...conditions)} <small className="quiet">{left}</small>
        </li>
      ))}
    </ul>
  );
}

function Body({ name, hp, maxHp, about }: { name: string; hp: number; maxHp: number; about: string }) {
  return (
    <div className="body">
      <span>
        <cite>{name}</cite> <small className="quiet">{about}</small>
      </span>
      <Health name={name} hp={hp} maxHp={maxHp} />
      <small>
        {hp}/{maxHp}
      </small>
    </div>
  );
}

/** The hero's present shape and effects, and those who travel along. */
export function PartyPanels({ view: { form, effects, allies } }: { view: CampaignView }) {
  return (
    <>
      {form && (
        <Panel title="Form">
          <Body {...form} about={`AC ${form.ac}`} />
        </Panel>
      )}
      {effects.length > 0 && (
        <Panel title="Effects">
          <Effects effects={effects} />
        </Panel>
      )}
      {allies.length > 0 && (
        <Panel title="With you">
          {allies.map(({ role, kind, form, tempHp, ac, attacks, effects, ...ally }) => (
            <div key={ally.name} className="ally">
              <Body
                {...ally}
                about={joined(
                  !ally.name.startsWith(kind) && kind,
                  role,
                  form && `as a ${form}`,
                  `AC ${ac}`,
                  tempHp > 0 && `${tempHp} temporary`,
                )}
              />
              <Attacks attacks={attacks} />
              <Effects effects={effects} />
            </div>
          ))}
        </Panel>
      )}
    </>
  );
}
