import { probeCount, tryActions, tryStep } from "../../../world/index.js";
import type { Obstacle } from "../novelty/obstacles.js";
import { Navigator } from "../paths/navigator.js";
import type { Context } from "../search/context.js";
import { MOST_PATROL_STOPS } from "../tuning.js";
import { followUp } from "./follow-up.js";

/** Takes a feature round the nearest obstacles: a lever opens a door somewhere else. */
export function patrol(context: Context): void {
  const { cursor, dice } = context;
  const { archive, coverage, features, places, obstacles } = cursor;
  const holds = (things: number[]) => things.every((thing) => cursor.here.carried.includes(thing));
  const { patrols } = coverage;
  const target = dice.weighted(features.all, (feature) =>
    !feature.isScene && archive.best(feature)
      ? (Math.min(1, feature.weight) / (1 + (patrols.get(feature) ?? 0))) ** 3
      : 0,
  );
  const start = target && archive.best(target);
  if (!start) return;
  patrols.set(target, (patrols.get(target) ?? 0) + 1);
  cursor.jumpTo(start);
  for (let turns = dice.pick([0, 0, 3, 10]); turns > 0 && cursor.send("wait"); turns--);
  const navigator = new Navigator(context);
  const left = new Set(places.all.filter((place) => obstacles.in(place).length > 0));
  const mayFetch = dice.chance(0.5);
  for (let stops = 0; stops < MOST_PATROL_STOPS && !cursor.isOver(); stops++) {
    const place = navigator.nearest(left);
    if (!place) return;
    left.delete(place);
    const lacking = obstacles.in(place).filter(({ needs }) => !holds(needs));
    const before = cursor.here;
    if (mayFetch && lacking.length > 0 && dice.chance(0.5)) {
      navigator.spare = dice.pick(lacking).needs;
      if (!navigator.spare.every((thing) => navigator.fetch(thing))) cursor.backTo(before);
    }
    if (navigator.goTo(place))
      retry(
        context,
        obstacles.in(place).filter(({ needs }) => holds(needs)),
      );
  }
}

function retry(context: Context, obstacles: Obstacle[]) {
  const { cursor, knownActions } = context;
  const { here, game } = cursor;
  const before = probeCount();
  const changed = obstacles.filter(({ command }) => {
    const turn = tryStep(game, command);
    cursor.backTo(here);
    return turn && !cursor.obstacles.isRefusal(turn.text);
  });
  const outcomes =
    changed.length > 0
      ? tryActions(
          game,
          changed.map(({ command }) => command),
        )
      : [];
  cursor.probes += probeCount() - before;
  for (const outcome of outcomes) {
    const isKnown = here.state.place.actions.has(outcome.command);
    const action = knownActions.learn(outcome);
    if (!isKnown)
      for (const fact of outcome.changes) cursor.features.meaningOf(fact).isCaused ||= !outcome.done;
    followUp(context, action, 1);
    cursor.backTo(here);
  }
}
