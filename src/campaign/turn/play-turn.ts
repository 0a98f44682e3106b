import { ModelError } from "../../models/index.js";
import { clip } from "../../text/clip.js";
import { CampaignError, modelFailure } from "../errors.js";
import type { Embedder } from "../intent/index.js";
import { embedMeanwhile } from "../memory/embed-meanwhile.js";
import type { CampaignMemory } from "../memory/memory.js";
import { openDecisions } from "../modals/decisions/decisions.js";
import { hasEarnedLevel } from "../modals/level-flags.js";
import type { Brief, Question } from "../prompts/requests.js";
import { isPlayAgent } from "../routing/agents.js";
import { modeOf } from "../routing/mode.js";
import { parseInput } from "../routing/parse-input.js";
import { type ExplicitMode, frozenVoice, isForced, route, type Situation } from "../routing/route.js";
import type { CampaignState } from "../state.js";
import { MAX_LEVEL, xpForLevel } from "../tables/progression.js";
import { narrate } from "./narration/narrate.js";
import { playByCode, saidBy } from "./play-by-code.js";
import { adjudicate, beginsStory, type Ruling } from "./proposal/adjudicate.js";
import { propose } from "./proposal/propose.js";
import type { TurnServices } from "./services.js";
import { type CampaignTurn, type PlayedTurn, recordTurn, type TurnHooks, type TurnOutcome } from "./turn.js";

const LONGEST_DIRECTION = 3000;

/** A campaign as a turn finds it. */
export interface TurnStart {
  state: CampaignState;
  /** The last few turns, oldest first. */
  recent: readonly CampaignTurn[];
  /** Asked for only by a turn that tells the story. */
  memory(embedder: Embedder | null): Promise<CampaignMemory>;
}

/** Routing passes over a level-up that is not earned. The player and the narrator are both told so. */
function unearnedLevel({ state: { hero }, reading, input }: Situation): string[] {
  if (reading?.intent !== "level_up" || hasEarnedLevel(hero)) return [];
  // Any talk of the sheet's picks reads as a level-up.
  if (!/le?ve?l/i.test(input.text)) return [];
  const next = hero.level + 1;
  return next > MAX_LEVEL
    ? [`There is no level after ${MAX_LEVEL}.`]
    : [`Level ${next} is not earned yet: it takes ${xpForLevel(next)} XP.`];
}

/** Classifies the player's words and recalls what bears on them. Modals, god mode and ready choices need neither. */
async function listen(scene: TurnStart, unread: Situation, services: TurnServices) {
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

function voicesOf(situation: Situation, { route: { agent }, draft, goesOn }: Ruling): Brief["voices"] {
  const { before, state } = draft;
  if (beginsStory(draft)) return ["opening"];
  if (goesOn) return ["going_on", state.encounter ? "combat" : "story"];
  if (agent === "level_up" && modeOf(state) !== "level_up") return ["resuming"];
  if (!isPlayAgent(agent)) return [agent];
  const frozen = frozenVoice(situation);
  if (frozen) return [frozen, "frozen"];
  if (state.encounter)
    return ["combat", state.encounter.round === before.encounter?.round ? "mid_turn" : "new_turn"];
  // The classifier cannot know whether swords will be drawn.
  const voice = before.encounter ? "combat" : agent === "combat" ? "story" : agent;
  // A ready-made hero's opening is printed with no model.
  if (before.turn === 0) return [voice, "introducing"];
  return modeOf(state) === "level_up" ? [voice, "level_due"] : [voice];
}

/** The facts are those whose rolls came out right, so the narrator needs them beside the model's own words. */
function directionOf({ command, draft }: Ruling) {
  const facts = draft.facts.length > 0 ? `\nNow established: ${draft.facts.join(" ")}` : "";
  return clip(`${command.direction ?? ""}${facts}`.trim(), LONGEST_DIRECTION);
}

const failTurn = modelFailure("The turn was not played");

async function playWithModel(
  scene: TurnStart,
  input: string,
  unread: Situation,
  services: TurnServices,
  hooks: TurnHooks,
) {
  const model = await services.model();
  const { situation, recalled, wait } = await listen(scene, unread, services);
  const ask = (question: Question) => wait(propose(model, question, hooks.signal)).catch(failTurn);
  const context = { state: scene.state, recent: scene.recent, recalled, text: situation.input.text };
  const ruling = await adjudicate(situation, context, ask).catch((error) => {
    if (!(error.cause instanceof ModelError && error.cause.kind === "context")) throw error;
    // A model with a short context plays on with a short memory.
    Object.assign(context, { recent: scene.recent.slice(-1), recalled: [] });
    return adjudicate(situation, context, ask);
  });
  const { draft, command } = ruling;
  const outcome = {
    route: ruling.route,
    rolls: draft.dice.rolls,
    events: draft.events,
    warnings: [...unearnedLevel(situation), ...ruling.warnings],
  };
  hooks.onOutcome?.(outcome);

  const direction = directionOf(ruling);
  const brief = { outcome, direction, voices: voicesOf(situation, ruling) };
  const told = await wait(narrate(model, { ...context, state: draft.state }, brief, hooks)).catch(failTurn);
  return recordTurn(draft, direction ? { ...command, direction } : command, {
    input,
    said: saidBy(input, situation),
    route: ruling.route,
    narration: told.narration,
    warnings: [...outcome.warnings, ...told.warnings],
  });
}

/** A modal can always be left: with no narrator, or one that fails, code plays the turn alone. */
async function leaveModal(
  scene: TurnStart,
  input: string,
  situation: Situation,
  services: TurnServices,
  hooks: TurnHooks,
) {
  let outcome: TurnOutcome | undefined;
  let shown = false;
  const once: TurnHooks = {
    signal: hooks.signal,
    onOutcome: (known) => (outcome = known),
    onText(piece) {
      if (outcome && !shown) hooks.onOutcome?.(outcome);
      shown = true;
      hooks.onText?.(piece);
    },
  };
  try {
    return await playWithModel(scene, input, situation, services, once);
  } catch (error) {
    if (shown || hooks.signal?.aborted || !(error instanceof CampaignError)) throw error;
    const cause = error.message.slice(error.message.indexOf(". ") + 2);
    const warnings =
      error.code === "no_model"
        ? []
        : [`The narrator failed, so the story goes on without its scene. ${cause}`];
    return playByCode(input, situation, hooks, warnings);
  }
}

/** Routes, proposes, resolves and narrates one turn. It commits nothing, and leaves the scene's state as it was. */
export async function playTurn(
  scene: TurnStart,
  { input, mode }: { input: string; mode?: ExplicitMode },
  services: TurnServices,
  hooks: TurnHooks = {},
): Promise<PlayedTurn> {
  const { state } = scene;
  const situation = { state, input: parseInput(state, input), mode };
  const { changes, prefix, finishing } = situation.input;
  const chosen = route(situation);
  const resumes = finishing && changes && openDecisions(state.hero).length === 0;
  if (chosen.name === "creation_complete" || resumes)
    return leaveModal(scene, input, situation, services, hooks);
  const byCode = changes ? chosen.agent !== "combat" : modeOf(state) === "dead" && prefix !== "god";
  return byCode
    ? playByCode(input, situation, hooks)
    : playWithModel(scene, input, situation, services, hooks);
}
