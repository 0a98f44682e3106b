import { afterAll, beforeAll, expect, it } from "vitest";
import { checkState, checkTurn } from "../../test/campaign/invariants.js";
import { sitDown } from "../../test/campaign/table.js";
import { chatModel, serveChatModel } from "../../test/chat-model.js";
import { describeWith } from "../../test/needs.js";
import { openModel } from "../models/index.js";

describeWith([chatModel], "a real small model", () => {
  let server: Awaited<ReturnType<typeof serveChatModel>>;
  beforeAll(async () => {
    server = await serveChatModel();
  }, 1_800_000);
  afterAll(() => server?.stop());

  it("goes through creation, a fight and a level-up, and the state stays valid", {
    timeout: 1_800_000,
  }, async () => {
    const options = { temperature: 0, maxOutputTokens: 200, timeoutSeconds: 600, retries: 0 };
    const table = await sitDown(
      {},
      { model: await openModel(`compatible:${server.model}@${server.baseUrl}`, options) },
    );
    const narrated = new Set();
    const asked = new Set();

    /** A reply that cannot be used is allowed, so long as it changes nothing. */
    async function say(input) {
      const before = table.view;
      if (!input.startsWith("CHOICE:")) asked.add(before.mode);
      let streamed = "";
      try {
        const turn = await table.say(input, {}, { onText: (piece) => (streamed += piece) });
        checkState(table.view);
        checkTurn(before, table.view, turn, streamed);
        if (!input.startsWith("CHOICE:") || turn.route.agent === "combat") narrated.add(turn.route.agent);
      } catch (error) {
        if (error.code !== "model_failed") throw error;
        expect(await table.campaigns.view(table.id)).toEqual({ ...before, unsentInput: input });
      }
    }

    await say("I am a dwarf fighter called Brunna.");
    if (table.ids().includes("ready_made_fighter")) await say("CHOICE:ready_made_fighter");
    if (table.ids().includes("recommended")) await say("CHOICE:recommended");
    await say("CHOICE:finish_character_creation_start_game");
    await say("I walk down into the drowned street.");

    // The test cannot count on so small a model to start the fight, so a scripted god does.
    table.model.script = {
      changes: [
        { type: "restore" },
        { type: "set", field: "xp", value: 295 },
        { type: "start_encounter", foes: [{ monster: "Rat" }] },
      ],
    };

    ({ view: table.view } = await table.campaigns.play(
      table.id,
      { input: "GOD MODE: a rat appears" },
      { model: table.model },
    ));
    await say("I swing at the rat.");
    for (let round = 0; table.view.combat && round < 12; round++) await say(`CHOICE:${table.ids()[0]}`);
    expect(table.view.mode).toBe("level_up");

    await say("I will take the average hit points.");
    if (table.ids().includes("begin_level_up")) await say("CHOICE:begin_level_up");
    if (table.ids().includes("recommended")) await say("CHOICE:recommended");
    await say("CHOICE:finish_level_up_return_to_game");
    expect(table.view).toMatchObject({ mode: "story", sheet: { level: 2 } });
    expect([...asked]).toEqual(["character_creation", "story", "combat", "level_up"]);
    expect(narrated).toContain("combat");
    const { stored, replayed } = await table.campaigns.replay(table.id);
    expect(replayed).toEqual(stored);
  });
});
