import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../../test/needs.js";
import { openGame, openGameFromBytes } from "../../../game/index.js";
import { GameMap, goTo, stepAndMap, walkTo } from "../index.js";

function explore(game, line) {
  const map = new GameMap();
  for (const command of line.split(", ")) stepAndMap(game, map, command);
  return { map, walk: (name) => walkTo(game, map, map.find(name)[0].id) };
}
const commandsOf = ({ steps }) => steps.map(({ command }) => command);

describeWith([sharedData], "walkTo in zork1", () => {
  it("finds the way that the map alone does not know", async () => {
    const game = await openGame(sharedPath("games/zork1.z5"), { seed: 1 });
    const { map, walk } = explore(game, "n, e, open window, w, w");
    expect(goTo(game.fork(), map.clone(), map.find("west of house")[0].id).arrived).toBe(false);
    expect(walk("west of house")).toMatchObject({ arrived: true, steps: { length: 4 } });
    expect([game.location.name, map.rooms.length]).toEqual(["West of House", 5]);
  });
});

describeWith([informLibrary], "walkTo", () => {
  const story = () =>
    compileInform(`Include "Parser"; Include "VerbLib";
    Class Room with description "Bare.", has light;
    Room Hall "Hall" with e_to hatch, n_to Ledge, d_to Pit;
    Room Den "Den" with w_to hatch, n_to Unseen;
    Room Unseen "Unseen" with w_to Hall;
    Room Pit "Pit" with u_to "The walls are sheer.", e_to Unseen;
    Room Ledge "Ledge" with s_to [; deadflag = 1; "You fall."; ], sw_to [; score--; return Hall; ], se_to Hall;
    Object hatch "hatch" with name 'hatch', found_in Hall Den,
      door_dir [; if (location == Hall) return e_to; return w_to; ],
      door_to [; if (location == Hall) return Den; return Hall; ], has static door openable open;
    [ Initialise; location = Hall; no_implicit_actions = true; ]; Include "Grammar";`);
  const open = async (line) => {
    const game = await openGameFromBytes(story(), { seed: 1 });
    return { game, ...explore(game, line) };
  };

  it("takes no way that kills or costs points", async () => {
    expect(commandsOf((await open("n")).walk("hall"))).toEqual(["se"]);
  });

  it("opens a door, sooner than enter a room that has not been seen", async () => {
    expect(commandsOf((await open("e, close hatch")).walk("hall"))).toEqual(["open hatch", "west"]);
  });

  it("makes no move, and learns nothing, where there is no way", async () => {
    const { game, map, walk } = await open("d");
    const before = JSON.stringify([game.snapshot(), map]);
    expect(walk("hall")).toMatchObject({
      reason: "no-route",
      steps: [],
      message: expect.stringContaining("sheer"),
    });
    expect(JSON.stringify([game.snapshot(), map])).toBe(before);
  });
});
