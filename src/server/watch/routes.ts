import { z } from "@hono/zod-openapi";
import { readTrajectory } from "../../evaluation/index.js";
import type { EventStreams } from "../http/event-streams.js";
import {
  countInUrl,
  createRoutes,
  emptyReply,
  eventsReply,
  idParams,
  jsonBody,
  jsonReply,
} from "../http/openapi.js";
import type { Library } from "../library/library.js";
import type { Runs } from "../results/runs.js";
import {
  callsSchema,
  continuationSchema,
  controlSchema,
  newWatchSchema,
  watchSchema,
  watchSummarySchema,
  watchUpdateSchema,
} from "./schemas.js";
import { callsOf } from "./step-viewer.js";
import type { Watches } from "./watches.js";

const params = idParams;

export const watchRoutes = (watches: Watches, library: Library, runs: Runs, streams: EventStreams) =>
  createRoutes()
    .openapi(
      {
        method: "get",
        path: "/",
        summary: "List the latest watched episodes",
        responses: jsonReply(z.array(watchSummarySchema)),
      },
      (c) => c.json(watches.list(), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/",
        summary: "Set an agent at the start of a game, paused",
        request: { body: jsonBody(newWatchSchema) },
        responses: jsonReply(idParams),
      },
      async (c) => {
        const { game, seed, ...choice } = c.req.valid("json");
        const { id } = await watches.start(library.locate(game), choice, seed);
        return c.json({ id }, 200);
      },
    )
    .openapi(
      {
        method: "post",
        path: "/continuations",
        summary: "Set an agent at a step of a run's episode, paused",
        request: { body: jsonBody(continuationSchema) },
        responses: jsonReply(idParams),
      },
      async (c) => {
        const wanted = c.req.valid("json");
        const { id } = await watches.continue(runs.episode(wanted).recording, wanted.step, wanted);
        return c.json({ id }, 200);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}",
        summary: "Read a watched episode",
        request: { params },
        responses: jsonReply(watchSchema),
      },
      async (c) => c.json((await watches.get(c.req.valid("param").id)).view, 200),
    )
    .openapi(
      {
        method: "delete",
        path: "/{id}",
        summary: "Delete a watched episode",
        request: { params },
        responses: emptyReply,
      },
      (c) => {
        watches.delete(c.req.valid("param").id);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/events",
        summary: "Follow a watched episode",
        request: { params },
        responses: eventsReply(watchSchema, watchUpdateSchema),
      },
      async (c) => {
        const watch = await watches.get(c.req.valid("param").id);
        const onHeartbeat = () => watches.open.touch(watch.id);
        return streams.reply(c, {
          whole: watch.view,
          listen: (listener) => watch.listen(listener),
          onHeartbeat,
        });
      },
    )
    .openapi(
      {
        method: "post",
        path: "/{id}/control",
        summary: "Start, pause, step or stop the agent, move in its place, or change its model",
        request: { params, body: jsonBody(controlSchema) },
        responses: emptyReply,
      },
      async (c) => {
        await watches.control(c.req.valid("param").id, c.req.valid("json"));
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{id}/calls/{step}",
        summary: "Read a step's exact prompts and replies",
        request: { params: params.extend({ step: countInUrl }) },
        responses: jsonReply(callsSchema),
      },
      async (c) => {
        const { id, step } = c.req.valid("param");
        return c.json(callsOf(readTrajectory((await watches.get(id)).file), step), 200);
      },
    );
