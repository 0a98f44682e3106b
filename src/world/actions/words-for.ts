import type { Behaviour } from "../code/behaviour.js";
import type { Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import { isA } from "../vocabulary/vocabulary.js";
import type { Scope } from "./scope.js";

const MOST_WORDS = 120;
const LARGEST_NUMBER = 9999;

/** What to try in a slot that takes something other than an object at hand: topics, numbers, far things. */
export function wordsFor(
  model: StoryModel,
  scope: Scope,
  template: Template,
  at: number,
  behaviours: Behaviour[],
): string[] {
  const { kind, routine } = template.slots[at];
  const acting = behaviours.filter(({ acts }) => acts);
  const parser = routine ? model.reader?.body(routine) : undefined;
  const cues = new Set(acting.flatMap(({ cues }) => [...cues]));
  const isObject = (value: number) => value >= 1 && value <= model.objectCount;
  const compared = acting.flatMap(({ objects }) => [...objects]).filter((value) => cues.has(value));
  const numbers = () => [
    ...scope.text.filter((word) => /^\d+$/.test(word)),
    ...[...cues].filter((cue) => cue <= LARGEST_NUMBER).map(String),
    "1",
  ];
  const names = (objects: number[]) =>
    objects.filter(isObject).flatMap((object) => scope.phraseFor(object) ?? []);
  const words = (addresses: Iterable<number>) =>
    model.vocabulary
      .typeable(addresses)
      .filter((word) => !isA(word, "meta"))
      .map(({ spelling }) => spelling);

  let found: string[];
  if (kind === "number") found = numbers();
  else if (kind === "topic")
    found = [...words(cues), ...names(compared), ...words(parser?.cues ?? []), ...(routine ? numbers() : [])];
  else if (kind === "remote")
    found = names([
      ...compared,
      ...scope.things.filter(({ place }) => place !== "around").map(({ id }) => id),
    ]);
  else {
    // Infocom's topics, numbers and magic words all stand where an object would.
    const isAway = (object: number) => !scope.things.some(({ id }) => id === object);
    const isTalk = /\b(about|for)\b/.test(template.parts[at]);
    found = [
      ...(isTalk ? names(compared.filter(isAway)) : []),
      ...(compared.includes(model.numberObject) ? numbers() : []),
    ];
  }
  return [...new Set(found)].slice(0, MOST_WORDS);
}
