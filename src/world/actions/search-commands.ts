import { ANYTHING } from "../code/rulebook.js";
import type { Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import type { Collector } from "./collector.js";
import { Scope } from "./scope.js";
import { TemplateSearch } from "./search.js";
import { searchSpells } from "./search-spells.js";
import type { Thing } from "./thing.js";

/** Offers the collector every command that may change the world, most natural first. */
export function searchCommands(model: StoryModel, collector: Collector) {
  for (const direction of model.directions) collector.offer(direction);
  const scope = new Scope(model, collector);
  const reacting = new Map<number, Thing[]>();
  for (const thing of scope.things) {
    for (const [action, rules] of thing.rules) {
      if (rules.length > 0) reacting.set(action, [...(reacting.get(action) ?? []), thing]);
    }
  }

  for (const template of model.templates) {
    const { action, slots } = template;
    const { rules, delegates } = model.rulebook.action(action);
    const ambient = scope.surroundings.flatMap((profile) => profile.rules.get(action) ?? []);
    if (rules.length + ambient.length + delegates.length === 0 && !reacting.has(action)) continue;

    const search = new TemplateSearch(model, scope, collector, template);
    // Anything at all may answer to being taken.
    if (template === model.take) for (const thing of scope.nearby) search.apply(ANYTHING, thing);
    for (const rule of rules) search.apply(rule);
    for (const rule of ambient) search.apply(rule);
    for (const thing of reacting.get(action) ?? []) applyOwnRules(model, search, template, thing);
    for (const delegate of slots.length === 2 ? delegates : []) {
      for (const thing of reacting.get(delegate) ?? []) {
        for (const rule of thing.rules.get(delegate) ?? []) search.apply(rule, thing, 1);
      }
    }
    search.finish();
  }

  searchSpells(model, scope, collector);
  for (const thing of scope.nearby) if (thing.isCharacter) searchOrders(model, scope, collector, thing);
}

function applyOwnRules(
  model: StoryModel,
  search: TemplateSearch,
  { action, slots, openSide, hasPlainSlots }: Template,
  thing: Thing,
) {
  const isInfocom = model.grammar.format === "infocom";
  for (const rule of thing.rules.get(action) ?? []) {
    const [first, second] = rule.demands.map(({ values }) => values !== null && !values.includes(thing.id));
    if (slots.length === 2 && !hasPlainSlots) search.apply(rule, thing, 1 - openSide);
    else if (slots.length === 2) {
      if (!first) search.apply(rule, thing, 0);
      if (!second && (isInfocom || thing.isCharacter || first)) search.apply(rule, thing, 1);
      if (first && second) search.apply(rule);
    } else if (!hasPlainSlots || (first && !isInfocom)) search.apply(rule);
    else search.apply(rule, thing, 0);
  }
}

function searchOrders(model: StoryModel, scope: Scope, collector: Collector, listener: Thing) {
  const name = listener.name();
  if (name === null) return;
  if (listener.rules.has(model.walking)) {
    for (const direction of model.directions) collector.offer(`${name}, ${direction}`);
  }
  for (const template of model.templates) {
    const rules = listener.rules.get(template.action);
    if (!rules || !template.hasPlainSlots) continue;
    const search = new TemplateSearch(model, scope, collector, template, listener);
    for (const rule of rules) search.apply(rule);
    // A character may also let the usual action go ahead.
    if (template.slots.length < 2 && rules.length === 0 && model.grammar.format === "infocom") {
      for (const rule of model.rulebook.action(template.action).rules) search.apply(rule);
    }
  }
}
