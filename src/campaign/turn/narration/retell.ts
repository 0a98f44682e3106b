import { CampaignError, modelFailure } from "../../errors.js";
import type { Brief } from "../../prompts/requests.js";
import type { TurnStart } from "../play-turn.js";
import type { TurnServices } from "../services.js";
import type { CampaignTurn, TurnHooks } from "../turn.js";
import { narrate } from "./narrate.js";
import { isFilterWarning } from "./story-filter.js";

/**
 * Narrates a turn again, with the same dice and the same outcome. The scene has the state after the turn, and the
 * turns before it. The warnings that come back take the place of the turn's.
 */
export async function retell(
  { state, recent }: Pick<TurnStart, "state" | "recent">,
  turn: CampaignTurn & { direction?: string },
  services: TurnServices,
  hooks: TurnHooks = {},
  wish?: string,
) {
  if (turn.number === 0 && !state.flags.creationCompleted)
    throw new CampaignError("invalid", "The story has not begun, so there is nothing to tell again.");
  const { agent } = turn.route;
  const opens =
    turn.route.name === "creation_complete" ||
    (agent === "character_creation" && state.flags.creationCompleted);
  const outcome = { ...turn, warnings: turn.warnings.filter((warning) => !isFilterWarning(warning)) };
  const brief: Brief = {
    outcome,
    voices: [opens ? "opening" : agent],
    direction: turn.direction,
    wish: wish?.trim() || "Tell it in other words.",
  };
  const model = await services.model();
  const told = await narrate(model, { state, recent, recalled: [], text: turn.said }, brief, hooks).catch(
    modelFailure("The turn was not told again"),
  );
  return { narration: told.narration, warnings: [...outcome.warnings, ...told.warnings] };
}
