import { fillObjects, firstSlot, type Template } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import { factCell } from "../../state/fact.js";
import type { Collector } from "../listing/collector.js";
import type { Scope } from "../scope/scope.js";
import { type Thing, wordThing } from "../scope/thing.js";
import type { TemplateSearch } from "../trial/template-search.js";

const ALL = wordThing("all", -1);
/** How many things of a kind are tried before the rest are given up. */
const SAMPLES = 2;

/**
 * Tries an action that has worked in each of its wordings, on the things for which it did not. A wording may take a
 * thing first, or forget to ask whether it can be moved at all.
 */
export function searchLoopholes(
  model: StoryModel,
  scope: Scope,
  collector: Collector,
  { template, effective, worked: fruitful }: TemplateSearch,
) {
  const ranked = [...effective].sort(([, a], [, b]) => b.size - a.size);
  const [[, worked]] = ranked;
  // Some that take things in, and one that does something else with them.
  const tried = ranked.map(([second]) => second);
  const typical = [
    ...tried.filter((second) => second?.isReceptive).slice(0, SAMPLES),
    ...tried.filter((second) => !second?.isReceptive).slice(0, 1),
  ];
  const seconds = [...new Set([...typical, ...fruitful])];
  const kinds = kindsOf(scope, worked, [...model.compass, model.directionObject]);
  const { pruning } = collector.trial;
  collector.trial.rewind();
  const { player } = collector.trial.game;

  const commandOf = (wording: Template, first: Thing, second?: Thing) => {
    const [firstName, secondName] = [first.name(), second?.name()];
    return first === second || firstName === null || secondName === null
      ? null
      : fillObjects(wording, firstName, secondName);
  };
  // A variable that only an odd wording sets is the story's own bookkeeping gone wrong.
  const attempt = (command: string) => {
    const result = collector.run(command);
    const isTangible = result?.changes.some((fact) => !model.cells.isVariable(factCell(fact)));
    return collector.keep(command, isTangible ? result : null);
  };
  const offer = (wording: Template, first: Thing, second?: Thing) => {
    const command = commandOf(wording, first, second);
    return command !== null && !collector.hasTried(command) && attempt(command);
  };
  /** A thing that goes somewhere new shows a loophole, even if another command has already sent it there. */
  const getsThrough = (wording: Template, first: Thing, second?: Thing) => {
    const command = commandOf(wording, first, second);
    if (command === null) return false;
    if (!collector.hasTried(command) && attempt(command)) return true;
    const destination = collector.destinationOf(command, first.id);
    return !worked.has(first) && destination !== undefined && destination !== player;
  };

  for (const wording of model.rewordings[model.templates.indexOf(template)]) {
    if (wording.slots.length > template.slots.length) {
      // The action ignores this wording's second object, but the parser may pick it up.
      const [first] = worked;
      for (const kind of wording.slots[1].held ? kinds : []) {
        if (!samplesOf(kind, SAMPLES).some((tool) => offer(wording, first, tool))) continue;
        for (const tool of kind) for (const other of worked) offer(wording, other, tool);
      }
      continue;
    }
    if (firstSlot(wording)?.many) {
      for (const second of seconds[0] ? [...seconds, ...scope.ground()] : seconds)
        offer(wording, ALL, second);
    }
    for (const kind of kinds) {
      const [{ isPortable, place }] = kind;
      // With one object, a wording can only fetch a thing first: what is fixed or in hand gains nothing by it.
      if (
        pruning.nothingToFetch &&
        !seconds[0] &&
        (!isPortable || (place === "held" && wording.phrase !== template.phrase))
      )
        continue;
      const samples = samplesOf(kind, isPortable ? 1 : SAMPLES);
      const pays = (second?: Thing) => samples.some((first) => getsThrough(wording, first, second));
      for (const second of typical.some(pays) ? seconds : []) {
        let patience = !second || second.isReceptive ? kind.length : SAMPLES;
        for (const first of kind) {
          const command = commandOf(wording, first, second);
          if (command === null || collector.hasTried(command)) continue;
          patience = attempt(command) ? kind.length : patience - 1;
          if (patience === 0) break;
        }
      }
    }
  }
}

/** The things in scope, by where they are, whether they can be carried, and whether the action has worked on them. */
function kindsOf(scope: Scope, worked: Set<Thing>, directions: number[]) {
  const kinds = new Map<string, Thing[]>();
  for (const thing of scope.things) {
    // Some libraries let "drop north" through, but a direction is no thing.
    if (thing.id < 0 || directions.includes(thing.id) || scope.me.includes(thing)) continue;
    const key = `${thing.place} ${thing.isPortable} ${worked.has(thing)}`;
    kinds.set(key, [...(kinds.get(key) ?? []), thing]);
  }
  return [...kinds.values()];
}

/** A thing with code of its own may be an exception, so the plainest stand for the kind. */
function samplesOf(kind: Thing[], count: number) {
  const samples: Thing[] = [];
  for (const thing of kind.toSorted((a, b) => a.rules.size - b.rules.size)) {
    if (samples.length < count && thing.name() !== null) samples.push(thing);
  }
  return samples;
}
