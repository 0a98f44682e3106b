import { expect, it } from "vitest";
import { openGame } from "../game/index.js";
import { validActions } from "./actions/valid-actions.js";
import { WorldView } from "./world-view.js";

it("reads the same facts from the last snapshot's as from the whole of memory", async () => {
  const game = await openGame("lamplighter", { seed: 1 });
  const view = new WorldView(game);
  for (let turn = 0; turn < 60 && !game.done; turn++) {
    const actions = validActions(game);
    const before = view.facts();
    game.snapshot();
    game.step(actions[(7 * turn) % actions.length]);
    expect(view.factsSince(before)).toEqual(view.facts());
  }
});
