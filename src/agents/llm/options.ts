import type { AidName } from "../../environment/index.js";
import { checkChoice } from "../parse-option.js";
import { type PromptOverrides, withOverrides } from "./prompts.js";

/** What `without` can switch off. */
export const PARTS = [
  "perception",
  "examine",
  "exits",
  "history",
  "places",
  "candidates",
  "advice",
  "verbs",
  "examples",
  "map",
  "goto",
  "batches",
  "planner",
  "loops",
  "dictionary",
] as const;

export type LlmPart = (typeof PARTS)[number];

export interface HistorySizes {
  /** Moves shown. */
  readonly historyMoves: number;
  /** The newest moves, which keep `recentChars` of their result. */
  readonly recentMoves: number;
  readonly recentChars: number;
  /** Moves up to this far back keep `olderChars`. The rest keep only the action. */
  readonly olderMoves: number;
  readonly olderChars: number;
}

export interface LlmOptions extends Partial<HistorySizes> {
  readonly without?: readonly LlmPart[];
  /** All that the game has said, or the latest moves with less of each the older it is. Any of the sizes implies `graded`. */
  readonly history?: "full" | "graded";
  /** The most tokens in a prompt. By default it follows the model's context. */
  readonly contextBudget?: number;
  /** What counts as the same place: the room, or the exact text of `look`. */
  readonly placeKey?: "room" | "look";
  readonly plannerModel?: string;
  /** Steps from one plan to the next. */
  readonly planEvery?: number;
  /** Steps with no points and no new room that bring the next plan forward. */
  readonly stallAfter?: number;
  readonly validActions?: boolean;
  readonly undo?: boolean;
  readonly notes?: boolean;
  readonly prompts?: PromptOverrides;
}

export const GRADED_SIZES: HistorySizes = {
  historyMoves: 30,
  recentMoves: 3,
  recentChars: 100,
  olderMoves: 10,
  olderChars: 40,
};

export const DEFAULTS = {
  placeKey: "room",
  planEvery: 20,
  stallAfter: 8,
} as const;

export const PLACE_KEYS = ["room", "look"] as const;

export const HISTORIES = ["full", "graded"] as const;

/** A sense that adds to a part goes off with it. */
const ADDS_TO: Partial<Record<LlmPart, LlmPart>> = { examine: "perception", exits: "map" };

export function resolveOptions(options: LlmOptions = {}) {
  const given: LlmOptions = Object.fromEntries(Object.entries(options).filter(([, value]) => value != null));
  const without = (given.without ?? []).map((part) => checkChoice(part, PARTS));
  const hasSizes = Object.keys(GRADED_SIZES).some((size) => size in given);
  return {
    ...GRADED_SIZES,
    ...DEFAULTS,
    ...given,
    history: checkChoice(given.history ?? (hasSizes ? "graded" : "full"), HISTORIES),
    placeKey: checkChoice(given.placeKey ?? DEFAULTS.placeKey, PLACE_KEYS),
    prompts: withOverrides(given.prompts),
    has: (part: LlmPart) => !without.includes(part) && !without.includes(ADDS_TO[part] ?? part),
  };
}

export type Settings = ReturnType<typeof resolveOptions>;

export const keepsAll = ({ has, history }: Settings) => has("history") && history === "full";

/** Only the aids that the parts in use ask for, so that the results tell the truth about an ablation. */
export function aidsFor({ has, placeKey, validActions, undo, notes }: Settings): AidName[] {
  const wanted: [AidName, boolean | undefined][] = [
    ["freeLooks", has("perception") || (has("places") && placeKey === "look")],
    ["examine", has("examine")],
    ["exits", has("exits")],
    ["places", has("places") && placeKey === "room"],
    ["map", has("map")],
    ["goTo", has("goto")],
    ["dictionary", has("dictionary")],
    ["validActions", validActions],
    ["undo", undo],
    ["notes", notes],
  ];
  return wanted.flatMap(([aid, used]) => (used ? [aid] : []));
}
