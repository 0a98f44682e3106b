import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIRECTIONS, describeMap, directionOf, findRoute, GameMap, Journey, layoutMap } from "./index.js";

const [hall, den, attic, maze1, maze2] = ["Hall", "Den", "Dusty Attic", "Maze", "Maze"].map(
  (name, index) => ({
    id: index + 1,
    name,
  }),
);

function mapOf(...steps) {
  const map = new GameMap();
  for (const [from, command, to, rest] of steps) map.record({ from, command, to, ...rest });
  return map;
}
const commandsOf = (map, room) => map.room(room.id).exits.map((exit) => exit.command);

describe("GameMap", () => {
  it("reads directions as people type them", () => {
    expect(["N.", " go  North ", "walk to the north", "north!"].map(directionOf)).toEqual(
      Array(4).fill("north"),
    );
    expect(["n. e", "take north", "constructor", ""].map(directionOf)).toEqual(Array(4).fill(null));
  });

  it("keeps exits taken, exits that failed and directions untried", () => {
    const map = mapOf(
      [hall, "w", hall, { text: "A wall.\nOuch." }],
      [hall, "take lamp", hall],
      [hall, "N", den],
    );
    expect(map.room(1).exits).toMatchObject([{ command: "north", direction: "north", to: 2 }]);
    expect(map.room(1).failed).toEqual([{ direction: "west", reason: "A wall. Ouch.", fatal: false }]);
    expect(map.untried(1)).toEqual(DIRECTIONS.filter((way) => way !== "north" && way !== "west"));
    map.record({ from: hall, command: "west", to: attic });
    expect(map.room(1).failed).toEqual([]);
  });

  it("keeps a room's name while the game cannot tell it", () => {
    const unnamed = { ...hall, name: "" };
    expect(mapOf([hall, "score", unnamed]).room(1).name).toBe("Hall");
    expect(mapOf([hall, "n", den], [den, "s", unnamed]).room(1).name).toBe("Hall");
  });

  it("takes no key pressed in a menu for a direction", () => {
    const map = mapOf(
      [hall, "help", hall, { asking: true }],
      [hall, "ne", hall, { asking: true, isKey: true }],
      [hall, "q", hall, { isKey: true, text: "Hall\nA hall." }],
    );
    expect(map.room(1)).toMatchObject({ exits: [], failed: [] });
  });

  it("renames a room whose name changes while the player is in it", () => {
    const map = mapOf([hall, "turn on lamp", { id: 1, name: "Bright Hall" }]);
    expect(map.room(1)).toMatchObject({ name: "Bright Hall", visits: 1 });
  });

  it("calls a passage one-way only once the way back has been tried", () => {
    const map = mapOf([hall, "d", den]);
    const isOneWay = () => map.isOneWay(1, map.room(1).exits[0]);
    expect(isOneWay()).toBe(false);
    map.record({ from: den, command: "u", to: den, text: "Too steep." });
    expect(isOneWay()).toBe(true);
    map.record({ from: den, command: "climb rope", to: hall });
    expect(isOneWay()).toBe(false);
  });

  it("learns no passage from a death or an undo", () => {
    const map = mapOf([hall, "e", den, { done: true, text: "You fall." }], [den, "undo", hall]);
    expect(map.rooms.flatMap((room) => room.exits)).toEqual([]);
    expect(map.room(1).failed).toMatchObject([{ direction: "east", fatal: true }]);
  });

  it("credits a move to the command behind AGAIN or an answer", () => {
    const map = mapOf(
      [hall, "n", den],
      [den, "g", attic],
      [attic, "jump", attic, { asking: true }],
      [attic, "yes", hall],
    );
    expect([commandsOf(map, den), commandsOf(map, attic)]).toEqual([["north"], ["jump"]]);
    const changedMind = mapOf([hall, "take key", hall, { asking: true }], [hall, "east", den]);
    expect(commandsOf(changedMind, hall)).toEqual(["east"]);
  });

  it("tells rooms of one name apart, and sees a passage that loops", () => {
    const map = mapOf(
      [maze1, "n", maze2],
      [maze2, "n", maze2, { text: "Maze\nAll alike." }],
      [maze2, "u", attic],
    );
    expect(describeMap(map, 3)).toContain("Maze #5: north to Maze #5; up to Dusty Attic");
    const found = ["maze", "Maze #5", " ATTIC ", "dusty", "cellar", ""].map((name) =>
      map.find(name).map(({ id }) => id),
    );
    expect(found).toEqual([[4, 5], [5], [3], [3], [], []]);
  });

  it("survives JSON, and clones independently", () => {
    const map = mapOf([hall, "n", den]);
    const twin = map.clone();
    twin.record({ from: den, command: "s", to: hall });
    expect(commandsOf(map, den)).toEqual([]);
    expect(GameMap.fromJSON(JSON.parse(JSON.stringify(twin))).rooms).toEqual(twin.rooms);
    expect(() => GameMap.fromJSON({ version: 2, rooms: [] })).toThrow("version 1");
  });
});

