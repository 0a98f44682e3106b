import type { ModelRequest } from "../../models/index.js";
import { openDecisions } from "../modals/decisions.js";
import { AGENTS, type AgentName } from "../routing/agents.js";
import { awardCaps, encounterBudget } from "../rules/awards.js";
import { hazardLimit } from "../rules/hazards.js";
import { dailyFinds } from "../rules/inventory.js";
import type { CampaignState } from "../state.js";
import { MONSTERS } from "../tables/monsters.js";
import type { Outcome } from "../turn/turn.js";
import { outcomeLines } from "../view/turn-text.js";
import { section } from "./briefing.js";
import { CHANGE_FORMS, NARRATING, PROPOSING, SUMMARIZING } from "./instructions.js";

const FOES_SUGGESTED = 16;

/** As a JSON string, so that nothing the player types can pass for one of the prompt's own sections. */
const playerSection = (text: string) => section("The player's words", [JSON.stringify(text)]);

function decisionsSection({ hero }: CampaignState, agent: AgentName) {
  if (agent !== "character_creation" && agent !== "level_up") return "";
  const lines = openDecisions(hero).map(
    ({ asks, options }) =>
      `${asks}: ${options()
        .slice(0, 40)
        .map(({ id }) => id)
        .join(", ")}`,
  );
  const shortcuts =
    "Also: ready_made_CLASS; redo_concept, redo_mechanics, redo_personality; another race_ or class_ id";
  return section("Open decisions", agent === "level_up" ? lines : [...lines, shortcuts]);
}

function limitsSection({ hero: { level }, encounter }: CampaignState, agent: AgentName) {
  if (encounter || agent === "god_mode" || !AGENTS[agent].changes.includes("start_encounter")) return "";
  const { xp, gold, divine_potential } = awardCaps(level);
  const fair = MONSTERS.filter(
    (monster) => monster.challenge > 0 && monster.challenge <= level / 4 + Math.max(0, level - 8) / 4,
  );
  const stride = Math.ceil(fair.length / FOES_SUGGESTED);
  const examples = fair.filter((_, index) => index % stride === 0).map(({ name, xp }) => `${name} ${xp}`);
  return section("Limits", [
    `An award: ${xp} xp, ${gold} gold, ${divine_potential} divine_potential or universe_control. Finds and gifts: ${dailyFinds(level)} gold a day. A hazard: ${hazardLimit(level)} damage.`,
    `Foes: ${encounterBudget(level)} XP in all, and far less is fair to a lone hero. Some monsters and their XP: ${examples.join(", ")}. For people: Commoner, Bandit, Guard, Thug, Veteran.`,
  ]);
}

export function proposalRequest(
  state: CampaignState,
  agent: AgentName,
  brief: string,
  text: string,
  summarize: boolean,
): ModelRequest {
  const { proposing, changes } = AGENTS[agent];
  const forms = changes.map((type) => `- {"type": "${type}"}: ${CHANGE_FORMS[type]}`);
  const content = brief + limitsSection(state, agent) + decisionsSection(state, agent) + playerSection(text);
  return {
    purpose: "propose",
    system: [PROPOSING, proposing, ...forms].join("\n"),
    messages: [
      { role: "user", content: `${content}Reply with the JSON object.${summarize ? ` ${SUMMARIZING}` : ""}` },
    ],
  };
}

export function narrationRequest(
  after: CampaignState,
  outcome: Outcome,
  brief: string,
  text: string,
): ModelRequest {
  const { agent } = outcome.route;
  const lines = [...outcomeLines(outcome), ...outcome.warnings];
  const told = section(
    "Outcome, which the sheet above already shows",
    lines.length > 0 ? lines : ["Nothing was rolled, and nothing on the sheet changed."],
  );
  return {
    purpose: "narrate",
    system: `${NARRATING}\n${AGENTS[agent].narrating}`,
    messages: [
      {
        role: "user",
        content: `${brief}${decisionsSection(after, agent)}${playerSection(text)}${told}Now write your reply to the player.`,
      },
    ],
  };
}
