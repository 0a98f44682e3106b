import type { Rule } from "../code/rule.js";
import { ANYTHING } from "../code/rulebook.js";
import type { Template } from "../grammar/templates.js";
import type { StoryModel } from "../model/story-model.js";
import type { Collector } from "./listing/collector.js";
import { searchLoopholes } from "./loopholes/search-loopholes.js";
import { phrasesFor } from "./scope/name-object.js";
import { renameIndirect } from "./scope/rename-indirect.js";
import { Scope } from "./scope/scope.js";
import type { Thing } from "./scope/thing.js";
import { searchOrders } from "./trial/search-orders.js";
import { searchSpells } from "./trial/search-spells.js";
import { TemplateSearch } from "./trial/template-search.js";
import { searchVariations } from "./variations/search-variations.js";

/** Offers the collector every command that may change the world, most natural first. */
export function searchCommands(model: StoryModel, collector: Collector, loopholes: boolean) {
  for (const direction of model.directions) collector.offer(direction);
  for (const direction of newDirections(model, collector)) collector.offer(direction);
  // A room's description can have effects of its own, which no rule about an action shows.
  collector.offer("look");
  const scope = new Scope(model, collector);
  const characters = scope.nearby.filter(({ isCharacter }) => isCharacter);
  const reacting: Thing[][] = [];
  for (const thing of scope.things) {
    for (const [action, rules] of thing.rules) {
      if (rules.length === 0) continue;
      reacting[action] ??= [];
      reacting[action].push(thing);
    }
  }

  const ambient = new Map<number, Rule[]>();
  for (const { rules } of scope.surroundings)
    for (const [action, own] of rules)
      if (own.length > 0) ambient.set(action, [...(ambient.get(action) ?? []), ...own]);

  const searches: TemplateSearch[] = [];
  for (const template of model.templates) {
    const { action, slots } = template;
    const { rules: known, delegates } = model.rulebook.action(action);
    const rules = collector.trial.pruning.noRule ? known : [...known, ANYTHING];
    const targets = targetsOf(model, scope, template);
    if (rules.length + delegates.length + targets.length === 0 && !ambient.has(action) && !reacting[action])
      continue;

    const search = new TemplateSearch(model, scope, collector, template);
    for (const thing of targets) search.apply(ANYTHING, { thing, side: 0 });
    for (const rule of rules) search.apply(rule);
    for (const rule of ambient.get(action) ?? []) search.apply(rule);
    for (const thing of reacting[action] ?? []) applyOwnRules(model, search, template, thing);
    for (const delegate of slots.length === 2 ? delegates : []) {
      for (const thing of reacting[delegate] ?? []) {
        for (const rule of thing.rules.get(delegate) ?? []) search.apply(rule, { thing, side: 1 });
      }
    }
    searchVariations(model, scope, search);
    if (search.effective.size > 0) searches.push(search);
  }

  renameIndirect(scope, collector);
  searchSpells(model, scope, collector);
  for (const thing of characters) searchOrders(model, scope, collector, thing);
  if (loopholes) for (const search of searches) searchLoopholes(model, scope, collector, search);
}

/** An Inform story may add directions to its compass for a while, as on board a ship. */
function newDirections({ compass, profiles }: StoryModel, { trial }: Collector) {
  trial.rewind();
  const { machine } = trial.game;
  // Up, down and the like come last, and stay.
  const holder = machine.objects.parent(compass.at(-1) ?? 0);
  return (holder ? machine.objects.children(holder) : [])
    .filter((object) => !compass.includes(object))
    .flatMap((object) => phrasesFor(profiles.of(machine, object), () => false).slice(0, 1));
}

/** The things to try a template on, whatever the code says. */
function targetsOf({ take }: StoryModel, { nearby }: Scope, template: Template) {
  // Anything at all may answer to being taken, and anyone to being attacked.
  if (template === take) return nearby.filter(({ place }) => place !== "held");
  return template.phrase === "attack _" ? nearby.filter(({ isCharacter }) => isCharacter) : [];
}

/** Applies a thing's own rules, in each place of the command where the library calls its code. */
function applyOwnRules(
  { conventions }: StoryModel,
  search: TemplateSearch,
  template: Template,
  thing: Thing,
) {
  const { action, slots, openSide, hasPlainSlots } = template;
  for (const rule of thing.rules.get(action) ?? []) {
    const isAboutAnother = rule.demands[0].values?.includes(thing.id) === false;
    if (slots.length === 2 && !hasPlainSlots) search.apply(rule, { thing, side: 1 - openSide });
    else if (!conventions.asksBothObjects && (isAboutAnother || !hasPlainSlots)) search.apply(rule);
    else {
      search.apply(rule, { thing, side: 0 });
      if (slots.length === 2 && (conventions.asksBothObjects || thing.isCharacter))
        search.apply(rule, { thing, side: 1 });
    }
  }
}
