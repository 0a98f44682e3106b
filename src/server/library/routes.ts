import { z } from "@hono/zod-openapi";
import { downloadGame, findEntry, isInstalled } from "../../game/index.js";
import { refusal } from "../http/api-error.js";
import { createRoutes, emptyReply, idParams, jsonBody, jsonReply } from "../http/openapi.js";
import type { Library } from "./library.js";
import { bookSchema, renamingSchema } from "./schemas.js";

const storyFile = { "application/octet-stream": { schema: { type: "string", format: "binary" } as const } };

export const libraryRoutes = (library: Library) =>
  createRoutes()
    .openapi(
      {
        method: "get",
        path: "/library",
        summary: "List the games",
        responses: jsonReply(z.array(bookSchema)),
      },
      (c) => c.json(library.books, 200),
    )
    .openapi(
      {
        method: "post",
        path: "/library/{id}/download",
        summary: "Fetch a game of the suite, unless it is here",
        request: { params: idParams },
        responses: emptyReply,
      },
      async (c) => {
        const entry = findEntry(c.req.valid("param").id);
        if (!entry) throw refusal(404, "The suite has no such game.");
        if (!isInstalled(entry)) await downloadGame(entry);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        method: "post",
        path: "/uploads",
        summary: "Add a story file to the library",
        request: {
          query: z.object({ name: z.string().max(255).default("story") }),
          body: { required: true, content: storyFile },
        },
        responses: jsonReply(bookSchema),
      },
      async (c) =>
        c.json(library.add(new Uint8Array(await c.req.arrayBuffer()), c.req.valid("query").name), 200),
    )
    .openapi(
      {
        method: "post",
        path: "/uploads/{id}/title",
        summary: "Name a story file",
        request: { params: idParams, body: jsonBody(renamingSchema) },
        responses: jsonReply(bookSchema),
      },
      (c) => c.json(library.rename(c.req.valid("param").id, c.req.valid("json").title), 200),
    )
    .openapi(
      {
        method: "delete",
        path: "/uploads/{id}",
        summary: "Remove a story file from the library, and keep its games",
        request: { params: idParams },
        responses: emptyReply,
      },
      (c) => {
        library.remove(c.req.valid("param").id);
        return c.body(null, 204);
      },
    );
