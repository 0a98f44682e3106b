import { z } from "@hono/zod-openapi";
import { count, createRoutes, emptyReply, idParams, jsonBody, jsonReply } from "../http/openapi.js";
import type { Plays } from "./plays.js";
import {
  commandSchema,
  journeySchema,
  newPlaySchema,
  playSchema,
  playSummarySchema,
  playUpdateSchema,
} from "./schemas.js";

const params = idParams;
const summaries = jsonReply(z.array(playSummarySchema));

export const playRoutes = (plays: Plays) =>
  createRoutes()
    .openapi({ method: "get", path: "/", summary: "List the latest games", responses: summaries }, (c) =>
      c.json(plays.list(), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/",
        summary: "Start a game",
        request: { body: jsonBody(newPlaySchema) },
        responses: jsonReply(playSchema),
      },
      async (c) => {
        const { game, seed } = c.req.valid("json");
        return c.json(await plays.start(game, seed), 200);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}",
        summary: "Read a game",
        request: { params },
        responses: jsonReply(playSchema),
      },
      async (c) => c.json(await plays.view(c.req.valid("param").id), 200),
    )
    .openapi(
      {
        method: "delete",
        path: "/{id}",
        summary: "Delete a game, with all its branches",
        request: { params },
        responses: emptyReply,
      },
      (c) => {
        plays.delete(c.req.valid("param").id);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/commands",
        summary: "Play a command",
        request: { params, body: jsonBody(commandSchema) },
        responses: jsonReply(playUpdateSchema),
      },
      async (c) => {
        const { command, expectedTurn } = c.req.valid("json");
        return c.json(await plays.send(c.req.valid("param").id, command, expectedTurn), 200);
      },
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/journeys",
        summary: "Walk to a room on the map",
        request: { params, body: jsonBody(journeySchema) },
        responses: jsonReply(playUpdateSchema),
      },
      async (c) => {
        const { room, expectedTurn } = c.req.valid("json");
        return c.json(await plays.walk(c.req.valid("param").id, room, expectedTurn), 200);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/valid-actions",
        summary: "Find the commands that change the world",
        request: { params },
        responses: jsonReply(z.array(z.string())),
      },
      async (c) => c.json(await plays.validActions(c.req.valid("param").id), 200),
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/branches",
        summary: "List a game's branches",
        request: { params },
        responses: summaries,
      },
      async (c) => c.json(await plays.branches(c.req.valid("param").id), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/branches",
        summary: "Rewind to a turn, as a new branch",
        request: { params, body: jsonBody(z.strictObject({ turn: count })) },
        responses: jsonReply(playSchema),
      },
      async (c) => c.json(await plays.rewind(c.req.valid("param").id, c.req.valid("json").turn), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/carry-on",
        summary: "Go on with a story that has quit, from the turn before",
        request: { params },
        responses: jsonReply(playSchema),
      },
      async (c) => c.json(await plays.carryOn(c.req.valid("param").id), 200),
    );
