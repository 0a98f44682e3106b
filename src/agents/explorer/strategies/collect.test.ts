import { beforeAll, expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../../test/inform.js";
import { describeWith } from "../../../../test/needs.js";
import { openGameFromBytes } from "../../../game/index.js";
import { commandsOf } from "../archive/state.js";
import { Search } from "../search/search.js";
import { collect, errandsFor, runErrand } from "./collect.js";

const PIT = `
Constant Story "PIT"; Constant Headline "^"; Constant MAX_SCORE 100;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "A hall.", e_to Shed, d_to [; score = score + 50; return Pit; ], has light;
Object Pit "Pit" with description "There is no way out.";
Object Shed "Shed" with description "A shed.", w_to Hall, has light;
Object -> lamp "lamp" with name 'lamp', after [; SwitchOn: give self light; SwitchOff: give self ~light; ], has switchable;
Object -> gong "gong" with name 'gong', before [; Push: if (self hasnt general) score++; give self general; "Bong."; ], has static;
[ Initialise; location = Hall; ];
Include "Grammar";
`;

describeWith([informLibrary], "errands in a game with a dark pit that pays and has no way out", () => {
  let search: Search;
  beforeAll(() => {
    const game = openGameFromBytes(compileInform(PIT), { seed: 1 });
    search = new Search(game, 1, { moves: Infinity, states: 1000, isLate: () => false });
    while (search.cursor.moves < 3000) search.advance();
    search.cursor.focus = search.cursor.whole;
  }, 60_000);

  it("fetch a light before the step that earns the points", () => {
    const { cursor } = search;
    cursor.jumpTo(cursor.origin);
    const [down] = errandsFor(search, cursor.origin).filter(({ action }) => action.command === "down");
    expect(runErrand(search, down, [])).toBe(true);
    expect(commandsOf(cursor.here.state.path)).toContain("take lamp");
    expect(cursor.lights.isDark).toBe(false);
  });

  it("mostly leave the pit for last, though it is nearest and pays most", () => {
    const { cursor } = search;
    const scores = Array.from({ length: 40 }, () => {
      for (const { action } of errandsFor(search, cursor.origin)) action.failures.other = 0;
      cursor.jumpTo(cursor.origin);
      collect(search);
      return cursor.here.state.score;
    });
    expect(scores.filter((score) => score === 51).length).toBeGreaterThan(20);
  });
});
