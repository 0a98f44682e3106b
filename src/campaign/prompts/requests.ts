import type { ModelRequest } from "../../models/index.js";
import { decisionLines } from "../modals/decisions/decision-lines.js";
import { type AgentName, isPlayAgent, OPENING_VERBS, VERBS } from "../routing/agents.js";
import { limitsReport } from "../rules/report.js";
import type { CampaignState } from "../state.js";
import type { ChangeType } from "../turn/proposal/changes.js";
import type { TurnOutcome } from "../turn/turn.js";
import {
  background,
  briefing,
  type PromptSources,
  playerSections,
  RECENT_TURNS,
  section,
} from "./briefing.js";
import { formLines } from "./forms.js";
import * as words from "./instructions.js";
import { plotLines } from "./known.js";

/** A call for a proposal, with what its reply may hold. */
export interface Question {
  request: ModelRequest;
  verbs: readonly ChangeType[];
  summarize: boolean;
  /** It asks whether the words that finish a level-up go on into the story. */
  finishing?: boolean;
}

const decisionsSection = (state: CampaignState, agent: AgentName) =>
  agent === "level_up" || (VERBS[agent].includes("choose") && !state.encounter)
    ? section("Decisions", decisionLines(state))
    : "";

const limitsSection = (state: CampaignState, agent: AgentName) =>
  isPlayAgent(agent) ? section("Limits", limitsReport(state)) : "";

function question(
  ruling: string,
  verbs: readonly ChangeType[],
  content: string,
  summarize = false,
): Question {
  const forms = verbs.length > 0 ? [words.FORMS_HEADING, ...formLines(verbs)].join("\n") : "";
  const system = [words.PROPOSING, forms, verbs.includes("check") && words.WAITING, ruling];
  return {
    verbs,
    summarize,
    request: {
      purpose: "propose",
      system: system.filter(Boolean).join("\n\n"),
      messages: [{ role: "user", content }],
    },
  };
}

const closing = (...tasks: (string | false)[]) =>
  ["Reply with the JSON object.", ...tasks].filter(Boolean).join(" ");

/** `step` is for words that finish a level-up: first their picks, then what they do in the story. */
export function turnQuestion(
  context: PromptSources,
  agent: AgentName,
  step?: "finishing" | "going_on",
): Question {
  const { state } = context;
  const playing = isPlayAgent(agent);
  const summarize = !!state.flags.creationCompleted && state.turn - state.summarizedAt >= RECENT_TURNS - 1;
  const needsPlot = playing && !state.encounter && (!state.plot?.truth || state.plot.solved);
  const content = [
    background(context),
    playing ? section("Your private notes", plotLines(state)) : "",
    briefing(context),
    limitsSection(state, agent),
    decisionsSection(state, agent),
    playerSections(context),
    closing(needsPlot && words.PLOTTING, summarize && words.SUMMARIZING, !!step && words.STEPS[step]),
  ];
  return {
    ...question(words.RULING[agent], VERBS[agent], content.join(""), summarize),
    finishing: step === "finishing",
  };
}

/** It leaves out the plot, so that the options are those that the hero could think of. */
export const weighingQuestion = (context: PromptSources) =>
  question(words.WEIGHING, [], background(context) + briefing(context) + playerSections(context) + closing());

export function openingQuestion(context: PromptSources): Question {
  const planned = section("The opening as planned", [context.state.opening]);
  const content = background(context) + planned + briefing(context) + playerSections(context) + closing();
  return question(words.OPENING, OPENING_VERBS, content);
}

/** It holds no roll, so that a second proposal is as blind to the dice as the first. */
export function restatingQuestion(
  first: Question,
  reply: string,
  refusals: string[],
  after: CampaignState,
  agent: AgentName,
): Question {
  const content = `${section("The program's answer", refusals)}${decisionsSection(after, agent)}${words.RESTATING}`;
  const messages = [
    ...first.request.messages,
    { role: "assistant" as const, content: reply },
    { role: "user" as const, content },
  ];
  return { ...first, request: { ...first.request, messages } };
}

export interface Brief {
  outcome: TurnOutcome;
  voices: (keyof typeof words.VOICES)[];
  direction?: string;
  /** What the player wants of a turn that is told again. */
  wish?: string;
}

/** The narrator is never shown the plot, and so cannot give it away. */
export function narrationRequest(
  after: PromptSources,
  { outcome, voices, direction = "", wish }: Brief,
): ModelRequest {
  const { rolls, events, warnings, route } = outcome;
  const content = [
    background(after),
    voices.includes("opening") ? section("The opening as planned", [after.state.opening]) : "",
    briefing(after, events),
    decisionsSection(after.state, route.agent),
    playerSections(after),
    section("Direction, written before the dice fell", [direction]),
    section(
      "Rolls",
      rolls.map(({ text }) => text),
    ),
    section(
      "Outcome, which the sheet above already shows",
      events.length > 0 ? events : ["Nothing on the sheet changed."],
    ),
    section("Refused or limited", warnings),
    section("The player asks for this turn to be told again, with the same outcome", [
      wish ? JSON.stringify(wish) : "",
    ]),
    `Now write your reply to the player. ${voices.map((voice) => words.VOICES[voice]).join(" ")}`,
  ];
  return {
    purpose: "narrate",
    system: words.NARRATING,
    messages: [{ role: "user", content: content.join("") }],
  };
}
