import { expect, it, onTestFinished } from "vitest";
import { openCampaigns } from "../../src/campaign/index.js";
import { tempFolder } from "../campaign/table.js";
import { startModelServer } from "../model-server.js";
import { overStdio } from "../programs/mcp-client.js";
import { serveLanthorn } from "../programs/web-server.js";
import { workspace } from "../spawn-cli.js";

const SECRET = "xanthic";
const FOUND = "A wet glove lies on the stair";
const plot = {
  type: "plot",
  truth: `The ${SECRET} warden rings the bells`,
  antagonist: `The ${SECRET} warden`,
  clues: [`A glove of the ${SECRET} warden`],
  moves: [{ hours: 1, text: `The ${SECRET} warden floods the street` }],
};
const proposal = (...changes) =>
  JSON.stringify({ changes, direction: `Keep the ${SECRET} warden out of it` });
/** Sound notes; notes that are refused in each way; a clue found; and last, a reply that breaks off. */
const PROPOSALS = [
  proposal(plot, { type: "pass_time", amount: 2, unit: "hours" }),
  proposal({ ...plot, [SECRET]: 1 }, { ...plot, truth: `{${SECRET}}` }, { ...plot, clues: SECRET }),
  proposal({ type: "reveal", id: 1, text: FOUND }),
];
const BROKEN = proposal(plot).slice(0, 60);
const INPUTS = ["I look around", "I walk on", "I search the stair", "I go down"];

async function gameMaster() {
  const proposals = [...PROPOSALS];
  const server = await startModelServer(({ stream }) =>
    stream ? "The mist thickens." : (proposals.shift() ?? BROKEN),
  );
  onTestFinished(() => server.close());
  return server;
}

function expectHidden(server, seen) {
  const all = JSON.stringify(seen);
  expect(JSON.stringify(server.requests.filter(({ stream }) => !stream).at(-1))).toContain(plot.truth);
  expect(all).toContain(FOUND);
  expect(all.match(new RegExp(`.{0,80}${SECRET}.{0,40}`, "gi"))).toBeNull();
}

it("the library shows only what play has revealed, and an export carries the rest", async () => {
  const server = await gameMaster();
  const seen = [];
  const keep = (shown) => seen.push(shown instanceof Error ? shown.message : shown);
  const campaigns = await openCampaigns({
    folder: tempFolder(),
    model: server.model,
    embeddingModel: false,
    onWarning: keep,
  });
  onTestFinished(() => campaigns.close());
  const { id } = await campaigns.create({ readyMade: "rogue" });
  for (const input of INPUTS)
    await campaigns.play(id, { input }, { onText: keep, onOutcome: keep }).then(keep, keep);
  const json = await campaigns.export(id);
  seen.push(
    json,
    await campaigns.export(id, "markdown"),
    await campaigns.retell(id),
    await campaigns.replay(id),
  );
  seen.push(await campaigns.view(id), await campaigns.turns(id), await campaigns.list());
  server.requests.length = 0;
  await campaigns.play((await campaigns.import(json)).id, { input: "I go on" }).catch(keep);
  expectHidden(server, seen);
});

it("the terminal does not show the plot", async () => {
  const server = await gameMaster();
  const { run, start } = workspace({ LANTHORN_MODEL: server.model });
  const seen = [await run("campaign", "new", "--ready-made", "rogue")];
  const { child, ended } = start(["campaign", "play"]);
  child.stdin.end(INPUTS.map((input) => `${input}\n/sheet\n/why\n`).join(""));
  seen.push(
    await ended,
    await run("campaign", "export"),
    await run("campaign", "export", "--format", "markdown"),
  );
  expectHidden(server, seen);
});

it("no MCP tool shows the plot", async () => {
  const server = await gameMaster();
  const { call } = await overStdio(["--model", server.model]);
  const { campaign_id } = await call("create_campaign", { ready_made: "rogue" });
  const seen = [];
  for (const input of INPUTS) seen.push(await call("process_action", { campaign_id, input }).catch(String));
  for (const format of ["markdown", "json"])
    seen.push(await call("export_campaign", { campaign_id, format }));
  for (const tool of ["get_campaign_state", "retell_turn", "standing_instructions"])
    seen.push(await call(tool, { campaign_id }));
  seen.push(await call("update_campaign", { campaign_id, gold: 1 }), await call("get_campaigns_list"));
  expectHidden(server, seen);
});

it("no reply or stream of the web server shows the plot", async () => {
  const server = await gameMaster();
  const web = await serveLanthorn({ args: ["--model", server.model] });
  onTestFinished(() => web.stop());
  const path = `/campaigns/${(await web.api("/campaigns", { readyMade: "rogue" })).body.id}`;
  const read = (rest) => fetch(`${web.url}/api${path}${rest}`);
  const streams = [await read("/events")];
  const seen = [];
  for (const input of INPUTS) seen.push(await web.api(`${path}/turns`, { input }));
  seen.push(await web.api(`${path}/retellings`, {}), await web.api(`${path}/branches`, { turn: 2 }));
  for (const rest of ["", "/export", "/export?format=markdown"]) seen.push(await (await read(rest)).text());
  streams.push(await read("/events"));
  await web.api(path, undefined, { method: "DELETE" });
  for (const stream of streams) expectHidden(server, await stream.text());
  expectHidden(server, seen);
});
