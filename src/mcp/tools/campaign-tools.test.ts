import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { expect, it, onTestFinished } from "vitest";
import { scriptedModel, tempFolder } from "../../../test/campaign/table.js";
import { registerCampaignTools, SharedCampaigns } from "./campaign-tools.js";

async function connect(model) {
  const shared = new SharedCampaigns({ folder: tempFolder(), model, embeddingModel: false });
  const server = new McpServer({ name: "test", version: "1" });
  registerCampaignTools(server, shared);
  const client = new Client({ name: "test", version: "1" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(() => client.close().then(() => shared.close()));
  return (name, input = {}) => client.callTool({ name, arguments: input });
}

it("creates, plays, reads, updates, lists and exports a campaign", async () => {
  const call = await connect(
    Object.assign(scriptedModel(), { script: { changes: [{ type: "gold", amount: 2 }] } }),
  );
  const { campaign_id } = (await call("create_campaign", { setting: "underbough", ready_made: "rogue" }))
    .structuredContent;
  const action = { campaign_id, input: "I pick a pocket", request_id: "a" };
  expect((await call("process_action", action)).content[0].text).toBe(
    "Gained 2 gp (17 gp in the purse).\n\nThe story goes on.",
  );
  expect((await call("process_action", action)).structuredContent).toMatchObject({
    repeated: true,
    state: { gold: 17 },
  });
  await call("update_campaign", { campaign_id, title: "Keys", level: 2 });
  expect((await call("get_campaign_state", { campaign_id })).structuredContent).toMatchObject({
    turn: 2,
    sheet: { level: 2 },
  });
  expect((await call("get_campaigns_list")).structuredContent.campaigns).toMatchObject([
    { campaign_id, title: "Keys" },
  ]);
  expect((await call("export_campaign", { campaign_id })).content[0].text).toMatch(/^# Keys/);
  expect(
    JSON.parse((await call("export_campaign", { campaign_id, format: "json" })).content[0].text).turns,
  ).toHaveLength(2);
});

it("reports errors as tool results", async () => {
  const call = await connect("");
  const { campaign_id } = (await call("create_campaign")).structuredContent;
  const failure = (cause) => ({ isError: true, content: [{ text: expect.stringContaining(cause) }] });
  expect(await call("process_action", { campaign_id, input: "An elf, please" })).toMatchObject(
    failure("LANTHORN_MODEL"),
  );
  expect(await call("get_campaign_state", { campaign_id: "x" })).toMatchObject(failure('no campaign "x"'));
  expect(await call("update_campaign", { campaign_id, level: 5 })).toMatchObject(
    failure("character creation"),
  );
});

it("retells, edits, corrects and keeps instructions", async () => {
  const model = Object.assign(scriptedModel(), {
    script: { changes: [{ type: "character", name: "Mara" }] },
  });
  const call = await connect(model);
  const { campaign_id } = (await call("create_campaign", { ready_made: "rogue" })).structuredContent;
  const text = async (name, input) => (await call(name, { campaign_id, ...input })).content[0].text;
  await text("process_action", { input: "I greet her" });
  expect(await text("standing_instructions", { add: "No spiders" })).toBe("1. No spiders");
  model.script = { story: "She nods." };
  expect(await text("retell_turn", { wish: "colder" })).toContain("New in the story: Mara.\n\nShe nods.");
  expect(await text("edit_narration", { turn: 1, narration: "She bows." })).toContain("She bows.");
  expect(await text("correct_name", { from: "Mara", to: "Maren" })).toBe("Mara is now called Maren.");
  expect(await text("correct_fact", { fact: "She is a smith" })).toBe("Corrected: She is a smith.");
  expect(await text("standing_instructions")).toBe("1. No spiders");
  expect(await text("standing_instructions", { remove: 1 })).toContain("no standing instructions");
});
