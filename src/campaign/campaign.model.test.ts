import { afterAll, beforeAll, expect, it } from "vitest";
import { checkState, checkTurn } from "../../test/campaign/invariants.js";
import { sitDown } from "../../test/campaign/table.js";
import { chatModel, serveChatModel } from "../../test/models/chat-model.js";
import { describeWith } from "../../test/needs.js";
import { openModel } from "../models/index.js";

const CEILINGS = { maxItems: 2, maxLength: 40 };
const MOST_STEPS = 40;

/** So small a model goes on until something stops it. Short lists and strings let its JSON close in time. */
const brief = (model) => ({
  name: model.name,
  generate(request) {
    if (!request.jsonSchema) return model.generate({ ...request, maxOutputTokens: 50 });
    const jsonSchema = JSON.parse(JSON.stringify(request.jsonSchema), (key, value) =>
      Object.hasOwn(CEILINGS, key) ? Math.min(value, CEILINGS[key]) : value,
    );
    return model.generate({ ...request, jsonSchema, maxOutputTokens: 300 });
  },
});

describeWith([chatModel], "a real small model", () => {
  let server: Awaited<ReturnType<typeof serveChatModel>>;
  beforeAll(async () => {
    server = await serveChatModel();
  }, 1_800_000);
  afterAll(() => server?.stop());

  it("goes through creation, a fight and a level-up, and the state stays valid", {
    timeout: 1_800_000,
  }, async () => {
    // Greedy sampling makes it repeat itself. The server's seed keeps the run repeatable.
    const options = { temperature: 0.7, timeoutSeconds: 600, retries: 0 };
    const model = brief(await openModel(`compatible:${server.model}@${server.baseUrl}`, options));
    const table = await sitDown({});
    const asked = [];
    const committed = [];

    async function play(input, script, hooks) {
      const before = table.view;
      let streamed = "";
      const turn = await table.say(input, script, { ...hooks, onText: (piece) => (streamed += piece) });
      checkState(table.view);
      checkTurn(before, table.view, turn, streamed);
    }

    /** The real model's turn. A reply that cannot be used is allowed, so long as it changes nothing. */
    async function ask(input) {
      const before = table.view;
      asked.push(before.mode);
      try {
        await play(input, {}, { model });
        committed.push(before.mode);
      } catch (error) {
        if (error.code !== "model_failed") throw error;
        console.warn(`In ${before.mode}: ${error.message}`);
        expect(await table.campaigns.view(table.id)).toEqual({ ...before, unsentInput: input });
      }
    }

    /** Goes on from wherever the model left things, with no more of its slow calls. */
    async function reach(mode, step) {
      for (let steps = 0; table.view.mode !== mode && steps < MOST_STEPS; steps++) await step();
      expect(table.view.mode).toBe(mode);
    }
    const decide = () =>
      play(`CHOICE:${table.ids().find((id) => /^(recommended|ready_made|finish)/.test(id))}`);
    // So small a model cannot be counted on to start a fight, or to stay in one.
    const summonRat = () =>
      play("GOD MODE: a rat appears", {
        changes: [
          { type: "restore" },
          { type: "set", field: "xp", value: 295 },
          { type: "start_encounter", foes: [{ monster: "Rat" }] },
        ],
      });

    await ask("I am a dwarf fighter called Brunna.");
    await reach("story", decide);

    await reach("combat", summonRat);
    await ask("I swing at the rat.");
    await reach("level_up", () => (table.view.combat ? play(`CHOICE:${table.ids()[0]}`) : summonRat()));

    await play("CHOICE:begin_level_up");
    await ask("I will take the average hit points.");
    await reach("story", decide);
    expect(table.view.sheet).toMatchObject({ level: 2, xp: 305 });

    await ask("I walk down into the drowned street.");
    expect(asked).toEqual(["character_creation", "combat", "level_up", "story"]);
    expect(committed, "the turns in which the model's replies could be used").not.toEqual([]);
    const { stored, replayed } = await table.campaigns.replay(table.id);
    expect(replayed).toEqual(stored);
  });
});
