// Room identity and go-to, along the walkthroughs. Options: --games a,b  --every N (steps between go-to trials)
import { parseArgs } from "node:util";
import { type Game, openGame } from "../src/game/index.js";
import { GameMap, type GoToResult, goTo, stepAndMap } from "../src/world/map/index.js";
import { printTable } from "./support/figures.js";
import { type Walkthrough, walkthroughs } from "./support/reference.js";

const { values } = parseArgs({
  options: { games: { type: "string" }, every: { type: "string", default: "10" } },
});
const TARGETS_PER_TRIAL = 3;

function around(game: Game, object: number): number[] {
  const chain: number[] = [];
  for (let at = object; at !== 0 && !chain.includes(at); at = game.machine.objects.parent(at)) chain.push(at);
  return chain;
}

/** The recorded parent, or the room that holds it. Only the object that holds every room is ruled out. */
function isRoomOf(game: Game, id: number | undefined, parent: number): boolean {
  const depth = game.facts.isInform ? 1 : 2;
  return id !== undefined && id === (around(game, parent).at(-depth) ?? parent);
}

function isConnected(map: GameMap, from: number, to: number): boolean {
  const reached = new Set([from]);
  for (const id of reached) for (const exit of map.room(id)?.exits ?? []) reached.add(exit.to);
  return reached.has(to);
}

/** Replays a journey's commands and checks its reason against what the game then shows. */
function isTrue({ reason, steps }: GoToResult, game: Game, map: GameMap, target: number): boolean {
  const rooms = [game.location?.id];
  for (const { command } of steps) {
    game.step(command);
    rooms.push(game.location?.id);
  }
  const [before, here] = [rooms.at(-2), rooms.at(-1)];
  return {
    arrived: here === target && !game.done,
    "no-route": steps.length === 0 && (here === undefined || !isConnected(map, here, target)),
    blocked: here === before && !game.done,
    diverted: here !== before && !game.done,
    interrupted: !game.atMainPrompt,
    ended: game.done,
  }[reason];
}

const totals = { steps: 0, identified: 0, named: 0, trips: 0, truthful: 0 };
const reasons = new Map<string, number>();
const misses = new Map<string, number>();
const count = (tally: Map<string, number>, key: string) => tally.set(key, (tally.get(key) ?? 0) + 1);

async function measure({ game: name, path, seed, steps }: Walkthrough): Promise<void> {
  const game = await openGame(path, { seed });
  const map = new GameMap();
  for (const [index, { command, parent }] of steps.entries()) {
    stepAndMap(game, map, command);
    const here = game.location;
    totals.steps++;
    if (here?.name) totals.named++;
    if (isRoomOf(game, here?.id, parent)) totals.identified++;
    else count(misses, name);
    if ((index + 1) % Number(values.every) !== 0 || game.done) continue;

    const others = map.rooms.filter((room) => room.id !== here?.id);
    const stride = Math.ceil(others.length / TARGETS_PER_TRIAL);
    for (const { id } of others.filter((_, place) => (place + index) % stride === 0)) {
      const result = goTo(game.fork(), map.clone(), id);
      totals.trips++;
      count(reasons, result.reason);
      if (isTrue(result, game.fork(), map, id)) totals.truthful++;
    }
  }
}

for (const walkthrough of walkthroughs(values.games)) await measure(walkthrough);

const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}% (${part} of ${whole})`;
printTable(
  ["Measure", "Target", "Figure"],
  [
    ["Room identity", "≥ 99%", share(totals.identified, totals.steps)],
    ["Room has a name", "", share(totals.named, totals.steps)],
    ["Go-to arrives, or stops with the true reason", "always", share(totals.truthful, totals.trips)],
    ...[...reasons]
      .sort((a, b) => b[1] - a[1])
      .map(([reason, trips]) => [`Go-to: ${reason}`, "", share(trips, totals.trips)]),
  ],
);
console.log(
  `Steps with another room than recorded: ${[...misses].map((miss) => miss.join(" ")).join(", ") || "none"}`,
);
