import { OpenAPIHono, z } from "@hono/zod-openapi";
import { explainIssue } from "../../validation/explain-issue.js";
import { refusal } from "./api-error.js";

/** A group of routes whose checks of input fail with one sentence. */
export const createRoutes = () =>
  new OpenAPIHono({
    defaultHook(result) {
      if (!result.success) throw refusal(400, explainIssue(result.error, "The request"));
    },
  });

const json = <Schema extends z.ZodType>(schema: Schema) => ({ "application/json": { schema } });

const failure = {
  description: "What happened, and what to do.",
  content: json(z.object({ error: z.string() }).openapi("Failure")),
};

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true,
  content: json(schema),
});

export const fileBody = {
  required: true,
  content: { "application/octet-stream": { schema: { type: "string", format: "binary" } as const } },
};

export const jsonReply = <Schema extends z.ZodType>(schema: Schema) => ({
  200: { description: "Done.", content: json(schema) },
  default: failure,
});

export const emptyReply = { 204: { description: "Done." }, default: failure };

export const textReply = (type: string, description: string, schema: z.ZodType = z.string()) => ({
  200: { description, content: { [type]: { schema } } },
  default: failure,
});

export const eventsReply = (whole: z.ZodType, update: z.ZodType) =>
  textReply(
    "text/event-stream",
    "A `whole` event with the present state, then an `update` event for each change. Their data is JSON.",
    z.union([whole, update]),
  );

/** An id becomes a file's name, so it can hold nothing that a path gives meaning to. */
export const idParams = z.object({ id: z.string().regex(/^[\w-]{1,64}$/, "This is not an id.") });

export const count = z.int().nonnegative();
export const countInUrl = z.coerce.number<string>().int().nonnegative();
export const known = z.number().nullable();
export const seed = count.max(2 ** 32 - 1);
