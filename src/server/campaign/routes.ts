import { z } from "@hono/zod-openapi";
import { CLASS_IDS, newCampaignSchema, SETTINGS, turnRequestSchema } from "../../campaign/index.js";
import type { EventStreams } from "../http/event-streams.js";
import {
  count,
  createRoutes,
  emptyReply,
  eventsReply,
  fileBody,
  idParams,
  jsonBody,
  jsonReply,
  textReply,
} from "../http/openapi.js";
import {
  campaignListSchema,
  campaignSchema,
  campaignTurnSchema,
  tableSchema,
  tableUpdateSchema,
} from "./schemas.js";
import { storyRoutes } from "./story-routes.js";
import type { Tables } from "./tables.js";

const params = idParams;
const campaign = jsonReply(campaignSchema);
const atTurn = { params, body: jsonBody(z.strictObject({ turn: count })) };
const played = z.object({ turn: campaignTurnSchema, view: campaignSchema, repeated: z.boolean() });
const EXTENSIONS = { json: "json", markdown: "md" };

export const campaignRoutes = (tables: Tables, streams: EventStreams) =>
  createRoutes()
    .route("/", storyRoutes(tables))
    .openapi(
      {
        method: "get",
        path: "/",
        summary: "List the campaigns, settings and classes",
        responses: jsonReply(campaignListSchema),
      },
      async (c) =>
        c.json(
          { campaigns: await (await tables.campaigns).list(), settings: SETTINGS, classes: CLASS_IDS },
          200,
        ),
    )
    .openapi(
      {
        method: "post",
        path: "/",
        summary: "Create a campaign",
        request: { body: jsonBody(newCampaignSchema) },
        responses: campaign,
      },
      async (c) => c.json(await (await tables.campaigns).create(c.req.valid("json")), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/imports",
        summary: "Import a JSON export, as a new campaign",
        request: { body: fileBody },
        responses: campaign,
      },
      async (c) => c.json(await (await tables.campaigns).import(await c.req.text()), 200),
    )
    .openapi(
      { method: "get", path: "/{id}", summary: "Read a campaign", request: { params }, responses: campaign },
      async (c) => c.json(await (await tables.campaigns).view(c.req.valid("param").id), 200),
    )
    .openapi(
      {
        method: "delete",
        path: "/{id}",
        summary: "Delete a campaign",
        request: { params },
        responses: emptyReply,
      },
      async (c) => {
        await tables.delete(c.req.valid("param").id);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/events",
        summary: "Follow a campaign, with its narration as it is written",
        request: { params },
        responses: eventsReply(tableSchema, tableUpdateSchema),
      },
      async (c) => streams.reply(c, await tables.feed(c.req.valid("param").id)),
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/turns",
        summary: "Play a turn",
        request: { params, body: jsonBody(turnRequestSchema) },
        responses: jsonReply(played),
      },
      async (c) => c.json(await tables.play(c.req.valid("param").id, c.req.valid("json")), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/rewind",
        summary: "Discard the turns after one",
        request: atTurn,
        responses: campaign,
      },
      async (c) => {
        const { id } = c.req.valid("param");
        return c.json(await tables.change(id, (all) => all.rewind(id, c.req.valid("json").turn)), 200);
      },
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/branches",
        summary: "Copy a campaign as far as a turn",
        request: atTurn,
        responses: campaign,
      },
      async (c) =>
        c.json(await (await tables.campaigns).branch(c.req.valid("param").id, c.req.valid("json").turn), 200),
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/export",
        summary: "Export a campaign",
        request: { params, query: z.object({ format: z.enum(["json", "markdown"]).default("json") }) },
        responses: textReply("text/plain", "A file to save."),
      },
      async (c) => {
        const [{ id }, { format }] = [c.req.valid("param"), c.req.valid("query")];
        const text = await (await tables.campaigns).export(id, format);
        return c.text(text, 200, {
          "Content-Disposition": `attachment; filename="campaign-${id}.${EXTENSIONS[format]}"`,
        });
      },
    );
