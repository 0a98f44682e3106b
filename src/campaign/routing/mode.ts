import type { CampaignState } from "../state.js";
import { route } from "./route.js";

export type CampaignMode =
  "character_creation" | "level_up" | "campaign_upgrade" | "combat" | "story" | "dead";

/** Where the state alone would send the next turn. */
export function modeOf(state: CampaignState): CampaignMode {
  const { agent } = route({ state, input: { text: "" } });
  return agent === "story" && state.hero.dead ? "dead" : (agent as CampaignMode);
}
