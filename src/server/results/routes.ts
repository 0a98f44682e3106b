import { z } from "@hono/zod-openapi";
import { countInUrl, createRoutes, jsonReply } from "../http/openapi.js";
import { callsSchema, episodeAddress } from "../watch/schemas.js";
import { callsOf } from "../watch/step-viewer.js";
import type { Runs } from "./runs.js";
import { reportSchema, runListSchema, trajectorySchema } from "./schemas.js";

const params = episodeAddress.extend({ trial: countInUrl });

export const resultRoutes = (runs: Runs) =>
  createRoutes()
    .openapi(
      { method: "get", path: "/", summary: "List the runs", responses: jsonReply(runListSchema) },
      (c) => c.json(runs.list(), 200),
    )
    .openapi(
      {
        method: "get",
        path: "/{run}",
        summary: "Report on a run, alone or with another compared to it",
        request: {
          params: params.pick({ run: true }),
          query: z.object({ compare: params.shape.run.optional() }),
        },
        responses: jsonReply(reportSchema),
      },
      (c) => {
        const [{ run }, { compare }] = [c.req.valid("param"), c.req.valid("query")];
        return c.json(runs.report(compare ? [run, compare] : [run]), 200);
      },
    )
    .openapi(
      {
        method: "get",
        path: "/{run}/{game}/{trial}",
        summary: "Read a trajectory",
        request: { params },
        responses: jsonReply(trajectorySchema),
      },
      async (c) => c.json(await runs.trajectory(c.req.valid("param")), 200),
    )
    .openapi(
      {
        method: "get",
        path: "/{run}/{game}/{trial}/calls/{step}",
        summary: "Read a step's exact prompts and replies",
        request: { params: params.extend({ step: countInUrl }) },
        responses: jsonReply(callsSchema),
      },
      (c) => {
        const address = c.req.valid("param");
        return c.json(callsOf(runs.episode(address).recording, address.step), 200);
      },
    );