describe("routes", () => {
  it("guess the way back until it has failed", () => {
    const map = mapOf([hall, "n", den]);
    expect(findRoute(map, 2, 1)).toEqual([{ command: "south", to: 1 }]);
    map.record({ from: den, command: "s", to: den, text: "The door has slammed." });
    expect(findRoute(map, 2, 1)).toBeNull();
  });

  it("go round an exit that was blocked", () => {
    const map = mapOf([hall, "n", den], [hall, "u", attic], [attic, "d", den]);
    expect(findRoute(map, 1, 2)).toEqual([{ command: "north", to: 2 }]);
    map.record({ from: hall, command: "n", to: hall, text: "It is shut." });
    expect(findRoute(map, 1, 2).map((step) => step.command)).toEqual(["up", "down"]);
  });

  it.each([
    ["blocked", { room: hall, text: "It is shut." }, "It is shut."],
    ["diverted", { room: maze1 }, "led to Maze, not to Den"],
    ["ended", { room: den, done: true, text: "A grue." }, "A grue."],
    ["interrupted", { room: hall, asking: true, text: "Sure?" }, "Sure?"],
  ])("stop as %s", (reason, arrival, words) => {
    const journey = new Journey(mapOf([hall, "n", den], [den, "u", attic]), 1, 3);
    expect(journey.next()).toBe("north");
    journey.observe({ text: "", done: false, ...arrival });
    expect(journey.outcome).toEqual({ arrived: false, reason, message: expect.stringContaining(words) });
    expect(journey.next()).toBeNull();
  });
});

describe("layoutMap", () => {
  it("follows the compass", () => {
    expect(layoutMap(mapOf([hall, "n", den], [den, "se", attic]))).toEqual([
      { id: 1, x: 0, y: 0 },
      { id: 2, x: 0, y: -1 },
      { id: 3, x: 1, y: 0 },
    ]);
  });

  it("keeps every bearing of a map that was walked on a grid with passages of any length", () => {
    const place = fc.record({ x: fc.nat(5), y: fc.nat(5) });
    const bearing = (from, to) =>
      ["north", "", "south"][Math.sign(to.y - from.y) + 1] +
      ["west", "", "east"][Math.sign(to.x - from.x) + 1];
    const roomAt = ({ x, y }) => ({ id: 10 * x + y, name: "Room" });
    fc.assert(
      fc.property(fc.array(place, { maxLength: 30, size: "max" }), (places) => {
        const map = mapOf(
          ...places.slice(1).map((to, at) => [roomAt(places[at]), bearing(places[at], to), roomAt(to)]),
        );
        const cells = new Map(layoutMap(map).map((cell) => [cell.id, cell]));
        for (const { id, exits } of map.rooms)
          for (const { to, direction } of exits)
            expect(bearing(cells.get(id), cells.get(to))).toBe(direction);
      }),
      { seed: 1 },
    );
  });

  it("gives every room of any map a cell of its own", () => {
    const room = fc.integer({ min: 1, max: 25 }).map((id) => ({ id, name: "Room" }));
    const steps = fc.array(fc.tuple(room, fc.constantFrom(...DIRECTIONS, "xyzzy"), room), {
      maxLength: 80,
      size: "max",
    });
    fc.assert(
      fc.property(steps, (walk) => {
        const map = mapOf(...walk);
        expect(new Set(layoutMap(map).map(({ x, y }) => `${x},${y}`)).size).toBe(map.rooms.length);
      }),
      { seed: 1 },
    );
  });
});

it("never takes a key press for an exit", () => {
  const [hall, tunnel, cave] = ["Hall", "Tunnel", "Cave"].map((name, id) => ({ id, name }));
  const map = new GameMap();
  map.record({ from: cave, command: "e", to: hall, isKey: true });
  map.record({ from: hall, command: "north", to: tunnel, asking: true });
  map.record({ from: tunnel, command: "s", to: cave, isKey: true });
  map.record({ from: cave, command: "", to: hall });
  expect(map.rooms.flatMap(({ exits }) => exits.map(({ command }) => command))).toEqual(["north"]);
});
