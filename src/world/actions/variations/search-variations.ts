import type { Template } from "../../grammar/templates.js";
import type { StoryModel } from "../../model/story-model.js";
import type { Scope } from "../scope/scope.js";
import type { Thing } from "../scope/thing.js";
import type { TemplateSearch } from "../trial/template-search.js";

/** Tries what has worked with one thing at a time on `all` and on plurals, and takes things that are alike by their place. */
export function searchVariations(model: StoryModel, scope: Scope, search: TemplateSearch) {
  const mayTakeAll =
    search.worked.size > 0 ||
    search.scatters ||
    /^(take|drop) /.test(search.template.phrase) ||
    search.template.isTakingFrom;
  if (!mayTakeAll) return;
  for (const wording of search.template.withAll) tryAll(model, scope, search, wording);
  if (!search.template.isTakingFrom) return;
  for (const holder of scope.nearby) {
    for (const { id, parent, name } of holder.hasContents ? scope.things : []) {
      const phrase = parent === holder.id && name() === null && scope.phrasesFor(id).at(-1);
      if (phrase) search.offerWords(phrase, holder.name() ?? "");
    }
  }
}

function tryAll(model: StoryModel, scope: Scope, search: TemplateSearch, wording: Template) {
  const { template, worked } = search;
  const offerAll = (second?: Thing) => search.offerWords("all", second?.name() ?? undefined, wording);
  const placed = (where: Thing["place"]) => scope.nearby.filter(({ place }) => place === where);

  if (template.isTakingFrom) for (const thing of scope.nearby) if (thing.hasContents) offerAll(thing);
  for (const second of worked) offerAll(second);
  if (template === model.take) offerAll();
  const plurals = worked.size > 0 ? scope.plurals() : [];
  for (const second of worked)
    for (const plural of plurals) search.offerWords(plural, second?.name() ?? undefined, wording);

  // Throwing everything at one of the things held spares that one.
  for (const second of search.scatters ? [...placed("room").slice(0, 1), ...placed("held")] : []) {
    offerAll(second);
  }
  if (template.phrase === "drop _" && model.throwsAll)
    for (const { name } of placed("held")) search.offerWords(`all but ${name()}`);
}
