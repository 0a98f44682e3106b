import { clip } from "../../text/clip.js";
import { refuse } from "../errors.js";
import { LORE_KINDS } from "../lore.js";
import type { Draft } from "../rules/draft.js";
import { isHero, nameOf } from "../rules/hero/sheet.js";
import { writeLore } from "../rules/lore.js";
import type { Hero } from "../state.js";
import { replaceName, slug } from "../text.js";
import { LIMITS } from "../turn/proposal/fields.js";
import type { StoryChangeOf } from "./forms.js";

const CORRECTIONS_KEPT = 10;
const LONGEST_TEXT = LIMITS.summary;

/** Passes over all that later prompts will quote: the summary, the plot and the latest lore. */
function reword(draft: Draft, edit: (text: string) => string) {
  const { state } = draft;
  const mend = (text: string) => clip(edit(text), LONGEST_TEXT);
  state.summary = mend(state.summary);
  if (state.backstory) state.backstory = mend(state.backstory);
  if (state.discoveries) state.discoveries = state.discoveries.map(mend);
  if (state.plot) {
    const { truth, antagonist, notes } = state.plot;
    Object.assign(state.plot, { truth: mend(truth), antagonist: mend(antagonist) });
    for (const note of notes) note.text = mend(note.text);
  }
  for (const entry of Object.values(state.lore.latest).flat().toReversed()) {
    const old = [entry.description, ...entry.notes];
    const [description, ...notes] = old.map(mend);
    if ([description, ...notes].some((text, index) => text !== old[index]))
      writeLore(draft, { ...entry, description, notes });
  }
}

function keep(draft: Draft, correction: string) {
  draft.state.corrections = [...(draft.state.corrections ?? []), correction].slice(-CORRECTIONS_KEPT);
  draft.facts.push(correction);
}

export function correct(draft: Draft, { text, wrong }: StoryChangeOf<"correct">) {
  const right = text.replace(/(?<![.!?])$/, ".");
  const isWrong = (sentence: string) => wrong && `_${slug(sentence)}_`.includes(`_${slug(wrong)}_`);
  const mend = (sentence: string) => (isWrong(sentence) ? right : sentence);
  if (wrong) reword(draft, (old) => old.replace(/\S[^.!?]*[.!?]*/g, mend));
  keep(draft, right);
  draft.tell(`Corrected: ${right}`);
}

export const meansHero = (hero: Hero, name: string) => isHero(hero, name) || slug(name) === "me";

export function rename(draft: Draft, { from, to }: StoryChangeOf<"rename">) {
  const { state, hero } = draft;
  const entries = LORE_KINDS.flatMap((kind) => state.lore.find(kind, from) ?? []);
  const creatures = [...(state.encounter?.foes ?? []), ...state.allies, ...state.bystanders].filter(
    ({ name }) => slug(name) === slug(from),
  );
  const isHere = slug(state.location) === slug(entries[0]?.name ?? from);
  const ofHero = meansHero(hero, from);
  if (!ofHero && !isHere && entries.length + creatures.length === 0)
    refuse(`nobody and nothing is known as "${from}"`);
  const rival = entries.some((entry) => (state.lore.find(entry.kind, to) ?? entry) !== entry);
  if (rival || (ofHero ? state.lore.find("character", to) : isHero(hero, to)))
    refuse(`the name "${to}" is taken`);

  const old = ofHero ? nameOf(hero) : (entries[0]?.name ?? from);
  if (ofHero) hero.picks.name = [to];
  if (isHere) state.location = to;
  for (const creature of creatures) creature.name = to;
  for (const entry of entries)
    writeLore(draft, { ...entry, name: to, formerly: [...new Set([...(entry.formerly ?? []), entry.name])] });
  reword(draft, (text) => replaceName(text, old, to));
  keep(draft, `"${old}" is now called "${to}".`);
  draft.tell(`${old} is now called ${to}.`);
}
