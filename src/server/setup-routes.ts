import { z } from "@hono/zod-openapi";
import { AGENTS, DEFAULT_AGENT } from "../agents/index.js";
import { createRoutes, jsonReply } from "./http/openapi.js";
import { LIMITS } from "./limits.js";
import { searches } from "./watch/choose-player.js";

const agent = z.object({
  name: z.string(),
  description: z.string(),
  usesModel: z.boolean(),
  mayUseModel: z.boolean(),
  searches: z.boolean(),
});

const setupSchema = z
  .object({
    model: z.string().nullable().describe("The name of the server's model. Keys are never sent."),
    agents: z.array(agent),
    defaultAgent: z.string(),
    limits: z.record(z.string(), z.number()),
  })
  .openapi("Setup");

export type Setup = z.infer<typeof setupSchema>;

export function setupRoutes(model: string | undefined) {
  const agents = Object.entries(AGENTS).map(([name, definition]) => {
    const { description, usesModel = false, mayUseModel = false } = definition;
    return { name, description, usesModel, mayUseModel, searches: searches(definition) };
  });
  return createRoutes().openapi(
    {
      method: "get",
      path: "/setup",
      summary: "Read the server's model, agents and limits",
      responses: jsonReply(setupSchema),
    },
    (c) => c.json({ model: model ?? null, agents, defaultAgent: DEFAULT_AGENT, limits: LIMITS }, 200),
  );
}
