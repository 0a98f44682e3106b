import { numbersNamedBy } from "../../code/outline.js";
import type { Rule } from "../../code/rule.js";
import type { Template } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import type { Scope } from "../scope/scope.js";
import type { Thing } from "../scope/thing.js";

/** What to try in a template's open slot, for one rule, other than the things at hand. */
export function phrasesForSlot(
  model: StoryModel,
  scope: Scope,
  template: Template,
  rule: Rule,
  owner?: Thing,
): string[] {
  const side = template.openSide;
  const { kind, routine, takesNumber } = template.slots[template.reversed ? 1 - side : side];
  const { values, isInspected } = rule.demands[side];
  const isPlain = kind === "object" || kind === "creature";
  if (isPlain && !values) return [];

  const { vocabulary } = model;
  const names = (objects: number[]) =>
    objects.flatMap(
      (object) => (object >= 1 && object <= model.profiles.count && scope.phrasesFor(object)[0]) || [],
    );
  const spell = (addresses: number[]) => vocabulary.typeable(addresses).map(({ spelling }) => spelling);
  const numbers = () => [
    ...new Set([
      ...scope.text.filter((word) => /^\d+$/.test(word)),
      ...numbersNamedBy(model.outline, [
        ...(owner && owner.id > 0
          ? scope.profileOf(owner.id).routines
          : (scope.surroundings[0]?.routines ?? [])),
        ...(model.actionRoutines[template.action] ?? []),
      ]).map(String),
      "1",
    ]),
  ];

  // Infocom's topics and numbers stand where an object would.
  if (isPlain)
    return model.numberObject && values?.includes(model.numberObject)
      ? numbers()
      : template.isAboutTopic
        ? names(values ?? []).slice(0, 1)
        : [];
  if (kind === "number") return values?.map(String) ?? numbers();
  if (kind === "remote")
    return values
      ? names(values)
      : [...names(scope.offeredBy(routine ?? 0)), ...scope.nearby.flatMap((thing) => thing.name() ?? [])];

  const sought = rule.words.flatMap((alternatives) => spell(alternatives).slice(0, 1));
  const topics = spell(values ?? []);
  // A topic is asked for as the story words it.
  const named = [topics.slice(0, 2).join(" ")].filter(
    (pair) => pair && scope.screen.toLowerCase().includes(pair),
  );
  const exact = values ? [...named, ...topics, ...names(values), ...values.map(String)].slice(0, 1) : [];
  // Code that is not a character's may look the words up in the names of the things around.
  const around =
    owner && !owner.isCharacter && !values && side === 1 && !template.reversed
      ? [...(takesNumber ? numbers() : []), ...scope.nearby.flatMap((thing) => thing.name() ?? [])]
      : [];
  if (sought.length > 0) return [[...exact, ...sought].join(" "), sought[sought.length - 1], ...around];
  if (values && !(routine && topics.length === 0)) return exact;
  const guesses = routine
    ? [...exact, ...spell(model.outline.slotRoutines[routine]?.words ?? []), ...numbers()]
    : [];
  return [
    ...guesses,
    ...around,
    ...(isInspected || !routine ? scope.nearby.slice(0, 1).flatMap((thing) => thing.name() ?? []) : []),
  ];
}
