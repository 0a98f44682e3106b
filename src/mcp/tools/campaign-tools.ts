import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import {
  type Campaigns,
  type CampaignsOptions,
  type CampaignView,
  campaignUpdateSchema,
  correctionSchema,
  instructionLines,
  instructionSchema,
  narrationEditSchema,
  newCampaignSchema,
  openCampaigns,
  renamingSchema,
  retellingSchema,
  turnRequestSchema,
  turnText,
} from "../../campaign/index.js";
import { toolResult } from "./tool-result.js";

/** One database for every request's server, opened when a tool first needs it. */
export class SharedCampaigns {
  #opened?: Promise<Campaigns>;

  constructor(private readonly options: CampaignsOptions = {}) {}

  open() {
    this.#opened ??= openCampaigns(this.options).catch((error) => {
      this.#opened = undefined;
      throw error;
    });
    return this.#opened;
  }

  async close() {
    (await this.#opened)?.close();
  }
}

const campaign_id = z.string().max(100).describe("From create_campaign or get_campaigns_list.");
const turn = turnRequestSchema.shape;
const { readyMade, ...newCampaign } = newCampaignSchema.shape;

const asJson = (content: Record<string, unknown>) => toolResult(JSON.stringify(content), content);
const stateOf = ({ id, ...view }: CampaignView) => ({ campaign_id: id, ...view });
const edited = (view: CampaignView) => toolResult(view.lastTurn.events.join("\n"), stateOf(view));
const edits = { destructiveHint: false, openWorldHint: false };
const reads = { readOnlyHint: true, openWorldHint: false };

export function registerCampaignTools(server: McpServer, shared: SharedCampaigns) {
  server.registerTool(
    "create_campaign",
    {
      description:
        "Start a solo fifth-edition campaign, from a setting or your own premise. It opens in character creation unless ready_made names a class.",
      inputSchema: z.strictObject({ ...newCampaign, ready_made: readyMade }),
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    async ({ ready_made, ...options }) => {
      const view = await (await shared.open()).create({ ...options, readyMade: ready_made });
      return toolResult(`campaign_id: ${view.id}\n\n${turnText(view.lastTurn)}`, stateOf(view));
    },
  );

  server.registerTool(
    "process_action",
    {
      description:
        "Play one turn of a campaign. Returns the rolls, what changed, the narration, any warnings, and the choices on offer.",
      inputSchema: z.strictObject({
        campaign_id,
        input: turn.input,
        mode: turn.mode,
        request_id: turn.requestId,
        expected_turn: turn.expectedTurn,
      }),
      annotations: { destructiveHint: false },
    },
    async ({ campaign_id, input, mode, request_id, expected_turn }, { mcpReq: { signal } }) => {
      const request = { input, mode, requestId: request_id, expectedTurn: expected_turn };
      const { turn, view, repeated } = await (await shared.open()).play(campaign_id, request, { signal });
      const { lastTurn: _, ...state } = stateOf(view);
      return toolResult(turnText(turn), { turn, state, repeated });
    },
  );

  server.registerTool(
    "get_campaign_state",
    {
      description:
        "The sheet, inventory, clock, fight, quests, characters, mode, choices and last turn of a campaign.",
      inputSchema: z.strictObject({ campaign_id }),
      annotations: reads,
    },
    async ({ campaign_id }) => asJson(stateOf(await (await shared.open()).view(campaign_id))),
  );

  server.registerTool(
    "get_campaigns_list",
    {
      description: "Every stored campaign, the most recently played first.",
      inputSchema: z.object({}),
      annotations: reads,
    },
    async () => {
      const listed = await (await shared.open()).list();
      return asJson({ campaigns: listed.map(({ id, ...rest }) => ({ campaign_id: id, ...rest })) });
    },
  );

  server.registerTool(
    "update_campaign",
    {
      description:
        "Set a campaign's title, tone or premise, or values on the sheet, as one god mode turn. No time passes, and no model is needed.",
      inputSchema: z.strictObject({ campaign_id, ...campaignUpdateSchema.shape }),
      annotations: { openWorldHint: false },
    },
    async ({ campaign_id, ...values }) =>
      asJson(stateOf(await (await shared.open()).update(campaign_id, values))),
  );

  server.registerTool(
    "retell_turn",
    {
      description:
        "Have the game master tell a turn again. Its dice and what it changed stay; its narration is replaced.",
      inputSchema: z.strictObject({ campaign_id, ...retellingSchema.shape }),
    },
    async ({ campaign_id, ...wanted }, { mcpReq: { signal } }) => {
      const { turn } = await (await shared.open()).retell(campaign_id, wanted, { signal });
      return toolResult(turnText(turn), { turn });
    },
  );

  server.registerTool(
    "edit_narration",
    {
      description: "Replace a turn's narration with the player's own words. No rule or figure changes.",
      inputSchema: z.strictObject({ campaign_id, ...narrationEditSchema.shape }),
      annotations: { idempotentHint: true, openWorldHint: false },
    },
    async ({ campaign_id, ...wanted }) => {
      const { turn } = await (await shared.open()).editNarration(campaign_id, wanted);
      return toolResult(turnText(turn), { turn });
    },
  );

  server.registerTool(
    "correct_fact",
    {
      description: "Put a fact of the story right, from now on. No time passes, and no model is needed.",
      inputSchema: z.strictObject({ campaign_id, ...correctionSchema.shape }),
      annotations: edits,
    },
    async ({ campaign_id, ...wanted }) => edited(await (await shared.open()).correct(campaign_id, wanted)),
  );

  server.registerTool(
    "correct_name",
    {
      description:
        "Rename the hero, a character, a place or a quest, from now on. No time passes, and no model is needed.",
      inputSchema: z.strictObject({ campaign_id, ...renamingSchema.shape }),
      annotations: edits,
    },
    async ({ campaign_id, ...wanted }) => edited(await (await shared.open()).rename(campaign_id, wanted)),
  );

  server.registerTool(
    "standing_instructions",
    {
      description:
        'List the wishes that the game master always obeys, such as "shorter, darker, no spiders"; or add or remove one.',
      inputSchema: z
        .strictObject({
          campaign_id,
          add: instructionSchema.optional(),
          remove: z
            .union([instructionSchema, z.int().min(1)])
            .optional()
            .describe('Its text, its number, or "all".'),
        })
        .refine(({ add, remove }) => !add || !remove, "Give add or remove, not both."),
      annotations: edits,
    },
    async ({ campaign_id, add, remove }) => {
      const campaigns = await shared.open();
      if (add) await campaigns.addInstruction(campaign_id, add);
      if (remove) await campaigns.removeInstruction(campaign_id, remove);
      const { instructions, turn } = await campaigns.view(campaign_id);
      return toolResult(instructionLines(instructions).join("\n"), { instructions, turn });
    },
  );

  server.registerTool(
    "export_campaign",
    {
      description: "A whole campaign, as Markdown to read or as JSON that `lanthorn campaign import` takes.",
      inputSchema: z.strictObject({ campaign_id, format: z.enum(["markdown", "json"]).default("markdown") }),
      annotations: reads,
    },
    async ({ campaign_id, format }) => ({
      content: [{ type: "text", text: await (await shared.open()).export(campaign_id, format) }],
    }),
  );
}
