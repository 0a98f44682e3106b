import { refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { HOUR } from "../rules/time/clock.js";
import type { StoryChangeOf } from "./forms.js";
import type { Plot } from "./story.js";

const NOTES_KEPT = 14;
const DISCOVERIES_KEPT = 8;
const NO_PLOT: Plot = { truth: "", antagonist: "", solved: false, notes: [], written: 0 };

/** It tells nothing and refuses nothing, so that no event or warning can give the plot away. */
export function writePlot({ state }: Draft, change: StoryChangeOf<"plot">) {
  const old = state.plot ?? NO_PLOT;
  const { truth = old.truth, antagonist = old.antagonist, clues = [], moves = [], drop = [] } = change;
  const isNew = truth !== old.truth;
  const added = [
    ...clues.map((text) => ({ text })),
    ...moves.map(({ hours, text }) => ({ text, at: state.clock + hours * HOUR })),
  ].map((note, index) => ({ id: old.written + index + 1, ...note }));
  const kept = isNew && old.solved ? [] : old.notes.filter(({ id }) => !drop.includes(id));
  state.plot = {
    truth,
    antagonist,
    solved: old.solved && !isNew,
    notes: [...kept, ...added].slice(-NOTES_KEPT),
    written: old.written + added.length,
  };
}

/** The player reads the words given here, never the note, which may say more than the hero has found. */
export function reveal(draft: Draft, { id, text }: StoryChangeOf<"reveal">) {
  const { state } = draft;
  const plot = state.plot ?? refuse("there are no private notes; use a fact");
  if (id === 0) plot.solved = true;
  plot.notes = plot.notes.filter((note) => note.id !== id);
  state.discoveries = [...(state.discoveries ?? []), text].slice(-DISCOVERIES_KEPT);
  draft.facts.push(text);
  draft.tell(`Discovered: ${text}`);
}
