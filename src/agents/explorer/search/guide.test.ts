import { expect, it } from "vitest";
import { informLibrary } from "../../../../test/inform.js";
import { describeWith } from "../../../../test/needs.js";
import { safeStory } from "../../../../test/safe-story.js";
import { openGameFromBytes } from "../../../game/index.js";
import type { State } from "../archive/state.js";
import { explore } from "../explore.js";

describeWith([informLibrary], "an adviser", () => {
  it("is told of a stall, plays a plan from an archived state, and the search goes on from there", async () => {
    const game = openGameFromBytes(safeStory(), { seed: 1 });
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
