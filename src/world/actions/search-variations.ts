import type { Template } from "../grammar/templates.js";
import type { StoryModel } from "../story-model.js";
import type { Scope } from "./scope.js";
import type { TemplateSearch } from "./search.js";
import type { Thing } from "./thing.js";

/** Tries what has worked with one thing at a time on scenery, on things not yet taken, and on `all`. */
export function searchVariations(model: StoryModel, scope: Scope, search: TemplateSearch) {
  const { template, movers } = search;
  if (movers.size > 0) {
    const [second] = movers;
    if (second && template.carriedSide === 0) tryFixtures(scope, search, second);
    if (!second && template.withHeld) tryImplicitTakes(scope, search, template.withHeld);
  }
  for (const wording of template.withAll) tryAll(model, scope, search, wording);
}

/** An action that moves what the player holds may forget to ask whether a thing can be moved at all. */
function tryFixtures(scope: Scope, search: TemplateSearch, second: Thing) {
  const others = scope.things.filter(
    (thing) => thing.id > 0 && thing !== second && !scope.me.includes(thing),
  );
  const sample = others.find(({ place, name }) => place === "around" && name() !== null && name() !== "me");
  if (sample && search.offerThings(sample, second))
    for (const thing of others) search.offerThings(thing, second);
}

/** Another wording of "drop" may first take the thing from whatever it is in. */
function tryImplicitTakes(scope: Scope, search: TemplateSearch, wording: Template) {
  for (const { isPortable, place, name } of scope.nearby) {
    if (isPortable && (place === "nested" || place === "packed"))
      search.offerWords(name() ?? "", "", wording);
  }
}

function tryAll(model: StoryModel, scope: Scope, search: TemplateSearch, wording: Template) {
  const { template, worked } = search;
  const offerAll = (second?: Thing) => search.offerWords("all", second?.name() ?? undefined, wording);
  const placed = (where: Thing["place"]) => scope.nearby.filter(({ place }) => place === where);

  if (template.isTakingFrom) for (const thing of scope.nearby) if (thing.hasContents) offerAll(thing);
  for (const second of worked) offerAll(second);
  if (template === model.take) offerAll();
  if (template.slots.length === 1 && worked.size > 0)
    for (const plural of scope.plurals()) search.offerWords(plural);

  // Throwing everything at one of the things held spares that one.
  for (const second of search.scatters ? [...placed("room").slice(0, 1), ...placed("held")] : []) {
    offerAll(second);
  }
  if (template.phrase === "drop _" && model.throwsAll)
    for (const { name } of placed("held")) search.offerWords(`all but ${name()}`);
}
