import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../../test/inform.js";
import { describeWith } from "../../../../test/needs.js";
import { openGameFromBytes } from "../../../game/index.js";
import type { State } from "../archive/state.js";
import { explore } from "../explore.js";

// The number is worked out as it is checked, so no reading of the code finds it.
const SAFE = `
Constant Story "SAFE"; Constant Headline "^"; Constant MAX_SCORE 10;
Include "Parser"; Include "VerbLib";
Object Hall "Hall" with description "Someone has scrawled here that the gardener was born in the year of the comet.",
  e_to Shed, n_to Lobby, has light;
Object Shed "Shed" with description "A shed.", w_to Hall, has light;
Object -> crank "crank" with name 'crank';
Object Lobby "Lobby" with description "A lobby.", s_to Hall,
  n_to [; if (self has general) return Vault; "The steel door is shut."; ], has light;
Object Vault "Vault" with description "A vault.", s_to Lobby, has light;
Object -> crown "crown" with name 'crown', after [; Take: score = 10; deadflag = 2; ];
[ Initialise; location = Hall; ];
[ DialSub; if (location ~= Lobby || crank notin player || noun * 3 + 1 ~= 5731) "Nothing."; give Lobby general; "Clunk."; ];
Include "Grammar";
Verb 'dial' * number -> Dial;
`;

describeWith([informLibrary], "an adviser", () => {
  it("is told of a stall, plays a plan from an archived state, and the search goes on from there", async () => {
    const game = openGameFromBytes(compileInform(SAFE), { seed: 1 });
    let stalls = 0;
    const found = await explore(game, {
      searchMoves: 100_000,
      searchSeed: 1,
      adviser: {
        onStall(guide) {
          stalls++;
          expect(guide.texts.some(({ snapshot }) => snapshot.turn.text.includes("comet"))).toBe(true);
          const [lobby] = guide.rooms.filter(
            ({ blocked }) => blocked.length > 0 && /steel/.test(JSON.stringify(blocked)),
          );
          const [crank] = guide.things;
          const holding = guide.fetch(guide.texts[0], crank.id) as State;
          const { turn, state } = guide.play(guide.goTo(holding, lobby.id) as State, "dial 1910");
          expect(turn?.text).toBe("Clunk.");
          guide.favour(state as State);
        },
      },
    });
    expect(stalls).toBe(1);
    expect(found).toMatchObject({ score: 10, won: true });
  });
});
