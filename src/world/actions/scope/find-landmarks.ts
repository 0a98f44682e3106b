import type { Dialect, Fixtures, Survey } from "../../dialects/dialect.js";
import { readDirections } from "../../grammar/read-directions.js";
import type { Template } from "../../grammar/templates.js";

/** The commands, objects and attributes that have the same role in every story, under numbers of its own. */
export interface Landmarks extends Fixtures {
  directions: string[];
  take: Template | undefined;
  examine: Template | undefined;
  walking: number | undefined;
}

export function findLandmarks(dialect: Dialect, survey: Survey, templates: Template[]): Landmarks {
  const fixtures = dialect.findFixtures(survey);
  return {
    ...fixtures,
    directions: readDirections(survey.vocabulary, fixtures.directionWords),
    take: templates.find(({ phrase }) => phrase === "take _"),
    examine: templates.find(({ phrase }) => /^(examine|x|look at) _$/.test(phrase)),
    walking: survey.wordings.find(({ phrase }) => /^(go|walk) _$/.test(phrase))?.action,
  };
}
