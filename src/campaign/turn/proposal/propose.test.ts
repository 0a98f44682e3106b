import { expect, it } from "vitest";
import { scriptedModel, sitDown } from "../../../../test/campaign/table.js";
import { turnQuestion } from "../../prompts/requests.js";
import { AGENT_NAMES, VERBS } from "../../routing/agents.js";
import { openingTurn, planStart } from "../start.js";
import { propose } from "./propose.js";

const { state, turn } = openingTurn(planStart({ readyMade: "fighter" }, 1));

it.each(AGENT_NAMES)("explains to %s exactly the changes and fields that its schema holds", async (agent) => {
  const model = scriptedModel();
  await propose(model, turnQuestion({ state, recent: [turn], recalled: [], text: "hello" }, agent));
  const { jsonSchema, system } = model.requests[0];
  const forms = jsonSchema.properties.changes.items.anyOf.map((form) => form.properties);
  const lines = new Map([...system.matchAll(/^- (\w+) (\{.*)/gm)].map(([, type, line]) => [type, line]));
  expect(forms.map(({ type }) => type.const)).toEqual(VERBS[agent]);
  expect([...lines.keys()]).toEqual(VERBS[agent]);
  for (const { type, when: _, ...fields } of forms)
    expect(Object.keys(fields).filter((field) => !lines.get(type.const).includes(field))).toEqual([]);
});

it("takes blanks for fields left out, and shortens a note that runs over", async () => {
  const table = await sitDown();
  const turn = await table.propose(
    { type: "move", place: "The mill", note: "Old\nand damp. ".repeat(40), minutes: null },
    { type: "gain_item", name: "Locket", quantity: 0, price: 0, when: "" },
    { type: "instruction", text: "No spiders", when: "always" },
  );
  expect([turn.warnings, table.view.places[0].description.length]).toEqual([[], 240]);
});
