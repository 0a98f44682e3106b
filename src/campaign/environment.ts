import {
  createObservation,
  createRewards,
  type Environment,
  extendObservation,
  type InvalidActionOptions,
  type Progress,
  resolveAction,
  type State,
} from "../environment/index.js";
import { checkSeed, freshSeed } from "../game/seed.js";
import { CampaignError } from "./errors.js";
import { Lore } from "./lore.js";
import { CampaignMemory, type Recollection, recollectionsOf } from "./memory/memory.js";
import { STATE_VERSION } from "./migrate-state.js";
import { RECENT_TURNS } from "./prompts/briefing.js";
import { checked, turnRequestSchema } from "./requests.js";
import { parseInput } from "./routing/parse-input.js";
import type { CampaignState } from "./state.js";
import { readState } from "./store/record.js";

import { playTurn } from "./turn/play-turn.js";
import { createServices, type ServiceOptions } from "./turn/services.js";
import { findSetting, type NewCampaign, newCampaignSchema, openingTurn, planStart } from "./turn/start.js";
import type { CampaignTurn, PlayedTurn } from "./turn/turn.js";
import { turnText } from "./view/turn-text.js";

export interface CampaignEnvironmentOptions
  extends ServiceOptions,
    InvalidActionOptions,
    Omit<NewCampaign, "seed"> {
  maxSteps?: number;
}

export interface CampaignProgress extends Progress {
  readonly campaign: CampaignState;
  readonly recent: readonly CampaignTurn[];
  readonly recollections: readonly Recollection[];
}

function progressAfter(played: PlayedTurn, earlier: Pick<CampaignProgress, "recent" | "recollections">) {
  const { state, turn } = played;
  return {
    campaign: state,
    recent: [...earlier.recent, turn].slice(-RECENT_TURNS),
    recollections: [...earlier.recollections, ...recollectionsOf(played)],
    score: state.hero.xp,
    moves: state.turn,
    won: state.hero.tier === "sovereign",
  };
}

/** A campaign for an agent to playtest. The score is experience; death ends it, and sovereignty wins it. Nothing is stored. */
export async function createCampaignEnvironment(
  options: CampaignEnvironmentOptions = {},
): Promise<Environment<CampaignProgress>> {
  const { maxSteps = 100, title, setting, premise, tone, readyMade, name, level, defeat } = options;
  const campaign = checked(
    newCampaignSchema,
    { title, setting, premise, tone, readyMade, name, level, defeat },
    "The campaign",
  );
  planStart(campaign, 0);
  const services = createServices(options);
  await services.model();
  const task = `campaign:${premise ? "custom" : findSetting(setting).id}`;

  /** The turn that an input makes, or why it makes none. */
  async function attempt({ campaign: state, recent, recollections }: CampaignProgress, input: string) {
    const scene = { state, recent, memory: async () => new CampaignMemory().add(recollections) };
    try {
      const request = checked(turnRequestSchema, { input }, "The turn");
      if (parseInput(state, input).prefix === "god") return "God mode is closed to a playtester.";
      return await playTurn(scene, request, services);
    } catch (error) {
      if (error instanceof CampaignError && error.code === "invalid") return error.message;
      throw error;
    }
  }

  return {
    tasks: [task],
    maxSteps,
    aids: {},
    async reset({ taskIndex = 0, seed = freshSeed() } = {}) {
      if (taskIndex !== 0)
        throw new RangeError(`A campaign has one task, with index 0, and no task ${taskIndex}.`);
      const played = openingTurn(planStart(campaign, checkSeed(seed)));
      const progress = progressAfter(played, { recent: [], recollections: [] });
      const hidden = {
        taskIndex,
        seed,
        episodeStep: 0,
        lastAction: null,
        maxScore: null,
        location: null,
        ...progress,
      };
      return {
        state: { observation: createObservation(turnText(played.turn)), hidden },
        info: { task, seed },
      };
    },
    async step({ observation, hidden: before }, action) {
      const { command, shown, reminder } = resolveAction(action, { advanceOnInvalid: null, ...options });
      const played = command === null ? "" : await attempt(before, command);
      const refused = typeof played === "string";
      const hidden: CampaignProgress = {
        ...before,
        ...(!refused && progressAfter(played, before)),
        episodeStep: before.episodeStep + 1,
        lastAction: refused ? null : command,
      };
      const reply = [reminder, refused ? played : turnText(played.turn)].filter(Boolean).join("\n\n");
      const terminated = hidden.campaign.hero.dead || hidden.won;
      return {
        nextState: { observation: extendObservation(observation, shown, reply), hidden },
        rewards: createRewards([
          { name: "experience", type: "step", reward: hidden.campaign.hero.xp - before.campaign.hero.xp },
        ]),
        terminated,
        truncated: !terminated && hidden.episodeStep >= maxSteps,
        info: { invalidAction: refused || reminder !== null },
      };
    },
    async serialize({ observation: { prompt, messages }, hidden }) {
      const recollections = hidden.recollections.map(({ vector: _, ...rest }) => rest);
      return JSON.stringify({
        version: STATE_VERSION,
        prompt,
        messages,
        hidden: { ...hidden, recollections },
      });
    },
    async deserialize(text): Promise<State<CampaignProgress>> {
      const { version, prompt, messages, hidden } = JSON.parse(text);
      if (!(version >= 1) || !hidden?.campaign)
        throw new CampaignError("invalid", "This is not a campaign's state.");
      const { lore, ...stored } = hidden.campaign;
      const campaign = { ...readState(stored, version), lore: Lore.empty.with(lore) };
      return { observation: createObservation(prompt, messages), hidden: { ...hidden, campaign } };
    },
  };
}
