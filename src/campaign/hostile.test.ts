import assert from "node:assert/strict";
import { expect, it } from "vitest";
import { hostileTable } from "../../test/campaign/hostile.js";
import { checkState, checkTurn, inModal } from "../../test/campaign/invariants.js";
import { tempFolder } from "../../test/campaign/table.js";
import { openCampaigns } from "./index.js";

const TURNS = Number(process.env.LANTHORN_HOSTILE_TURNS ?? 1000);
const TURNS_A_CAMPAIGN = 200;

/** The offered choices must lead out, with no model. */
async function leaveModal(campaigns, view) {
  let current = view;
  for (let step = 0; inModal(current); step++) {
    assert(step < 300, "a modal can be left");
    const ids = current.choices.map(({ id }) => id);
    const id = ids.find((offered) => offered === "recommended") ?? ids.at(-1);
    current = (await campaigns.play(view.id, { input: `CHOICE:${id}` })).view;
  }
}

it(`keeps every invariant through ${TURNS} turns with a hostile model`, { timeout: TURNS * 60 }, async () => {
  const noModel = { name: "none", generate: () => assert.fail("a modal's choice called the model") };
  const campaigns = await openCampaigns({
    folder: tempFolder(),
    model: noModel,
    embeddingModel: false,
    onWarning() {},
  });
  const agents = new Set();
  for (let seed = 0; seed < TURNS / TURNS_A_CAMPAIGN; seed++) {
    const { model, request, start } = hostileTable(seed);
    let view = await campaigns.create(start);
    while (view.turn < TURNS_A_CAMPAIGN) {
      let streamed = "";
      const onText = (piece) => (streamed += piece);
      try {
        const played = await campaigns.play(view.id, request(view), { model, onText });
        checkState(played.view);
        checkTurn(view, played.view, played.turn, streamed);
        agents.add(played.turn.route.agent);
        view = played.view;
      } catch (error) {
        if (!["model_failed", "invalid"].includes(error.code)) {
          throw new Error(`Seed ${seed}, turn ${view.turn + 1}: ${error.message}`, { cause: error });
        }
        assert.deepEqual({ ...(await campaigns.view(view.id)), unsentInput: null }, view);
      }
      if (inModal(view) && view.turn % 10 === 0) {
        const fork = await campaigns.branch(view.id, view.turn);
        await leaveModal(campaigns, fork);
        await campaigns.delete(fork.id);
      }
    }
    const copy = await campaigns.import(await campaigns.export(view.id));
    expect({ ...copy, id: view.id }).toEqual(view);
    expect(await campaigns.turns(copy.id)).toEqual(await campaigns.turns(view.id));
    const { stored, replayed } = await campaigns.replay(copy.id);
    expect(replayed).toEqual(stored);
    for (const { id } of [view, copy]) await campaigns.delete(id);
  }
  campaigns.close();
  expect(agents.size).toBe(9);
});
