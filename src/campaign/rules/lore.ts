import { refuse } from "../errors.js";
import type { CampaignState, LoreEntry } from "../state.js";
import { slug } from "../text.js";
import type { ChangeOf } from "../turn/changes.js";
import type { Draft } from "./draft.js";
import { isHero } from "./sheet.js";

const NOTES_KEPT = 4;

export const loreKey = (kind: LoreEntry["kind"], name: string) =>
  `${kind}:${slug(name).replace(/^the_/, "")}`;

export const findLore = (state: CampaignState, kind: LoreEntry["kind"], name: string) =>
  state.lore.get(loreKey(kind, name));

/** A new map in which the entries come last. */
export function withLore(lore: CampaignState["lore"], entries: LoreEntry[]): CampaignState["lore"] {
  const next = new Map(lore);
  for (const entry of entries) {
    const key = loreKey(entry.kind, entry.name);
    next.delete(key);
    next.set(key, entry);
  }
  return next;
}

export function writeLore({ state }: Draft, entry: LoreEntry) {
  state.lore = withLore(state.lore, [{ ...entry, lastTurn: state.turn }]);
}

/** Adds to what is known. A name and a first description stay for good; later words become notes. */
function record(
  draft: Draft,
  kind: LoreEntry["kind"],
  name: string,
  text: string | undefined,
  status: string,
) {
  const { turn } = draft.state;
  const known = findLore(draft.state, kind, name);
  const isNews = text !== undefined && text !== known?.description && !known?.notes.includes(text);
  const entry: LoreEntry = known
    ? { ...known, status, notes: isNews ? [...known.notes, text].slice(-NOTES_KEPT) : known.notes }
    : {
        kind,
        name,
        description: text ?? "",
        notes: [],
        status,
        rewarded: [],
        firstTurn: turn,
        lastTurn: turn,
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
  const known = findLore(draft.state, "character", name);
  if (known?.status === "dead" && status && status !== "dead" && !outright) refuse(`${known.name} is dead`);
  const entry = record(draft, "character", name, note, status ?? known?.status ?? "neutral");
  if (!known) draft.tell(`Met ${entry.name}.`);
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
  const known = findLore(draft.state, "quest", name);
  if (!outright && known && known.status !== "active")
    refuse(`the quest "${known.name}" is already ${known.status}`);
  if (!outright && status !== "active" && !findLore(draft.before, "quest", name)) {
    refuse(`the quest "${name}" cannot end in the turn that it begins`);
  }
  const entry = record(draft, "quest", name, note, status);
  draft.tell(`Quest ${status === "active" ? (known ? "advanced" : "begun") : status}: ${entry.name}.`);
}
