import { clip } from "../../text/clip.js";
import { CampaignError } from "../errors.js";
import { FINISH_CHOICES } from "../modals/active-modal.js";
import type { CampaignState, Choice } from "../state.js";
import { slug } from "../text.js";
import { keyword } from "../turn/proposal/fields.js";
import { finishWords } from "./finish-words.js";
import { asChanges, godCommands } from "./god-commands.js";
import { modeOf } from "./mode.js";
import type { PlayerInput } from "./route.js";

export const PREFIX = /^(god[\s_-]*mode|think|choice)\s*:\s*/i;

export function finishChoice(state: CampaignState): Choice | undefined {
  const mode = modeOf(state);
  if (mode !== "character_creation" && mode !== "level_up") return undefined;
  return { ...FINISH_CHOICES[mode], change: { type: "finish_modal" } };
}

/** "name: Wren", during creation. */
function description(text: string) {
  const [, field, words] = /^(name|concept|personality)\s*:(.+)$/i.exec(text) ?? [];
  return field ? asChanges({ type: "describe", field: keyword(field), text: words }) : undefined;
}

/** A pick's label may go on to describe it, after a colon. */
const shortLabel = ({ label, change }: Choice) => (change?.type === "choose" ? label.split(": ")[0] : label);

export function parseInput(state: CampaignState, input: string): PlayerInput {
  const trimmed = input.trim();
  const prefix = PREFIX.exec(trimmed)?.[1].toLowerCase();
  const text = trimmed.replace(PREFIX, "");
  if (text === "")
    throw new CampaignError(
      "invalid",
      prefix ? `Write something after "${trimmed}".` : "The input is empty.",
    );
  if (prefix === "think") return { prefix, text };
  if (prefix?.startsWith("god")) return { prefix: "god", text, changes: godCommands(text) };

  const wanted = slug(text);
  const choice = [...state.choices, finishChoice(state)].find(
    (offer) => offer && (prefix ? [offer.id] : [offer.label, shortLabel(offer)].map(slug)).includes(wanted),
  );
  if (choice) return { text: shortLabel(choice), changes: choice.change && [choice.change] };
  if (prefix) {
    const offered = state.choices.map(({ id }) => id).join(", ") || "none";
    throw new CampaignError("invalid", `"${clip(text, 60)}" is not an offered choice. On offer: ${offered}.`);
  }
  const described = modeOf(state) === "character_creation" && description(text);
  if (described) return { text, changes: described };
  const finishing = finishChoice(state) && finishWords(text);
  return finishing === "only"
    ? { text, finishing: true, changes: [{ type: "finish_modal" }] }
    : { text, finishing: !!finishing };
}
