import type { Model, ModelRequest } from "../../models/index.js";
import { CampaignError } from "../errors.js";
import type { Embedder } from "../intent/index.js";
import { embedMeanwhile } from "../memory/embed-meanwhile.js";
import type { Memory } from "../memory/memory.js";
import { hasEarnedLevel } from "../modals/level-flags.js";
import { briefing, RECENT_TURNS } from "../prompts/briefing.js";
import { narrationRequest, proposalRequest } from "../prompts/requests.js";
import { modeOf } from "../routing/mode.js";
import { parseInput } from "../routing/parse-input.js";
import { type ExplicitMode, isForced, type Route, route, type Situation } from "../routing/route.js";
import type { CampaignState } from "../state.js";
import { MAX_LEVEL, xpForLevel } from "../tables/progression.js";
import type { Change } from "./changes.js";
import { claimChecker } from "./claims.js";
import { isOutOfAction } from "./combat-choices.js";
import { playByCode, saidBy, standingSuggestions } from "./play-by-code.js";
import { propose } from "./propose.js";
import { resolveTurn } from "./resolve-turn.js";
import type { Services } from "./services.js";
import { stateText } from "./state-text.js";
import { StoryFilter } from "./story-filter.js";
import { type PlayedTurn, recordTurn, type Turn, type TurnHooks } from "./turn.js";

/** A campaign as a turn finds it. */
export interface Scene {
  state: CampaignState;
  /** The last few turns, oldest first. */
  recent: readonly Turn[];
  /** Asked for only by a turn that tells the story. */
  memory(embedder: Embedder | null): Promise<Memory>;
}

/** In a fight, a question or a thought must not spend the turn. */
function isAside({ input, mode, reading }: Situation): boolean {
  if (input.changes) return false;
  const reflective = (intent?: string | null) => intent === "info" || intent === "planning";
  const sure = input.text.includes("?") || (reading?.confidence ?? 0) >= 0.9;
  return input.prefix === "think" || reflective(mode) || (reflective(reading?.intent) && sure);
}

/** The turn's changes, where there is nothing for a model to propose. */
function settledChanges(situation: Situation, { agent }: Route): Change[] | undefined {
  const { state, input } = situation;
  if (input.changes) return input.changes;
  if (agent === "info" || (input.prefix === "think" && agent !== "planning")) return [];
  if (agent === "combat" && state.encounter && isAside(situation)) return [];
  return agent === "combat" && isOutOfAction(state) ? [{ type: "end_turn" }] : undefined;
}

/** Routing passes over a level-up that is not earned. The player and the narrator are both told so. */
function unearnedLevel({ state: { hero }, reading }: Situation): string[] {
  if (reading?.intent !== "level_up" || hasEarnedLevel(hero)) return [];
  const next = hero.level + 1;
  return next > MAX_LEVEL
    ? [`There is no level after ${MAX_LEVEL}.`]
    : [`Level ${next} is not earned yet: it takes ${xpForLevel(next)} XP.`];
}

async function narrate(model: Model, request: ModelRequest, story: StoryFilter) {
  let streamed = false;
  const { text } = await model.generate({
    ...request,
    onText(piece) {
      streamed = true;
      story.write(piece);
    },
  });
  if (!streamed) story.write(text);
  story.end();
  if (!story.text) throw new Error(`${model.name} wrote no story that could be used.`);
}

/** Classifies the player's words and recalls what bears on them. Modals, god mode and ready choices need neither. */
async function listen(scene: Scene, unread: Situation, services: Services) {
  const { text, changes, prefix } = unread.input;
  const byState = route(unread);
  const inStory = !isForced(byState) || ["combat", "campaign_upgrade"].includes(byState.agent);
  if (changes || !inStory)
    return { situation: unread, recalled: [], wait: <Reply>(reply: Promise<Reply>) => reply };

  const { classifier, embedder } = await services.understanding();
  const situation = { ...unread, reading: prefix ? undefined : await classifier?.classify(text) };
  const memory = await scene.memory(embedder);
  const recalled = await memory.recall(text, scene.recent[0].number, embedder, situation.reading?.gist);
  return {
    situation,
    recalled,
    wait: <Reply>(reply: Promise<Reply>) => embedMeanwhile(reply, memory, embedder),
  };
}

function failTurn(error: unknown): never {
  const cause = error instanceof Error ? error.message.replace(/\.?$/, ".") : `${error}.`;
  throw new CampaignError("model_failed", `The turn was not played, and the campaign is unchanged. ${cause}`);
}

async function playWithModel(
  scene: Scene,
  input: string,
  unread: Situation,
  services: Services,
  hooks: TurnHooks,
) {
  const { state, recent } = scene;
  const { signal, onOutcome, onText } = hooks;
  const { text } = unread.input;
  const model = await services.model();
  const { situation, recalled, wait } = await listen(scene, unread, services);
  const chosen = route(situation);
  const { agent } = chosen;

  function askForProposal() {
    const summarize = !!state.flags.creationCompleted && state.turn - state.summarizedAt >= RECENT_TURNS - 1;
    const request = proposalRequest(state, agent, briefing(state, recent, recalled, text), text, summarize);
    return wait(propose(model, { ...request, signal }, agent, summarize)).catch(failTurn);
  }
  const changes = settledChanges(situation, chosen);
  const { command, warnings } = changes
    ? { command: { agent, changes, suggestions: standingSuggestions(state) }, warnings: [] }
    : await askForProposal();

  const draft = resolveTurn(state, command);
  const { dice, events } = draft;
  const outcome = {
    route: chosen,
    rolls: dice.rolls,
    events,
    warnings: [...unearnedLevel(situation), ...warnings, ...draft.warnings],
  };
  onOutcome?.(outcome);

  const request = narrationRequest(draft.state, outcome, briefing(draft.state, recent, recalled, text), text);
  const story = new StoryFilter(claimChecker(outcome, draft.hero, isAside(situation)), onText);
  await wait(narrate(model, { ...request, signal }, story)).catch(failTurn);
  const closing = stateText(draft.state).replace(/^(?=.)/, "\n\n");
  if (closing) onText?.(closing);
  return recordTurn(draft, command, {
    input,
    said: saidBy(input, situation),
    route: chosen,
    narration: story.text + closing,
    warnings: [...outcome.warnings, ...story.warnings],
  });
}

/** Routes, proposes, resolves and narrates one turn. It commits nothing, and leaves the scene's state as it was. */
export async function playTurn(
  scene: Scene,
  { input, mode }: { input: string; mode?: ExplicitMode },
  services: Services,
  hooks: TurnHooks = {},
): Promise<PlayedTurn> {
  const { state } = scene;
  const situation = { state, input: parseInput(state, input), mode };
  const { changes, prefix } = situation.input;
  const byCode = changes ? route(situation).agent !== "combat" : modeOf(state) === "dead" && prefix !== "god";
  return byCode
    ? playByCode(input, situation, hooks)
    : playWithModel(scene, input, situation, services, hooks);
}
