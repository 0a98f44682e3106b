import type { StateFeature } from "../novelty/feature.js";
import type { SearchContext } from "../search/context.js";

/** Expands the best state with the weightiest feature that no expanded state has had; of equals, the newest. */
export function expandNovel({ cursor, expander }: SearchContext): void {
  const { features, coverage, archive } = cursor;
  let novel: StateFeature | undefined;
  for (const feature of features.all) {
    if (
      feature.weight >= (novel?.weight ?? 0) &&
      coverage.placesWith(feature) === 0 &&
      !coverage.chosen.has(feature) &&
      archive.best(feature)
    )
      novel = feature;
  }
  const state = novel && archive.best(novel);
  if (!novel || !state) return;
  coverage.chosen.add(novel);
  cursor.jumpTo(state);
  expander.expand();
}
