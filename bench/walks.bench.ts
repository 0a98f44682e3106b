// Walking to a clicked room, and the drawing of the map, after random walks.
// Options: --games a,b  --half tuning|held-out  --walks N (for each game)  --misses
import { parseArgs } from "node:util";
import { openGame } from "../src/game/index.js";
import { goTo, walkTo } from "../src/world/map/index.js";
import { percentile, printTable } from "./support/figures.js";
import { walkthroughs } from "./support/reference.js";
import { judgeLayout } from "./walks/judge-layout.js";
import { randomWalk } from "./walks/random-walk.js";
import { reachableRooms } from "./walks/reachable-rooms.js";

const { values } = parseArgs({
  options: {
    games: { type: "string" },
    half: { type: "string" },
    walks: { type: "string", default: "5" },
    misses: { type: "boolean" },
  },
});
const isChosen = (index: number) => !values.half || (values.half === "tuning") === (index % 2 === 0);

const trips = { all: 0, possible: 0, walked: 0, byMap: 0, wasted: 0 };
const maps = { all: 0, backwards: 0, avoidable: 0, bearings: 0, exact: 0 };
const milliseconds: number[] = [];

for (const { game: name, path, seed, steps } of walkthroughs(values.games).filter((_, index) =>
  isChosen(index),
)) {
  const game = await openGame(path, { seed });
  for (let walk = 0; walk < Number(values.walks); walk++) {
    // Many games open in a closed room, so walks begin at even spaces along the walkthrough.
    game.reset();
    for (const { command } of steps.slice(0, (walk * steps.length) / Number(values.walks)))
      game.step(command);
    const map = randomWalk(game, walk + 1);
    if (!map) continue;

    const { backwards, isAvoidable, bearings, exact } = judgeLayout(map);
    maps.all++;
    maps.backwards += Number(backwards > 0);
    maps.avoidable += Number(backwards > 0 && isAvoidable);
    maps.bearings += bearings;
    maps.exact += exact;

    const reachable = reachableRooms(game.fork(), map);
    for (const { id, name: room } of map.rooms.filter(({ id }) => id !== game.roomId)) {
      const [person, agent] = [game.fork(), game.fork()];
      const started = process.cpuUsage();
      const { steps: moves, message } = walkTo(person, map.clone(), id);
      milliseconds.push(process.cpuUsage(started).user / 1000);
      goTo(agent, map.clone(), id);
      const [walked, byMap] = [person, agent].map((player) => player.roomId === id && !player.done);
      trips.all++;
      trips.wasted += Number(!walked && moves.length > 0);
      if (!reachable.has(id)) continue;
      trips.possible++;
      trips.walked += Number(walked);
      trips.byMap += Number(byMap);
      if (!walked && values.misses) console.log(`${name} ${walk}, ${room}: ${reachable.get(id)}. ${message}`);
    }
  }
}

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}% (${part} of ${whole})`;
printTable(
  ["Measure", "Target", "Figure"],
  [
    ["Trips for which a way exists", "", share(trips.possible, trips.all)],
    ["Of those, walkTo arrives", "≥ 95%", share(trips.walked, trips.possible)],
    ["Of those, goTo arrives", "", share(trips.byMap, trips.possible)],
    ["Trips on which walkTo moves and does not arrive", "0", trips.wasted],
    [
      "walkTo's CPU time in ms: median, 99th percentile",
      "",
      [0.5, 0.99].map((at) => percentile(milliseconds, at).toFixed(1)).join(", "),
    ],
    ["Maps with a passage drawn backwards", "", share(maps.backwards, maps.all)],
    ["Those whose bearings could all hold", "0", maps.avoidable],
    ["Passages drawn at their exact bearing", "", share(maps.exact, maps.bearings)],
  ],
);
