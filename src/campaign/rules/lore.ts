import { refuse } from "../errors.js";
import type { LoreEntry } from "../lore.js";
import type { ChangeOf } from "../turn/proposal/changes.js";
import type { Draft } from "./draft.js";
import { isHero } from "./hero/sheet.js";

const NOTES_KEPT = 4;

const MOST_ACTIVE_QUESTS = 20;

type Written = Omit<LoreEntry, "turn" | "sequence">;

export function writeLore({ state }: Draft, entry: Written) {
  state.lore = state.lore.with([{ ...entry, turn: state.turn, sequence: state.lore.writes + 1 }]);
}

/** Adds to what is known. A name and a first description stay for good; later words become notes. */
function record(
  draft: Draft,
  kind: LoreEntry["kind"],
  name: string,
  text: string | undefined,
  status: string,
) {
  const known = draft.state.lore.find(kind, name);
  const isNews = text !== undefined && text !== known?.description && !known?.notes.includes(text);
  const entry: Written = known
    ? { ...known, status, notes: isNews ? [...known.notes, text].slice(-NOTES_KEPT) : known.notes }
    : {
        kind,
        name,
        description: text ?? "",
        notes: [],
        status,
        rewarded: [],
      };
  writeLore(draft, entry);
  if (isNews) draft.facts.push(`${entry.name}: ${text}`);
  return entry;
}

export function noteCharacter(
  draft: Draft,
  { name, note, status }: ChangeOf<"character">,
  outright: boolean,
) {
  if (isHero(draft.hero, name)) refuse(`${name} is the player's character`);
  const known = draft.state.lore.find("character", name);
  if (known?.status === "dead" && status && status !== "dead" && !outright) refuse(`${known.name} is dead`);
  const entry = record(draft, "character", name, note, status ?? known?.status ?? "neutral");
  if (!known) draft.tell(`New in the story: ${entry.name}.`);
  else if (known.status !== entry.status) draft.tell(`${entry.name} is now ${entry.status}.`);
}

export function moveTo(draft: Draft, place: string, note?: string) {
  const { name } = record(draft, "place", place, note, "visited");
  if (name !== draft.state.location) draft.tell(`Arrived at ${name}.`);
  draft.state.location = name;
}

export function advanceQuest(
  draft: Draft,
  { name, note, status = "active" }: ChangeOf<"quest">,
  outright: boolean,
) {
  const known = draft.state.lore.find("quest", name);
  if (!outright && known && known.status !== "active")
    refuse(`the quest "${known.name}" is already ${known.status}`);
  if (!outright && status !== "active" && !draft.before.lore.find("quest", name)) {
    refuse(`the quest "${name}" cannot end in the turn that it begins`);
  }
  if (
    status === "active" &&
    known?.status !== status &&
    draft.state.lore.latest.active.length >= MOST_ACTIVE_QUESTS
  ) {
    refuse(`at most ${MOST_ACTIVE_QUESTS} quests can be active`);
  }
  const entry = record(draft, "quest", name, note, status);
  draft.tell(`Quest ${status === "active" ? (known ? "advanced" : "begun") : status}: ${entry.name}.`);
}
