import type { CampaignView } from "../../../src/server/api-types.js";
import { Panel } from "../../components/spread.js";
import { joined, number, sentenceCase } from "../../format.js";
import { pathOf } from "../../route.js";
import { PartyPanels } from "./party-panels.js";
import { FeaturesPanel, SheetPanel } from "./sheet-panel.js";
import { Health } from "./sheet-parts.js";
import { SpellsPanel } from "./spells-panel.js";
import { StoryPanel } from "./story-panel.js";
import { UsesPanel } from "./uses-panel.js";

const MODES: Record<CampaignView["mode"], string> = {
  character_creation: "The story waits until your character is finished.",
  level_up: "The clock stands still until the level-up is finished.",
  campaign_upgrade: "An ascension is due.",
  combat: "A fight is under way.",
  story: "What you type decides who answers.",
  dead: "Your character has died. Rewind to go on.",
};

function ModePanel({ view }: { view: CampaignView }) {
  const { route } = view.lastTurn;
  return (
    <Panel title="Mode" aside={sentenceCase(view.mode)}>
      <p>{MODES[view.mode]}</p>
      {view.undecided.length > 0 && <p>Still to choose: {view.undecided.join("; ")}.</p>}
      <p className="quiet">
        The last turn went to {route.agent.replaceAll("_", " ")}, by rule {route.rule}. {route.reason}.
      </p>
    </Panel>
  );
}

function Initiative({ combat }: Pick<CampaignView, "combat">) {
  if (!combat) return null;
  return (
    <Panel title="Initiative" aside={`Round ${combat.round}`}>
      <ol className="initiative">
        {combat.order.map(({ name, initiative, hp, maxHp, ac, conditions, isHero, isAlly }, index) => (
          <li key={index}>
            <span className="die" data-d20>
              {initiative}
            </span>
            <span>
              {isHero ? <strong>{name}</strong> : name}{" "}
              <small className="quiet">{joined(isAlly && "ally", `AC ${ac}`, ...conditions)}</small>
            </span>
            <Health name={name} hp={hp} maxHp={maxHp} />
            <small>
              {hp}/{maxHp}
            </small>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Lore({ title, entries }: { title: string; entries: CampaignView["quests"] }) {
  if (entries.length === 0) return null;
  return (
    <Panel title={title}>
      {entries.map(({ name, status, description, notes }) => (
        <details key={name}>
          <summary>
            {name} {status && <span className="tag">{status}</span>}
          </summary>
          <p className="quiet">{[description, ...notes].join(" ")}</p>
        </details>
      ))}
    </Panel>
  );
}

export function CampaignMargin({ view }: { view: CampaignView }) {
  // In ordinary play the sheet matters more than the mode.
  const isInPlay = view.mode === "story" || view.mode === "combat";
  const exported = (format: string) => `/api${pathOf("campaigns", view.id, "export")}?format=${format}`;
  return (
    <>
      {!isInPlay && <ModePanel view={view} />}
      <Initiative combat={view.combat} />
      {view.sheet ? (
        <SheetPanel sheet={view.sheet} />
      ) : (
        <Panel title="Character">
          <p className="quiet">The sheet appears once you have a race and a class.</p>
        </Panel>
      )}
      <PartyPanels view={view} />
      {view.sheet && (
        <>
          <SpellsPanel sheet={view.sheet} />
          <UsesPanel sheet={view.sheet} />
        </>
      )}
      <Panel title="Carrying" aside={`${number(view.gold, 2)} gold`}>
        {view.inventory.length === 0 && <p className="quiet">Nothing.</p>}
        <ul className="run-in">
          {view.inventory.map(({ name, quantity, equipped }) => (
            <li key={name}>
              {name}
              {quantity > 1 && ` ×${quantity}`}
              {equipped && <em className="quiet"> (equipped)</em>}
            </li>
          ))}
        </ul>
      </Panel>
      {view.sheet && <FeaturesPanel sheet={view.sheet} />}
      {view.discoveries.length > 0 && (
        <Panel title="Discovered">
          <ul className="events">
            {view.discoveries.map((text, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </Panel>
      )}
      <Lore title="Quests" entries={view.quests} />
      <Lore title="People" entries={view.characters} />
      <Lore title="Places" entries={view.places} />
      {isInPlay && <ModePanel view={view} />}
      <StoryPanel view={view} />
      <p className="colophon">
        Seed {view.seed} · Export as{" "}
        <a href={exported("markdown")} download>
          Markdown
        </a>{" "}
        or{" "}
        <a href={exported("json")} download>
          JSON
        </a>
      </p>
    </>
  );
}
