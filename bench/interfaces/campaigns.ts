import { join } from "node:path";
import { openCampaigns } from "lanthorn/campaign";
import { startModelServer } from "../../test/model-server.js";
import { fillVectors, longCampaign } from "../campaign/long-campaign.js";
import { inputOf, replyOf } from "../campaign/script.js";
import { lanthorn, newFolder } from "../evaluation/commands.js";
import { mcpTools } from "../support/mcp-tools.js";
import { startApi } from "./start-api.js";
import { type Interface, measure, SCALES, type Scale } from "./timings.js";

const [TURNS, LATER_TURNS] = [500, 5];
/** The first turn loads the embedding model. None of these may grow with the campaign but `eachTurn`. */
const ALLOWED_MS = { resume: 300, firstTurn: 2000, turn: 50, eachTurn: 0.2 };

interface Table {
  resume(): Promise<unknown>;
  play(input: string): Promise<unknown>;
  export(): Promise<unknown>;
  branch?(turn: number): Promise<unknown>;
  close(): unknown;
}

async function library(id: string, model: string): Promise<Table> {
  const campaigns = await openCampaigns({ model });
  return {
    resume: () => campaigns.view(id),
    play: (input) => campaigns.play(id, { input }),
    export: () => campaigns.export(id),
    branch: (turn) => campaigns.branch(id, turn),
    close: () => campaigns.close(),
  };
}

async function mcp(campaign_id: string, model: string): Promise<Table> {
  const { call, close } = await mcpTools({ args: ["--model", model] });
  return {
    resume: () => call("get_campaign_state", { campaign_id }),
    play: (input) => call("process_action", { campaign_id, input }),
    export: () => call("export_campaign", { campaign_id, format: "markdown" }),
    close,
  };
}

async function http(id: string, model: string): Promise<Table> {
  const { api, follow, stop } = await startApi("--model", model);
  return {
    resume: () => follow(`/campaigns/${id}`),
    play: (input) => api(`/campaigns/${id}/turns`, { input }),
    export: () => api(`/campaigns/${id}/export`),
    branch: (turn) => api(`/campaigns/${id}/branches`, { turn }),
    close: stop,
  };
}

const TABLES = [
  ["library", library],
  ["MCP", mcp],
  ["HTTP", http],
] as const;

async function timeCampaign(model: string, scale: Scale) {
  const folder = newFolder();
  process.env.LANTHORN_HOME = folder;
  const turns = TURNS * scale;
  const id = await longCampaign(folder, turns);
  await fillVectors(folder);
  const whole = ALLOWED_MS.resume + ALLOWED_MS.eachTurn * turns;
  const time = (feature: string, via: Interface, allowedMs: number, work: () => unknown) =>
    measure({ feature, input: `a campaign of ${TURNS} turns`, via, scale, allowedMs }, work);

  for (const [via, open] of TABLES) {
    const table = await open(id, model);
    try {
      await time("Resume", via, ALLOWED_MS.resume, table.resume);
      await time("The first turn, at once", via, ALLOWED_MS.firstTurn, () => table.play(inputOf(0)));
      await time(`${LATER_TURNS} more turns`, via, ALLOWED_MS.turn * LATER_TURNS, async () => {
        for (let turn = 1; turn <= LATER_TURNS; turn++) await table.play(inputOf(turn));
      });
      await time("Export", via, whole, table.export);
      if (table.branch) await time("Branch", via, whole, () => table.branch?.(turns));
    } finally {
      await table.close();
    }
  }
  await time("The first turn, at once", "CLI", ALLOWED_MS.resume + ALLOWED_MS.firstTurn, () => {
    const { input, ended } = lanthorn("campaign", "play", id, `--model=${model}`);
    input.end(inputOf(0));
    return ended;
  });
  const file = join(folder, "export.json");
  await time("Export", "CLI", whole, () => lanthorn("campaign", "export", id, `--out=${file}`).ended);
  await time("Import", "CLI", whole, () => lanthorn("campaign", "import", file).ended);
}

/** Long campaigns, with a narrator that answers at once. */
export async function timeCampaigns() {
  const server = await startModelServer(({ stream }, index) => replyOf(index, !stream), {
    keepRequests: false,
  });
  try {
    for (const scale of SCALES) await timeCampaign(server.model, scale);
  } finally {
    await server.close();
  }
}
