import type { StoryModel } from "../../model/story-model.js";
import type { Collector } from "../listing/collector.js";
import type { Scope } from "../scope/scope.js";
import type { Thing } from "../scope/thing.js";
import { TemplateSearch } from "./template-search.js";

/** What Infocom's obedient characters do by letting the usual action go ahead. */
const ERRAND = /^(take|drop|push|open|close) _$/;

/** Tries the orders that a character's code has an answer to. */
export function searchOrders(model: StoryModel, scope: Scope, collector: Collector, listener: Thing) {
  if (model.walking !== undefined && listener.rules.has(model.walking)) {
    for (const direction of model.directions) collector.offer(`${listener.name()}, ${direction}`);
  }
  for (const template of model.templates) {
    const rules = listener.rules.get(template.action);
    if (!rules || !template.hasPlainSlots) continue;
    const search = new TemplateSearch(model, scope, collector, template, listener);
    for (const rule of rules) if (rule.actors || !model.conventions.charactersRunActions) search.apply(rule);
    if (model.conventions.charactersRunActions && ERRAND.test(template.phrase)) {
      for (const rule of model.rulebook.action(template.action).rules) search.apply(rule);
    }
  }
}
