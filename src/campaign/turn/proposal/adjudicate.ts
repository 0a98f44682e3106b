import { activeModal, isOpen } from "../../modals/active-modal.js";
import { openDecisions } from "../../modals/decisions/decisions.js";
import type { PromptSources } from "../../prompts/briefing.js";
import {
  openingQuestion,
  type Question,
  restatingQuestion,
  turnQuestion,
  weighingQuestion,
} from "../../prompts/requests.js";
import { modeOf } from "../../routing/mode.js";
import { frozenVoice, type Route, route, type Situation } from "../../routing/route.js";
import type { Draft } from "../../rules/draft.js";
import { meansHero } from "../../story/corrections.js";
import { withoutSpoilers } from "../../story/spoilers.js";
import { slug } from "../../text.js";
import { standingSuggestions } from "../play-by-code.js";
import { type Command, resolveTurn } from "../resolve-turn.js";
import type { Change } from "./changes.js";
import type { Proposal } from "./propose.js";

/** A turn as the rules have worked it out, before it is told. */
export interface Ruling {
  route: Route;
  command: Command;
  draft: Draft;
  warnings: string[];
  /** The player's words go on from a level-up into the story. */
  goesOn?: boolean;
}

type Ask = (question: Question) => Promise<Proposal>;

function resolve(situation: Situation, plan: Omit<Command, "agent">, warnings: string[] = []): Ruling {
  // The changes can settle the route: finishing creation is a rule of its own.
  const chosen = route({ ...situation, input: { ...situation.input, changes: plan.changes } });
  const command = withoutSpoilers(situation.state, { agent: chosen.agent, ...plan });
  const draft = resolveTurn(situation.state, command);
  return { route: chosen, command, draft, warnings: [...warnings, ...draft.warnings] };
}

/** The hero's name is the player's to give, so a new one must stand in the player's own words. */
function withoutUnaskedName({ state, input }: Situation, proposal: Proposal): Proposal {
  const changes = proposal.changes.filter(
    (change) =>
      change.type !== "rename" ||
      !meansHero(state.hero, change.from) ||
      slug(change.to)
        .split("_")
        .some((word) => slug(input.text).split("_").includes(word)),
  );
  if (changes.length === proposal.changes.length) return proposal;
  return {
    ...proposal,
    changes,
    refusals: [...proposal.refusals, "Refused rename: only the player names the hero."],
  };
}

/** Asks for a proposal, and once more if any of it is refused. The dice are the same both times. */
async function settle(
  situation: Situation,
  question: Question,
  ask: Ask,
  frame: (proposed: Change[], goesOn?: boolean) => Change[],
) {
  const judge = ({ refusals, warnings, reply: _, goesOn, changes, ...plan }: Proposal): Ruling => ({
    ...resolve(situation, { ...plan, changes: frame(changes, goesOn) }, [...refusals, ...warnings]),
    goesOn,
  });
  const first = withoutUnaskedName(situation, await ask(question));
  const ruling = judge(first);
  const refusals = [
    ...first.refusals,
    ...ruling.draft.warnings.filter((warning) => warning.startsWith("Refused")),
  ];
  if (refusals.length === 0 || question.verbs.length === 0) return ruling;
  const again = restatingQuestion(question, first.reply, refusals, ruling.draft.state, ruling.route.agent);
  // The first proposal can be played, so a failure to better it costs nothing.
  return ask(again).then(
    (second) => judge({ summary: first.summary, ...withoutUnaskedName(situation, second) }),
    () => ruling,
  );
}

function ruleOnInput(situation: Situation, context: PromptSources, ask: Ask): Ruling | Promise<Ruling> {
  const { state, input } = situation;
  const { agent } = route(situation);
  const suggestions = standingSuggestions(state);
  if (input.changes) return resolve(situation, { changes: input.changes, suggestions });

  const frozen = frozenVoice(situation);
  const inModal = activeModal(state.flags) !== null;
  if (frozen === "planning" && !inModal && !state.encounter)
    return settle(situation, weighingQuestion(context), ask, () => []);
  if (frozen) return resolve(situation, { changes: [], suggestions });
  // With nothing left to decide, to act in the story is to be done.
  const mayFinish =
    input.finishing || (isOpen(state.flags, "level_up") && openDecisions(state.hero).length === 0);
  const step = agent === "level_up" && mayFinish ? "finishing" : undefined;
  return settle(situation, turnQuestion(context, agent, step), ask, (proposed, goesOn) => [
    // Before "recommended" can hand out a stock name.
    ...proposed.filter(({ type }) => type === "describe"),
    ...proposed.filter(({ type }) => type !== "describe"),
    ...(input.finishing || (step && goesOn) ? [{ type: "finish_modal" as const }] : []),
  ]);
}

export const beginsStory = ({ before, state }: Draft) =>
  !before.flags.creationCompleted && !!state.flags.creationCompleted;

/** What follows a modal in the same turn: the first scene, or what the player does after a level-up. */
function sequelOf({ draft, route, goesOn }: Ruling, context: PromptSources): Question | undefined {
  const after = { ...context, state: draft.state };
  if (beginsStory(draft)) return openingQuestion(after);
  const resumed = route.agent === "level_up" && ["story", "combat"].includes(modeOf(draft.state));
  return resumed && goesOn ? turnQuestion(after, "story", "going_on") : undefined;
}

/** Has the model rule on the input where code cannot, and on what follows a modal. */
export async function adjudicate(situation: Situation, context: PromptSources, ask: Ask): Promise<Ruling> {
  const ruling = await ruleOnInput(situation, context, ask);
  const question = sequelOf(ruling, context);
  if (!question) return { ...ruling, goesOn: false };
  const opened = await settle(situation, question, ask, (scene) => [...ruling.command.changes, ...scene]);
  const directions = [ruling, opened].flatMap(({ command }) => command.direction || []);
  if (directions.length > 0) opened.command.direction = directions.join(" ");
  return {
    ...opened,
    goesOn: ruling.goesOn,
    warnings: [...new Set([...ruling.warnings, ...opened.warnings])],
  };
}
