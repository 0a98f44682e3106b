import type { Place } from "./place.js";
import type { Search } from "./search.js";
import type { Trait } from "./trait.js";
import { Traveller } from "./traveller.js";

const MOST_STOPS = 12;
/** In commands. Progress is shown and Ctrl-C is heard only between tours. */
const MOST_WORK = 6000;

const isUntried = (place: Place, trait: Trait) => !place.isQuestion && (place.surveys[trait.id] ?? 0) < 1;

/**
 * Takes a trait to the nearest places where it has not been tried, and surveys each: a key will meet its door. It
 * picks up what it finds, so that one survey tries many things.
 */
export function tour(search: Search): void {
  const { walker, surveyor, repertoire, dice } = search;
  const { archive, traits } = walker;
  const places = walker.places.all;
  const mission = dice.weighted(traits.all, (trait) => {
    if (!trait.isPaired || !archive.best(trait)) return 0;
    const untried = places.reduce((sum, place) => sum + Number(isUntried(place, trait)), 0);
    return (untried * trait.weight ** 4) / (1 + trait.idleTours) ** 2;
  });
  const start = mission && archive.best(mission);
  if (!start) return;
  walker.jumpTo(start);
  const traveller = new Traveller(search, mission);
  const visited = new Set<Place>();
  const lastWork = walker.work + MOST_WORK;
  let surveys = 0;
  while (visited.size < MOST_STOPS && walker.here.has(mission) && !walker.isOver()) {
    if (walker.work > lastWork) return;
    const goal = [...traveller.ways.keys()].find((place) => isUntried(place, mission) && !visited.has(place));
    if (!goal) break;
    visited.add(goal);
    if (!traveller.goTo(goal)) continue;
    for (const action of [...goal.actions.values(), ...repertoire.takersHere()]) {
      const { kind, effects } = action.lesson;
      if (kind === "take" && effects.length <= 2 && action.works.in(walker.here) > 0.2)
        traveller.play(action.command, action);
    }
    surveyor.survey();
    surveyor.surveyOpened();
    surveys++;
  }
  if (surveys < MOST_STOPS / 2) mission.idleTours++;
}
