import type { McpServer } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { explainIssue } from "../../validation/explain-issue.js";

function withPlainIssues(schema: z.ZodType): z.ZodType {
  function validate(input: unknown) {
    const { data, error } = schema.safeParse(input);
    if (!error) return { value: data };
    return { issues: [{ path: error.issues[0].path, message: explainIssue(error, "The call") }] };
  }
  return Object.create(schema, { "~standard": { value: { ...schema["~standard"], validate } } });
}

/** Makes the tools that are registered after it refuse an argument in plain words. */
export function explaining(server: McpServer): McpServer {
  type Register = (name: string, config: { inputSchema?: z.ZodType }, handler: unknown) => unknown;
  const register = server.registerTool.bind(server) as Register;
  const registerTool: Register = (name, { inputSchema, ...config }, handler) =>
    register(name, { ...config, inputSchema: inputSchema && withPlainIssues(inputSchema) }, handler);
  return Object.assign(server, { registerTool });
}
